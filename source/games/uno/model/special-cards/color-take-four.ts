import {type CardKind, plus} from '../card-kind.js';
import {ColorCard, type EffectTarget} from '../cards.js';
import type {Color} from '../color.js';

const kind: CardKind = {...plus(4), order: 16, role: 'penalty', points: 20};

/** A +4 with a colour of its own, which is no wild and so no bluff. */
export class ColorTakeFourCard extends ColorCard {
	constructor(color: Color) {
		super(color, kind);
	}

	override effect(game: EffectTarget): void {
		game.nextPlayer();
		game.givePenalty(kind.penalty);
	}
}
