import {type CardKind, plus} from '../card-kind.js';
import {ColorCard, type EffectTarget} from '../cards.js';
import type {Color} from '../color.js';

const kind: CardKind = {...plus(5), order: 17, role: 'penalty', points: 20};

/** The next player takes five cards and loses the turn. */
export class TakeFiveCard extends ColorCard {
	constructor(color: Color) {
		super(color, kind);
	}

	override effect(game: EffectTarget): void {
		game.nextPlayer();
		game.givePenalty(kind.penalty);
	}
}
