import type {ReactNode} from 'react';
import type {PartySnapshot} from '../../protocol/snapshot.js';
import type {Moment} from '../../table/moment.js';
import type {BoardProps} from '../../widgets/board.js';
import {type Action, directionOf, keys} from '../../widgets/keys/bindings.js';
import {Confirm} from '../../widgets/menu/confirm.js';
import {Reader} from '../../widgets/reader.js';
import {useScreens} from '../../widgets/screens.js';
import {useNotices} from '../../widgets/surroundings.js';
import {useConnection, useGame} from '../client.js';
import {useLabels} from '../game/use-labels.js';
import {UnderRules} from '../under-rules.js';
import type {Recording} from './recording.js';

interface PastBoardProps extends Pick<BoardProps, 'frame' | 'home' | 'lesson'> {
	readonly moment: Moment;
}

/** A game's own board, showing a position that takes no moves. */
export function PastBoard({moment, frame, ...shown}: PastBoardProps): ReactNode {
	const {definition: game, Board} = useGame(moment.game);
	const {seats, story} = useLabels(moment);
	const news = newsFrom(useConnection().snapshot.party);
	return (
		<UnderRules game={game.id} rules={moment.rules}>
			<Board
				{...shown}
				seats={seats}
				story={story}
				view={moment.view}
				isYou={false}
				draws={0}
				outcome={moment.outcome}
				cues={moment.cues}
				wholeStory={() => []}
				length={moment.length}
				step={moment.length}
				onMove={undefined}
				onCall={undefined}
				tip={undefined}
				curtain={['The game is not over,', 'so the hands stay hidden.']}
				frame={{title: game.title, ...(news && {news, hasOwnNews: true}), ...frame}}
			/>
		</UnderRules>
	);
}

/** A shared table does not wait for somebody who is looking back. */
function newsFrom(party: PartySnapshot | undefined): string | undefined {
	const table = party?.code === undefined ? undefined : party.table;
	if (!table || table.outcome) return undefined;
	return table.turn !== undefined && table.turn in table.views ? 'Your turn at the table.' : 'The next game has begun.';
}

export function Gone({title}: {readonly title: string}): ReactNode {
	return <Reader title={title} sections={[{heading: 'The table has moved on from that game.'}]} />;
}

/** The keys that go through a game. `goTo` may be given a length beyond either end. */
export function steppingActions({length, total}: Moment, goTo: (length: number) => void): Action[] {
	return [
		{binding: keys.leftRight, hint: 'step', run: key => goTo(length + directionOf(key).x)},
		{binding: keys.ends, hint: 'jump', run: key => goTo(key === 'home' ? 0 : total)},
		{binding: keys.page, run: key => goTo(length + (key === 'pageUp' ? -20 : 20))},
	];
}

/** Asks, and then starts a new game from the position. `undefined` where that cannot be done. */
export function usePlayFrom({playFrom}: Recording, {length, outcome}: Moment): (() => void) | undefined {
	const screens = useScreens();
	const {say} = useNotices();
	if (!playFrom || outcome) return undefined;
	const play = (): void => {
		const refusal = playFrom(length);
		if (refusal) say(refusal);
	};
	const question = `Play on from ${length === 0 ? 'the start' : `after move ${length}`}?\nIt is a new game, which counts in no record. The old one stays as it is.`;
	return () =>
		screens.push(<Confirm title="Play from here" question={question} yes="Play" no="Keep looking" onYes={play} />);
}
