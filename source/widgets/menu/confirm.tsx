import type {ReactNode} from 'react';
import {msg} from '../../messages/message.js';
import type {Binding} from '../keys/bindings.js';
import {useScreens} from '../page/screens.js';
import {useTranslate} from '../text/translation.js';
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

const yesKey: Binding = {intents: ['yes'], help: msg('help.yes'), rank: 5};
const noKey: Binding = {intents: ['no'], help: msg('help.no'), rank: 5};

/** A question to push. Either answer takes it off the stack. */
export function Confirm({title, question, yes, no, isFinal, onYes}: ConfirmProps): ReactNode {
	const t = useTranslate();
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
				{binding: yesKey, hint: t('hint.yes'), run: agree},
				{binding: noKey, hint: t('hint.no'), run: pop},
			]}
			onBack={pop}
		/>
	);
}
