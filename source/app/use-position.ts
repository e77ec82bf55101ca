import {useMemo} from 'react';
import {gamesIn, namesOf, tallyAfter} from '../table/setup.js';
import type {ReadonlyLog} from '../table/table.js';
import type {BoardProps} from '../widgets/board.js';
import {useRoom} from '../widgets/room.js';
import {shortenNames} from '../widgets/text.js';

interface Position extends Pick<BoardProps, 'view' | 'sitters' | 'draws' | 'story' | 'version'> {
	/** Short enough for the status line. */
	readonly names: readonly string[];
	/** For the header. */
	readonly details: readonly string[];
}

interface Moment {
	readonly log: ReadonlyLog;
	readonly viewer: number | undefined;
	/** The number of moves made. */
	readonly length: number;
	/** Differs whenever the position does. */
	readonly version: number;
	/** By seat, in place of the usual `bot` or nothing. */
	readonly tags?: readonly (string | undefined)[];
}

/** More than the tallest panel shows. */
const STORY_LINES = 32;

/** What a board shows of one moment of a game. It stays the same object until the game changes, so boards can memoize. */
export function usePosition({log, viewer, length, version, tags}: Moment): Position {
	const nameWidth = useRoom().isCompact ? 10 : 20;
	const tagList = tags?.join('\n');
	return useMemo(() => {
		const {game, players, rules, tally: before} = log.setup;
		const names = shortenNames(namesOf(players), nameWidth);
		const view = log.view(viewer, length);
		const tally = tallyAfter(before, view);
		const sitters = players.map(({bot}, seat) => ({
			name: names[seat] ?? '',
			tag: tagList?.split('\n')[seat] || (bot && 'bot'),
			wins: gamesIn(tally) > 0 ? tally.wins[seat] : undefined,
		}));
		const details = [...(gamesIn(before) > 0 ? [`Game ${gamesIn(before) + 1}`] : []), game.ruleBook.summarize(rules)];
		return {
			view,
			sitters,
			draws: tally.draws,
			story: log.lastLines(STORY_LINES, names, length),
			version,
			names,
			details,
		};
	}, [log, viewer, length, version, nameWidth, tagList]);
}
