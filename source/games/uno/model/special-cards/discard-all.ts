import {msg, verbatim} from '../../../../messages/message.js';
import type {CardKind} from '../card-kind.js';
import {ColorCard, type EffectTarget} from '../cards.js';
import type {Color} from '../color.js';

const kind: CardKind = {
	symbol: 'discard all',
	order: 19,
	role: 'discard',
	points: 20,
	penalty: 0,
	name: msg('uno.symbol.discardAll'),
	label: msg('uno.label.discardAll'),
	sign: verbatim('↓↓'),
	meaning: msg('uno.meaning.discardAll'),
	pictures: [
		'##.##.##/##.##.##/##.##.##/......../########/.######./..####../...##...',
		'#.#.#/#.#.#/#.#.#/...../#####/.###./..#..',
		'#.#.#/#.#.#/...../.###./..#..',
		'#.#/#.#/.../###/.#.',
	],
	spelling: 'discard(?: ?all)?|disc',
};

/** Its player's other cards of its colour go under it, without effect. */
export class DiscardAllCard extends ColorCard {
	constructor(color: Color) {
		super(color, kind);
	}

	override effect(game: EffectTarget): void {
		game.discardAll(this.getColor());
	}
}
