import type {CardKind} from '../card-kind.js';
import type {EffectTarget} from '../cards.js';
import {WildCard} from '../cards.js';

/** The base of every further wild. It makes the compiler ask for the two things that would otherwise be a plain wild's. */
export abstract class SpecialWild extends WildCard {
	abstract override get kind(): CardKind;

	abstract override effect(game: EffectTarget): void;
}
