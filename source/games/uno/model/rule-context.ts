import type {SeatAids} from '../../../core/aids.js';
import {apply} from './apply.js';
import type {Card, EffectTarget} from './cards.js';
import type {UnoEvent} from './events.js';
import type {Player} from './player.js';
import type {MutableState, UnoState} from './state.js';

/** Reorders the cards in place, index 0 being the top of the pile. */
export type Shuffle = (cards: Card[]) => void;

/** The methods of `Game` that play is made of. */
export interface GameSteps extends EffectTarget {
	readonly actualPlayer: number;
	getActualPlayer(): Player;
	nextCard(): Card | null;
	putOnTop(card: Card): void;
}

/** All that a rule needs to act: the state to read, a way to make something happen, and chance. */
export class RuleContext<Steps extends GameSteps = GameSteps> {
	readonly #state: MutableState;
	readonly shuffle: Shuffle;
	/** Rules take these steps through the game, and don't emit their events, so that a subclass can override them. */
	readonly game: Steps;
	/** They belong to whoever holds a seat now, so they are no part of the state. */
	readonly aids: SeatAids;

	constructor(state: MutableState, shuffle: Shuffle, game: Steps, aids: SeatAids) {
		this.#state = state;
		this.shuffle = shuffle;
		this.game = game;
		this.aids = aids;
	}

	/** Live: it shows each event as soon as that is emitted. */
	get state(): UnoState {
		return this.#state;
	}

	/** Records an event and applies it. `cards` are the objects behind its texts, if they must stay the game's own. */
	emit(event: UnoEvent, cards?: readonly Card[]): void {
		apply(this.#state, event, cards);
	}
}
