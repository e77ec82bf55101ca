import {msg, verbatim} from '../../../../messages/message.js';
import type {CardKind} from '../card-kind.js';
import {ColorCard, type EffectTarget} from '../cards.js';
import type {Color} from '../color.js';

const kind: CardKind = {
	symbol: 'skip all',
	order: 18,
	role: 'again',
	points: 20,
	penalty: 0,
	name: msg('uno.symbol.skipAll'),
	label: msg('uno.label.skipAll'),
	sign: verbatim('⊖⊖'),
	meaning: msg('uno.meaning.skipAll'),
	pictures: [
		'..#####.#/.#.....##/#.....###/#......../#......../#.......#/#.......#/.#.....#./..#####..',
		'..###.#/.#...##/#...###/#....../#.....#/.#...#./..###..',
		'.##.#/#..##/#..../#...#/.###.',
		'.##/#.#/#../#.#/.#.',
	],
	spelling: '(?:skip|sk|s) ?(?:all|everyone|everybody)',
};

/** Everybody else is skipped, so its player moves again. */
export class SkipAllCard extends ColorCard {
	constructor(color: Color) {
		super(color, kind);
	}

	override effect(game: EffectTarget): void {
		game.skipAll();
	}
}
