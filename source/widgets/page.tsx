import {type ReactNode, useContext} from 'react';
import {useTerminal} from '../terminal/context.js';
import {Frame, type FrameProps} from './frame.js';
import {type Action, helpOf, keys, labelOf, withoutCharacters} from './keys/bindings.js';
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
	const showHelp = (): void => {
		const working = talk?.takesCharacters ? withoutCharacters(actions) : actions;
		const terms = working.map(({binding}) => [labelOf(binding, ascii), helpOf(binding)] as const);
		if (talk?.takesCharacters) terms.push(['a b c', 'Just type to talk. Settings can make letters shortcuts.']);
		screens.push(<Reader title="Help" sections={[{heading: 'Keys', terms}, ...help]} />);
	};
	const actions: Action[] = [
		...frame.actions.filter(isReachable),
		...(talk ? [{binding: keys.talk, hint: 'talk', run: () => talk.open('')}] : []),
		{binding: keys.help, hint: 'help', run: showHelp},
		{binding: keys.quit, hint: 'quit', run: askToQuit ?? quit},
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

/** Where two actions have the same key, as Esc has in a list within a game, the first takes it. */
function isReachable({binding}: Action, index: number, actions: readonly Action[]): boolean {
	return binding.keys.some(key => !actions.slice(0, index).some(other => other.binding.keys.includes(key)));
}
