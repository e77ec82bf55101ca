import {msg, verbatim} from '../../../../messages/message.js';
import type {CardKind} from '../card-kind.js';
import {ColorCard, type EffectTarget} from '../cards.js';
import type {Color} from '../color.js';

const kind: CardKind = {
	symbol: 'flip',
	order: 20,
	role: 'flip',
	points: 20,
	penalty: 0,
	name: msg('uno.symbol.flip'),
	label: msg('uno.label.flip'),
	sign: verbatim('↑↓'),
	meaning: msg('uno.meaning.flip'),
	pictures: [
		'#########/########./#######../######..#/#####...#/####....#/###.....#/##......#/#..######',
		'#######/######./#####.#/####..#/###...#/##....#/#.#####',
		'#####/####./###.#/##..#/#.###',
		'###/##./#.#/..#/###',
	],
	spelling: 'flip|f',
};

/** Turns every card of the game over. */
export class FlipCard extends ColorCard {
	constructor(color: Color) {
		super(color, kind);
	}

	override effect(game: EffectTarget): void {
		game.flip();
	}
}
