import type {GameDefinition} from '../core/game-definition.js';
import {winnersOf} from '../core/standing.js';
import {itemAt} from '../utils/lists.js';
import {seededRandom} from '../utils/random.js';
import type {Work} from '../utils/slices.js';
import {quickMove} from './compose.js';

/** Nothing in a puzzle is left to chance. */
const noLuck = (): number => 0;

function after(game: GameDefinition, state: unknown, seat: number, move: string): unknown {
	const next = game.clone(state);
	game.perform(next, seat, move, noLuck);
	return next;
}

/** Whether the solver wins within so many moves of their own, whoever is to move. */
export function* winsWithin(game: GameDefinition, state: unknown, solver: number, length: number): Work<boolean> {
	const {turn, outcome} = game.standing(state);
	if (outcome) return winnersOf(outcome).includes(solver);
	if (length === 0) return false;
	if (turn === solver) return (yield* game.puzzler.winningMoves(state, length)).length > 0;
	for (const reply of repliesIn(game, state, turn)) {
		if (!(yield* winsWithin(game, after(game, state, turn, reply), solver, length))) return false;
	}
	return true;
}

/** The reply that holds out longest. It holds out beyond `length` if any can. */
export function* bestReply(game: GameDefinition, state: unknown, solver: number, length: number): Work<string> {
	const replies = repliesIn(game, state, 1 - solver);
	let [best, held] = [itemAt(replies, 0), 0];
	for (const reply of replies) {
		const next = after(game, state, 1 - solver, reply);
		while (held < length && !(yield* winsWithin(game, next, solver, held + 1))) [best, held] = [reply, held + 1];
	}
	return best;
}

/** A bot's choice comes first, since it is the likeliest defence, and looks natural where all are as good. */
function repliesIn(game: GameDefinition, state: unknown, seat: number): string[] {
	return [...new Set([quickMove(game, state, seat, seededRandom('reply')), ...game.view(state, seat).moves])];
}
