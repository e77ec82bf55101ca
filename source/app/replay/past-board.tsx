import type {ReactNode} from 'react';
import {lineList, type Message, msg} from '../../messages/message.js';
import type {Translate} from '../../messages/translate.js';
import type {PartySnapshot} from '../../protocol/snapshot.js';
import {directionOf} from '../../settings/keymap.js';
import type {Moment} from '../../table/moment.js';
import type {BoardProps} from '../../widgets/board.js';
import {type Action, bindings} from '../../widgets/keys/bindings.js';
import {useAwaitReply} from '../../widgets/keys/use-await-reply.js';
import {Confirm} from '../../widgets/menu/confirm.js';
import {Reader} from '../../widgets/page/reader.js';
import {useScreens} from '../../widgets/page/screens.js';
import {useNotices} from '../../widgets/page/surroundings.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {useConnection, useGame} from '../connection.js';
import {BoardScope} from '../game/board-scope.js';
import {useLabels} from '../game/use-labels.js';
import {UnderRules} from '../under-rules.js';
import {useSetOpening} from './opening.js';
import type {Recording} from './recording.js';

interface PastBoardProps extends Pick<BoardProps, 'frame' | 'home' | 'lesson'> {
	readonly moment: Moment;
}

/** A game's own board, showing a position that takes no moves. */
export function PastBoard({moment, frame, ...shown}: PastBoardProps): ReactNode {
	const {definition: game, Board} = useGame(moment.game);
	const {seats, t} = useLabels(moment);
	const news = newsFrom(useConnection().snapshot.party);
	return (
		<UnderRules game={game.id} rules={moment.rules}>
			<BoardScope Board={Board} seats={seats} t={t}>
				<Board
					{...shown}
					seats={seats}
					story={moment.story}
					view={moment.view}
					isYou={false}
					draws={0}
					outcome={moment.outcome}
					cues={moment.cues}
					wholeStory={[]}
					length={moment.length}
					step={moment.length}
					onMove={undefined}
					onCall={undefined}
					tip={undefined}
					curtain={{kind: 'hidden', text: t('replay.handsHidden')}}
					frame={{title: t(game.title), ...frame, ...(news && {news: t(news), hasOwnNews: true})}}
				/>
			</BoardScope>
		</UnderRules>
	);
}

/** A shared table does not wait for somebody who is looking back. */
function newsFrom(party: PartySnapshot | undefined): Message | undefined {
	const table = party?.kind === 'shared' ? party.table : undefined;
	if (!table || table.outcome) return undefined;
	return table.turn in table.views ? msg('replay.yourTurn') : msg('past.nextGameBegun');
}

export function Gone({title}: {readonly title: string}): ReactNode {
	return <Reader title={title} sections={[{heading: msg('replay.gone')}]} />;
}

/** The keys that go through a game. `goTo` may be given a length beyond either end. */
export function steppingActions(t: Translate, {length, total}: Moment, goTo: (length: number) => void): Action[] {
	return [
		{binding: bindings.leftRight, hint: t('hint.step'), run: intent => goTo(length + directionOf(intent).x)},
		{binding: bindings.ends, hint: t('hint.jump'), run: intent => goTo(intent === 'first' ? 0 : total)},
		{binding: bindings.page, run: intent => goTo(length + (intent === 'pageUp' ? -20 : 20))},
	];
}

/** Asks, and then starts a new game from the position, with its cursor on `better`. `undefined` where it cannot. */
export function usePlayFrom(
	{playFrom}: Recording,
	{length, outcome}: Moment,
	better?: string,
): (() => void) | undefined {
	const t = useTranslate();
	const screens = useScreens();
	const {say} = useNotices();
	const awaitReply = useAwaitReply();
	const setOpening = useSetOpening();
	if (!playFrom || outcome) return undefined;
	const play = (): void => {
		setOpening(better === undefined ? undefined : {length, move: better});
		awaitReply(playFrom(length), refusal => refusal && say(refusal));
	};
	const question = lineList(
		length === 0 ? msg('playFrom.start') : msg('playFrom.move', {move: length}),
		msg('playFrom.explanation'),
	);
	return () =>
		screens.push(
			<Confirm
				title={t('playFrom.title')}
				question={t(question)}
				yes={t('playFrom.yes')}
				no={t('playFrom.no')}
				onYes={play}
			/>,
		);
}
