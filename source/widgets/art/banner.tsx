import {memo, type ReactNode} from 'react';
import {useTerminal} from '../../terminal/context.js';
import type {Swatch} from '../../terminal/palette.js';
import {shorten} from '../../terminal/text.js';
import {itemAt, range} from '../../utils/lists.js';
import {seededRandom} from '../../utils/random.js';
import {gap, type Line, Lines, lineWidth, type Span} from '../spans.js';
import {joined, lettersOf} from './font.js';
import {doubled, halfBlocks} from './pixels.js';
import {MAX_FRAMES} from './use-motion.js';

export const BANNER_ROWS = {large: 5, small: 3};

interface BannerProps {
	/** The first that the font has the letters for, and that fits, is drawn. */
	readonly texts: readonly string[];
	readonly width: number;
	readonly height: number;
	/** In many colours, with confetti. */
	readonly isCheered: boolean;
	readonly motion: number | undefined;
}

const MIN_CONFETTI_COLUMNS = 8;
const festive: readonly Swatch[] = ['coral', 'gold', 'leaf', 'sky'];

/** A few words in large letters. */
export const Banner = memo(function Banner({texts, width, height, isCheered, motion}: BannerProps): ReactNode {
	const {ascii} = useTerminal();
	const colorOf = (index: number): Swatch => (isCheered ? itemAt(festive, index % festive.length) : 'accent');
	const drawn = (ascii ? [] : texts).flatMap(text => {
		const letters = lettersOf(text) ?? [];
		const size = joined(letters)[0]?.length ?? Number.POSITIVE_INFINITY;
		const scale = height >= BANNER_ROWS.large && 2 * size + (isCheered ? MIN_CONFETTI_COLUMNS : 0) <= width ? 2 : 1;
		const pictures = letters.map(letter =>
			halfBlocks(scale === 2 ? doubled(letter) : ['', ...letter].map(row => row.padEnd(letter[0]?.length ?? 0))),
		);
		const rows = (pictures[0] ?? []).map((_, row) =>
			pictures
				.flatMap((picture, index): Line => [gap(scale), {text: itemAt(picture, row), color: colorOf(index)}])
				.slice(1),
		);
		return size <= width ? [rows] : [];
	});
	const [
		rows = [
			[{text: shorten([...(texts[0] ?? '').toUpperCase()].join(ascii ? ' ' : ''), width), bold: true, color: 'accent'}],
		],
	] = drawn;
	const above = Math.floor((height - rows.length) / 2);
	const inner = lineWidth(itemAt(rows, 0));
	const left = Math.floor((width - inner) / 2);
	const lines = range(0, height - 1).map((row): Line => {
		const side = (name: string): Line => (isCheered ? confetti(left, `${name} ${row}`, motion, ascii) : [gap(left)]);
		return [...side('left').toReversed(), ...(rows[row - above] ?? [gap(inner)]), ...side('right')];
	});
	return <Lines lines={lines} />;
});

/** Scraps that fly out from the words and settle, nearest first. */
function confetti(width: number, seed: string, motion: number | undefined, ascii: boolean): Line {
	const random = seededRandom('confetti', seed);
	const flight = 1 - (1 - (motion ?? MAX_FRAMES) / MAX_FRAMES) ** 2;
	const cells = range(1, width).map((): Span => ({text: ' '}));
	for (let scrap = 0; scrap < width / 7; scrap++) {
		const [distance, look] = [random(), Math.floor(random() * 8)];
		const position = Math.floor(2 + distance * flight * (width - 2));
		if (position < width) cells[position] = {text: (ascii ? '*.' : '▀▄').charAt(look % 2), color: festive[look >> 1]};
	}
	return cells;
}
