import {itemAt} from '../../../utils/lists.js';
import type {Random} from '../../../utils/random.js';
import {type Game, resumeGame} from '../game.js';
import {parseMove} from '../model/move.js';
import {actualHand, type MutableState, type UnoState} from '../model/state.js';
import {bestMove, freeMove} from './heuristic.js';
import type {OpponentModel} from './opponent-model.js';
import {outlookIn} from './outlook.js';
import type {MoveWeights} from './weights.js';

/** A round that the real `Game` plays on in a bot's head, with the hunches that its moves would give. */
export class PlayOut {
	readonly #state: UnoState;
	readonly #game: Game;
	readonly #hunches: OpponentModel;

	/** Both the state and the hunches are changed in place. */
	constructor(state: MutableState, hunches: OpponentModel, random: Random) {
		this.#state = state;
		this.#hunches = hunches;
		this.#game = resumeGame(state, random);
	}

	/** The seat that won the round, once it is over. */
	get winner(): number | undefined {
		const {phase} = this.#state;
		return 'winner' in phase ? phase.winner : undefined;
	}

	perform(text: string): void {
		const {actualPlayer: seat, piles} = this.#state;
		const size = actualHand(this.#state).length;
		const move = parseMove(text);
		if (move.kind === 'play') this.#hunches.played(seat, move.card, size);
		else if ((move.kind === 'draw' || move.kind === 'pass') && piles.top) this.#hunches.declined(seat, piles.top, size);
		this.#game.perform(text);
	}

	/** The player to move does as the heuristic says. */
	step(weights?: MoveWeights): void {
		const moves = this.#game.moves();
		const obvious = moves.length === 1 ? itemAt(moves, 0) : freeMove(moves);
		this.perform(obvious ?? bestMove(outlookIn(this.#state, this.#hunches), moves, weights));
	}
}
