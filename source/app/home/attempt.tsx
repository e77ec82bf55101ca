import type {ReactNode} from 'react';
import {attempt} from '../../core/errors.js';
import {type Message, msg} from '../../messages/message.js';
import {Reader} from '../../widgets/page/reader.js';
import {useScreens} from '../../widgets/page/screens.js';
import {useTranslate} from '../../widgets/text/translation.js';

/** Does something to saved games. If that cannot be done, a screen says why. */
export function useAttempt(): (action: () => void) => void {
	const screens = useScreens();
	return action => {
		const {problem} = attempt(action);
		if (problem) screens.push(<Problem problem={problem} />);
	};
}

export function Problem({problem}: {readonly problem: Message}): ReactNode {
	const t = useTranslate();

	return (
		<Reader title={t('saved.title')} sections={[{heading: msg('saved.failed'), paragraphs: [problem]}]} isUnasked />
	);
}
