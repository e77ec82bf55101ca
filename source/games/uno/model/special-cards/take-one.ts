import {type CardKind, plus} from '../card-kind.js';
import {ColorCard, type EffectTarget} from '../cards.js';
import type {Color} from '../color.js';

const kind: CardKind = {...plus(1), order: 15, role: 'penalty', points: 10};

/** The next player takes one card and loses the turn. */
export class TakeOneCard extends ColorCard {
	constructor(color: Color) {
		super(color, kind);
	}

	override effect(game: EffectTarget): void {
		game.nextPlayer();
		game.givePenalty(kind.penalty);
	}
}
