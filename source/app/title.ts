import type {Look} from '../terminal/look.js';
import type {Swatch} from '../terminal/palette.js';
import {fit} from '../terminal/text.js';
import {itemAt} from '../utils/lists.js';
import {doubled, halfBlocks} from '../widgets/art/pixels.js';
import {gap, type Line, muted, type Tone} from '../widgets/spans.js';
import type {Viewport} from '../widgets/viewport.js';

const letters = [
	'####   ###  ####  #      ###  #### ',
	'#   # #   # #   # #     #   # #   #',
	'#   # #   # #   # #     #   # #   #',
	'####  ##### ####  #     #   # #### ',
	'#     #   # # #   #     #   # # #  ',
	'#     #   # #  #  #     #   # #  # ',
	'#     #   # #   # #####  ###  #   #',
];

const backgrounds: readonly Swatch[] = ['red', 'yellow', 'green', 'blue', 'wild', 'red'];

/** The name as a hand of cards, one letter on each, as large as leaves `below` rows free. */
export function titleLines({width, height}: Viewport, look: Look, below: number, motto: string): Line[] {
	const rows = height - below - 1;
	const scale = width >= 96 && rows >= 14 ? 2 : width >= 60 && rows >= 7 ? 1 : 0;
	const cardWidth = itemAt([5, 9, 14], scale);
	const cards = [...'PARLOR'].map((letter, index) => {
		const picture = letters.map(row => row.slice(index * 6, index * 6 + 5));
		const art = halfBlocks(scale === 2 ? doubled(['     ', ...picture]).slice(1) : ['     ', ...picture]);
		const face =
			scale === 0 ? [letter] : look.ascii ? art.map((_, row) => (row === art.length >> 1 ? letter : '')) : art;
		const background = itemAt(backgrounds, index);
		const tone: Tone = {background, color: background === 'yellow' ? 'black' : 'white', bold: true};
		const card = cardLines(face, cardWidth, tone, look);
		const space = [gap(cardWidth)];
		if (scale === 0) return card;
		return index % 2 === 0 ? [...card, space] : [space, ...card];
	});
	const lines = itemAt(cards, 0).map((_, row): Line => cards.flatMap(card => [gap(1), ...itemAt(card, row)]).slice(1));
	if (lines.length > rows) return [[{text: ' PARLOR ', inverse: true, bold: true}]];
	return lines.length + 2 <= rows && motto.length <= width ? [...lines, [], [muted(motto)]] : lines;
}

/** A block of colour, or an outline where there is none. */
function cardLines(face: readonly string[], width: number, tone: Tone, look: Look): Line[] {
	const inner = width - 2;
	const rows = face.map(row => fit(row, inner, 'centre'));
	if (look.colors === 0) {
		const edge = '─'.repeat(inner);
		return [`╭${edge}╮`, ...rows.map(row => `│${row}│`), `╰${edge}╯`].map(text => [{text}]);
	}
	const blank = ' '.repeat(inner);
	const filled = (row: string): Line => [{text: ` ${row} `, ...tone}];
	// A single letter's card is too small for round corners.
	if (face.length === 1 || look.ascii) return [blank, ...rows, blank].map(filled);
	const rounded = (text: string): Line => {
		const corner = {text, color: tone.background};
		return [corner, {text: blank, ...tone}, corner];
	};
	return [rounded('▄'), ...rows.map(filled), rounded('▀')];
}
