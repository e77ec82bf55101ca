import type {ReactNode} from 'react';
import {useScreens} from '../screens.js';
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
}

const yesKey = {keys: ['y'], label: 'y', help: 'Say yes.', rank: 5};
const noKey = {keys: ['n'], label: 'n', help: 'Say no.', rank: 5};

/** A question to push. Either answer takes it off the stack. */
export function Confirm({title, question, yes, no, isFinal, onYes}: ConfirmProps): ReactNode {
	const {pop} = useScreens();
	const agree = (): void => {
		pop();
		onYes();
	};
	return (
		<MenuPage
			title={title}
			heading={question}
			start={isFinal ? no : yes}
			items={[
				{label: yes, choose: agree},
				{label: no, choose: pop},
			]}
			actions={[
				{binding: yesKey, hint: 'yes', run: agree},
				{binding: noKey, hint: 'no', run: pop},
			]}
			onBack={pop}
		/>
	);
}
