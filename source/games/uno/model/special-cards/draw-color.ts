import {msg, verbatim} from '../../../../messages/message.js';
import type {CardKind} from '../card-kind.js';
import type {EffectTarget} from '../cards.js';
import type {Color} from '../color.js';
import {SpecialWild} from './special-wild.js';

const kind: CardKind = {
	symbol: 'Draw color',
	order: 26,
	role: 'wildPenalty',
	points: 60,
	penalty: 0,
	name: msg('uno.symbol.drawColor'),
	label: msg('uno.label.drawColor'),
	sign: verbatim('+?'),
	meaning: msg('uno.meaning.drawColor'),
	pictures: [
		'....rrb/......b/.#....b/###..g./.#...g./......./.....y.',
		'....rb./.#....b/###..g./.#...../.....y.',
		'..#../.###./..#../...../rb.yg',
		'.#./###/.#./r.b/y.g',
	],
	spelling: '(?:\\+|draw|take|d) ?(?:colou?r|col)',
};

/** A wild that makes the next player take cards until one of the named colour comes, and lose the turn. */
export class DrawColorCard extends SpecialWild {
	override get cardKind(): CardKind {
		return kind;
	}

	override effect(game: EffectTarget): void {
		game.nextPlayer();
		game.giveColorPenalty(this.getColor() as Color);
	}
}
