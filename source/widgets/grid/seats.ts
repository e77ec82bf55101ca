import {seatMarks} from '../../core/cells.js';
import type {Translate} from '../../messages/translate.js';
import {shortenNames} from '../../terminal/text.js';
import {itemAt} from '../../utils/lists.js';
import type {SeatLabel} from '../board.js';
import {bubbleLine} from '../bubble.js';
import {fitting, gap, type Line, lineWidth, muted, type Span, spread} from '../spans.js';
import {PANEL} from './arrangement.js';
import {markColors} from './marks.js';

interface Seating {
	readonly seats: readonly SeatLabel[];
	readonly turn: number | undefined;
	readonly draws: number;
	readonly t: Translate;
}

/** The mark, the name, and what there is to know of the seat just now. */
function nameLine({seats, turn, t}: Seating, seat: number, width: number): Line {
	const {tag, seconds} = itemAt(seats, seat);
	const mark = itemAt(seatMarks, seat);
	const isTagged = tag !== undefined && (tag !== 'bot' || width >= 14);
	const notes: Span[] = [
		...(isTagged ? [{text: ` ${t(`board.tag.${tag}`)}`, color: tag === 'away' ? 'accent' : 'muted'} as const] : []),
		...(seconds === undefined
			? []
			: [{text: ` ${t('client.seconds', {seconds})}`, color: 'accent', bold: true} as const]),
	];
	// The tag is the first to go, since the header tells of an absence too.
	const kept = width - 5 - lineWidth(notes) >= 2 ? notes : notes.slice(-1);
	const names = seats.map(({name}) => name);
	const name = itemAt(shortenNames(names, Math.max(2, width - 5 - lineWidth(kept))), seat);
	if (seat === turn) return [{text: `► ${mark} ${name} `, background: 'turn', color: 'black', bold: true}, ...kept];
	return [gap(2), {text: mark, color: markColors[mark], bold: true}, {text: ` ${name}`, bold: true}, ...kept];
}

/** Two rows for each seat, the second for its words, and one for the draws. */
export function seatColumn(seating: Seating, width: number): Line[] {
	const {seats, draws, t} = seating;
	const rows = seats.flatMap(({wins, said}, seat): Line[] => {
		const tally =
			wins === undefined
				? []
				: [{text: width < PANEL.least ? ` ★${wins}` : ` ${t('client.wins', {count: wins}).padEnd(6)}`}];
		const bubble = said ? [gap(2), ...bubbleLine(said, width - 2)] : [];
		const name = nameLine(seating, seat, width - lineWidth(tally));
		return [fitting(spread(name, tally, width), width), bubble];
	});
	return draws > 0 ? [...rows, spread([], [muted(t('grid.draws', {count: draws}).padEnd(6))], width)] : rows;
}

/** The seats at the two ends of a row, and a row more while either has something to say. */
export function seatRow(seating: Seating, width: number): Line[] {
	const {seats} = seating;
	const half = Math.floor(width / 2);
	const [first = [], second = []] = seats.map(({wins}, seat): Line => {
		const tally = muted(wins === undefined ? '' : ` ★${wins}`);
		return [...nameLine(seating, seat, half - lineWidth([tally])), tally];
	});
	const speakers = seats.filter(({said}) => said).length;
	const [left = [], right = []] = seats.map(({said}) =>
		said ? bubbleLine(said, speakers > 1 ? half - 1 : width) : [],
	);
	return [spread(first, second, width), ...(speakers > 0 ? [spread(left, right, width)] : [])];
}
