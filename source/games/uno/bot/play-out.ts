import {itemAt} from '../../../utils/lists.js';
import type {Random} from '../../../utils/random.js';
import {type Game, resumeGame} from '../game.js';
import type {Move} from '../model/move.js';
import {actualHand, type MutableState, type UnoState} from '../model/state.js';
import {legalMoves} from '../rules/legal-moves.js';
import {availableCall, bestMove} from './heuristic.js';
import type {OpponentModel} from './opponent-model.js';
import {situationIn} from './situation.js';
import type {MoveWeights} from './weights.js';

/** Simulates the rest of a round with the real `Game`, and updates the opponent model with each move. */
export class PlayOut {
	readonly #state: UnoState;
	readonly #game: Game;
	readonly #opponents: OpponentModel;

	/** Both the state and the model are changed in place. */
	constructor(state: MutableState, opponents: OpponentModel, random: Random) {
		this.#state = state;
		this.#opponents = opponents;
		this.#game = resumeGame(state, random);
	}

	/** The seat that won the round, once it is over. */
	get winner(): number | undefined {
		const {phase} = this.#state;
		return 'winner' in phase ? phase.winner : undefined;
	}

	perform(move: Move): void {
		const {actualPlayer: seat, piles, phase, side} = this.#state;
		const size = actualHand(this.#state).length;
		if (move.kind === 'play') this.#opponents.played(seat, move.card, size);
		else if ((move.kind === 'draw' || move.kind === 'pass') && phase.kind !== 'several' && piles.top)
			this.#opponents.declined(seat, piles.top, size);
		this.#game.makeLegalMove(move);
		if (this.#state.side !== side) this.#opponents.forget();
	}

	/** The player to move does as the heuristic says. */
	step(weights?: MoveWeights): void {
		const moves = legalMoves(this.#state);
		const obvious = moves.length === 1 ? itemAt(moves, 0) : availableCall(moves);
		this.perform(obvious ?? bestMove(situationIn(this.#state, this.#opponents), moves, weights));
	}
}
