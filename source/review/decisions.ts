import {isDeepStrictEqual} from 'node:util';
import {refusalOf} from '../core/errors.js';
import type {ReadonlyLog} from '../table/log.js';
import {best} from '../utils/lists.js';
import type {Work} from '../utils/slices.js';

/** A move that was made in turn, when another could have been. */
export interface Decision {
	/** The move's, from 1. */
	readonly number: number;
	readonly seat: number;
	readonly move: string;
}

/** Both are far above a usual game's. They bound the work that one review can ask of a server. */
export const MAX_DECISIONS = 200;
const MAX_MOVES = 5000;

/** Whether the seats hide anything from each other. */
export function hasSecrets(log: ReadonlyLog): boolean {
	return log.setup.game.secrets !== undefined;
}

/** The last decisions of some seats, in order. `first` is the number of the first move that was looked at. */
export function* decisionsOf(
	log: ReadonlyLog,
	counts: (seat: number) => boolean,
): Work<{readonly decisions: readonly Decision[]; readonly first: number}> {
	const decisions: Decision[] = [];
	let number = log.length;
	for (; number > Math.max(0, log.length - MAX_MOVES) && decisions.length < MAX_DECISIONS; number--) {
		const decision = counts(log.moveAt(number).seat) && decisionAt(log, number);
		if (decision) decisions.push(decision);
		yield;
	}
	return {decisions: decisions.reverse(), first: number + 1};
}

/** The move of that number, if there is one and it was a decision. */
export function decisionAt(log: ReadonlyLog, number: number): Decision | undefined {
	if (number < 1 || number > log.length) return undefined;
	const {type, seat} = log.moveAt(number);
	const move = type === 'move' ? choiceAt(log, number) : undefined;
	return move === undefined ? undefined : {number, seat, move};
}

/**
 * An older file keeps only outcomes, and a misplay stands for another move. Then it is the one whose events agree with
 * them for longest: a shuffle on the way need not come out the same. Where a rule has changed since, there may be none.
 */
function choiceAt(log: ReadonlyLog, number: number): string | undefined {
	const {seat, move: given, events} = log.moveAt(number);
	const moves = [...new Set(log.view(seat, number - 1).moves)];
	if (moves.length < 2) return undefined;
	if (given !== undefined && moves.includes(given)) return given;
	const recorded = stored(events);
	const agreementOf = (move: string): number => {
		let caused: unknown[] = [];
		refusalOf(() => {
			caused = stored(log.decide(seat, move, number - 1));
		});
		const difference = recorded.findIndex((event, index) => !isDeepStrictEqual(event, caused[index]));
		return difference < 0 ? recorded.length + Number(caused.length === recorded.length) : difference;
	};
	const [move, rival] = best(moves, agreementOf);
	return rival === undefined ? move : undefined;
}

/** As a file has them, which is without the fields that are `undefined`. */
function stored(events: readonly unknown[]): unknown[] {
	return JSON.parse(JSON.stringify(events)) as unknown[];
}
