import {type CardKind, plus} from '../card-kind.js';
import type {EffectTarget} from '../cards.js';
import {SpecialWild} from './special-wild.js';

const kind: CardKind = {...plus(10), order: 24, role: 'wildPenalty', points: 50};

/** A wild that makes the next player take ten cards and lose the turn. */
export class TakeTenCard extends SpecialWild {
	override get cardKind(): CardKind {
		return kind;
	}

	override effect(game: EffectTarget): void {
		game.nextPlayer();
		game.givePenalty(kind.penalty);
	}
}
