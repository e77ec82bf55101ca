import {msg, verbatim} from '../../../../messages/message.js';
import {type CardKind, plusSpelling} from '../card-kind.js';
import type {EffectTarget} from '../cards.js';
import {SpecialWild} from './special-wild.js';

const kind: CardKind = {
	symbol: 'Reverse +4',
	order: 22,
	role: 'wildPenalty',
	points: 50,
	penalty: 4,
	name: msg('uno.symbol.reverseFour'),
	label: msg('uno.label.reverseFour'),
	sign: verbatim('←4'),
	meaning: msg('uno.meaning.reverseFour'),
	pictures: [
		'.#...../#######/......./....#.#/.#..#.#/###.###/.#....#/......#',
		'.#...../#######/....#.#/.#..#.#/###.###/.#....#/......#',
		'.#.../#####/...../.#.#./.###./...#.',
		'#.#/#.#/###/..#/..#',
	],
	spelling: `(?:reverse|rev) ?(?:${plusSpelling(4)}|4(?!\\d))`,
};

/** Reverses, and then the next player takes four. Between two players, that is whoever played it. */
export class ReverseTakeFourCard extends SpecialWild {
	override get cardKind(): CardKind {
		return kind;
	}

	override effect(game: EffectTarget): void {
		game.reverseOrder();
		if (game.playersIn > 2) game.nextPlayer();
		game.givePenalty(kind.penalty);
	}
}
