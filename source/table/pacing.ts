import type {Level} from '../core/levels.js';
import {inPlay, type View} from '../core/view.js';
import {best, itemAt} from '../utils/lists.js';
import type {Log, ReadonlyLog} from './log.js';

/** What a bot does next, unless a person is quicker. */
export interface BotAction {
	readonly seat: number;
	readonly level: Level;
	/** For a move out of turn, which takes no thought. */
	readonly move?: string;
	/** How long after the last move, in units of the pace. */
	readonly paces: number;
}

/** From when to when, in paces. At the default pace, these run from 1 to 2.5 seconds. */
const reactions: Record<Level, readonly [number, number]> = {
	hard: [1.45, 2.2],
	tricky: [1.7, 2.55],
	normal: [1.9, 2.9],
	casual: [2.15, 3.2],
	easy: [2.4, 3.55],
};
const WAIT_IN_A_RACE = [2.3, 3.55] as const;

/** How much longer bots pause between rounds when people only watch. */
const INTERVAL_PACES = 6;

/** How much longer every bot waits after a move that people should get time to take in. */
export const MOMENT_PACES = 3;

/** The moves out of turn that take the turn away, as a jump-in does and a call does not. */
export function jumpsIn({interruptions}: View, calls: readonly string[] = []): string[] {
	return interruptions.filter(move => !calls.includes(move));
}

/** The people's seats that could jump in. */
export function peopleWhoMayJump(log: ReadonlyLog): number[] {
	const {others = []} = log.standing;
	return others.filter(
		seat => !itemAt(log.seats, seat).bot && jumpsIn(log.view(seat), log.setup.game.calls).length > 0,
	);
}

/**
 * The race among the bots is run here, on seeded times, so that it comes out the same at any pace. Turn by turn there
 * is no race: a bot jumps in at once or not at all, and calls and catches only on its turn.
 */
export function nextBotAction(log: Log, isTurnByTurn: boolean): BotAction | undefined {
	const {standing, seats, setup} = log;
	if (standing.outcome) return undefined;
	const {turn, interval} = standing;
	const {others = [], race = false} = log.hasRaces ? standing : {};
	const within = ([from, to]: readonly [number, number], seat: number): number =>
		from + (to - from) * log.random(`wait ${seat}`)();

	const actions = others.flatMap((seat): BotAction | [] => {
		const level = itemAt(seats, seat).bot;
		const view = level && log.view(seat);
		const interruptions = view && isTurnByTurn ? jumpsIn(view, setup.game.calls) : (view?.interruptions ?? []);
		if (!level || !view || interruptions.length === 0) return [];
		const move = setup.game.react?.(level, {...inPlay(view), interruptions}, log.random(`react ${seat}`));
		return move === undefined ? [] : {seat, level, move, paces: isTurnByTurn ? 1 : within(reactions[level], seat)};
	});
	const level = itemAt(seats, turn).bot;
	// People read the end of a round for as long as they like.
	const isHeld = interval !== undefined && seats.some(({bot, isGone}) => !bot && !isGone);
	if (level && !isHeld) {
		// It waits whenever anybody might act, and so gives away nothing about who really can.
		const wait = race && !isTurnByTurn ? within(WAIT_IN_A_RACE, turn) : 1;
		actions.push({seat: turn, level, paces: interval === undefined ? wait : INTERVAL_PACES});
	}
	return best(actions, ({paces}) => -paces)[0];
}
