import type {Appraisal} from '../core/coach.js';
import {inPlay} from '../core/view.js';
import type {Move, ReadonlyLog} from '../table/log.js';
import {namesOf} from '../table/setup.js';
import {seededRandom} from '../utils/random.js';
import type {Decision} from './decisions.js';

/** By the move that was made there, so that a second look and another visitor cost nothing. They go with the game. */
const appraisals = new WeakMap<Move, Map<string, Appraisal>>();

/** All reviews take turns at the coach, so that together they slow a server's bots no more than one does. */
let queue: Promise<unknown> = Promise.resolve();

/** What a move was worth at that point of a game, or would have been. */
export function appraise(log: ReadonlyLog, {number, seat, move}: Decision, signal?: AbortSignal): Promise<Appraisal> {
	const appraisal = queue.then(async () => {
		signal?.throwIfAborted();
		const known = appraisals.get(log.moveAt(number)) ?? new Map<string, Appraisal>();
		const cached = known.get(move);
		if (cached) return cached;
		// Not the game's seed: what the coach imagines must owe nothing to the real deal.
		const random = seededRandom('review', number);
		const names = namesOf(log.seatsAt(number - 1));
		const view = inPlay(log.view(seat, number - 1));
		const found = await log.setup.game.coach.appraise(view, move, names, random, signal);
		appraisals.set(log.moveAt(number), known.set(move, found));
		return found;
	});
	queue = appraisal.catch(() => {});
	return appraisal;
}
