import {msg, verbatim} from '../../../../messages/message.js';
import type {CardKind} from '../card-kind.js';
import type {EffectTarget} from '../cards.js';
import {SpecialWild} from './special-wild.js';

const kind: CardKind = {
	symbol: 'Roulette',
	order: 25,
	role: 'roulette',
	points: 50,
	penalty: 0,
	name: msg('uno.symbol.roulette'),
	label: msg('uno.label.roulette'),
	sign: verbatim('?'),
	meaning: msg('uno.meaning.roulette'),
	pictures: [
		'..rrrbb../.r.###.b./r.#...#.b/r.....#.b/y....#..b/y...#...g/y.......g/.y..#..g./..yyggg..',
		'......./..###../.#...#./....#../...#.../......./...#.../......./.rb.yg.',
		'.###./#...#/...#./..#../...../..#..',
		'##./..#/.#./.../.#.',
	],
	spelling: '(?:colou?r ?)?roulette|roul',
};

/** Played without a colour. The next player names one, and takes cards until it comes. */
export class RouletteCard extends SpecialWild {
	override get cardKind(): CardKind {
		return kind;
	}

	override effect(game: EffectTarget): void {
		game.nextPlayer();
		game.startRoulette();
	}
}
