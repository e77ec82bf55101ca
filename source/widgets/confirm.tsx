import type {ReactNode} from 'react';
import {MenuPage} from './menu-page.js';

interface ConfirmProps {
	readonly title: string;
	readonly question: string;
	/** The two answers, each saying what it does. */
	readonly yes: string;
	readonly no: string;
	/** Whether the cursor starts on `no`, because `yes` cannot be taken back. */
	readonly isFinal?: boolean;
	readonly onYes: () => void;
	readonly onNo: () => void;
}

const yesKey = {keys: ['y'], label: 'y', help: 'Say yes.', rank: 5};
const noKey = {keys: ['n'], label: 'n', help: 'Say no.', rank: 5};

export function Confirm({title, question, yes, no, isFinal, onYes, onNo}: ConfirmProps): ReactNode {
	return (
		<MenuPage
			title={title}
			heading={question}
			start={isFinal ? no : yes}
			items={[
				{label: yes, choose: onYes},
				{label: no, choose: onNo},
			]}
			actions={[
				{binding: yesKey, hint: 'yes', run: onYes},
				{binding: noKey, hint: 'no', run: onNo},
			]}
			onBack={onNo}
		/>
	);
}
