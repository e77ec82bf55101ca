import {type ReactNode, useContext} from 'react';
import {msg} from '../../messages/message.js';
import {useTerminal} from '../../terminal/context.js';
import {type Action, bindingHelp, bindingLabel, bindings, reachableActions} from '../keys/bindings.js';
import {useKeymap} from '../keys/use-keymap.js';
import {useTranslate} from '../text/translation.js';
import {Frame, type FrameProps} from './frame.js';
import {Reader} from './reader.js';
import {useScreens} from './screens.js';
import {SurroundingsContext, useNotices, useTalk} from './surroundings.js';

export interface PageProps extends FrameProps {
	/** Whether it shows what the others do in a place of its own. */
	readonly hasOwnNews?: boolean;
}

/** A frame that also shows the notices, and answers `?` with its keys, and `q`. */
export function Page({hasOwnNews, ...frame}: PageProps): ReactNode {
	const {ascii} = useTerminal();
	const {quit, askToQuit, help} = useContext(SurroundingsContext);
	const {notice, news, isTalk, dismiss} = useNotices();
	const talk = useTalk();
	const screens = useScreens();
	const t = useTranslate();
	const keymap = useKeymap();
	const showHelp = (): void => {
		const terms = reachableActions(actions, keymap).map(
			({binding}) => [bindingLabel(binding, keymap, ascii, t), bindingHelp(binding, keymap)] as const,
		);
		if (talk?.takesCharacters) terms.push([t('key.letters'), msg('help.typeToTalk')]);
		screens.push(<Reader title={t('help.title')} sections={[{heading: msg('help.keys'), terms}, ...help]} />);
	};
	const actions: Action[] = [
		...frame.actions,
		...(talk ? [{binding: bindings.talk, hint: t('hint.talk'), run: () => talk.open('')}] : []),
		{binding: bindings.help, hint: t('hint.help'), run: showHelp},
		{binding: bindings.quit, hint: t('hint.quit'), run: askToQuit ?? quit},
	];
	return (
		<Frame
			{...frame}
			actions={actions}
			notice={notice ?? frame.notice}
			news={(hasOwnNews || isTalk ? undefined : news) ?? frame.news}
			said={isTalk && !hasOwnNews ? news : undefined}
			onKey={(key, isCharacter) => {
				dismiss();
				frame.onKey?.(key, isCharacter);
			}}
		/>
	);
}
