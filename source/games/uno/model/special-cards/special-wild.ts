import type {CardKind} from '../card-kind.js';
import {type EffectTarget, WildCard} from '../cards.js';

/** A wild that the classic deck lacks. The compiler asks for its kind and effect, which would otherwise be a plain wild's. */
export abstract class SpecialWild extends WildCard {
	abstract override get cardKind(): CardKind;

	abstract override effect(game: EffectTarget): void;

	override orderNum(): number {
		return this.cardKind.order;
	}
}
