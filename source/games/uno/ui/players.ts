import {chunks, itemAt, range} from '../../../core/lists.js';
import {fit, shortenNames, widthOf} from '../../../terminal/text.js';
import type {SeatLabel} from '../../../widgets/board.js';
import {gap, type Line, lineWidth, muted, type Span} from '../../../widgets/spans.js';
import type {UnoView} from '../view/view.js';

interface Column {
	readonly heading: string;
	readonly values: readonly (number | undefined)[];
}

/** Below this, a name says too little, and a column of numbers gives way. */
const LEAST_NAME = 10;

/** The players in the order of their seats, in two columns if one would be too tall. */
export function playerLines(view: UnoView, seats: readonly SeatLabel[], width: number, height: number): Line[] {
	if (seats.length <= height) {
		const {heading, rows} = layOut(view, seats, width);
		return seats.length < height ? [heading, ...rows] : rows;
	}
	const [left = [], right = []] = chunks(
		layOut(view, seats, Math.floor((width - 1) / 2)).rows,
		Math.ceil(seats.length / 2),
	);
	return left.map((row, index) => [...row, gap(1), ...(right[index] ?? [])]);
}

function layOut(view: UnoView, seats: readonly SeatLabel[], width: number): {heading: Line; rows: Line[]} {
	const isNarrow = width < 20;
	const columns: Column[] = [{heading: isNarrow ? 'No' : 'Cards', values: view.handSizes}];
	if (view.rules.target > 0) columns.push({heading: 'Score', values: view.scores});
	if (seats[0]?.wins !== undefined) columns.push({heading: 'Wins', values: seats.map(({wins}) => wins)});
	const widthFor = ({heading, values}: Column): number =>
		Math.max(heading.length, ...values.map(value => `${value}`.length)) + 1;
	const indent = isNarrow ? 1 : 2;
	const nameWidth = (): number => columns.reduce((left, column) => left - widthFor(column), width - indent);
	while (columns.length > 1 && nameWidth() < LEAST_NAME - 1) columns.pop();

	const cells = (text: (column: Column) => string): string =>
		columns.map(column => fit(text(column), widthFor(column), 'right')).join('');
	const rows = range(0, seats.length - 1).map((seat): Line => {
		const isToMove = seat === view.turn && !('hands' in view.phase);
		const [count, ...others] = columns.map(column => fit(`${column.values[seat]}`, widthFor(column), 'right'));
		const badge = badgeOf(view, seat, isNarrow);
		const figure = badge ? ` ${count?.trimStart()}` : (count ?? '');
		const room = nameWidth() + (count?.length ?? 0) - figure.length - (badge?.text.length ?? 0);
		const name = nameOf(seats, seat, badge ? room - (isNarrow ? 0 : 1) : room, isToMove);
		return [
			{text: fit(isToMove ? '▶' : '', indent), color: 'accent'},
			...name,
			gap(room - lineWidth(name)),
			...(badge ? [badge] : []),
			{text: figure + others.join(''), bold: isToMove},
		];
	});
	const direction = `Play goes ${view.forwardOrder ? '↓' : '↑'}`;
	return {heading: [muted(fit(direction, indent + nameWidth()) + cells(({heading}) => heading))], rows};
}

/** A tag that tells of trouble shortens the name. `bot` is left out instead. */
function nameOf(seats: readonly SeatLabel[], seat: number, width: number, bold: boolean): Line {
	const {name, tag} = itemAt(seats, seat);
	const suffix = tag === undefined ? '' : ` (${tag})`;
	const isTagged = tag === 'bot' ? widthOf(name + suffix) <= width : suffix.length + 2 <= width;
	const names = shortenNames(
		seats.map(label => label.name),
		width - (isTagged ? suffix.length : 0),
	);
	return [{text: itemAt(names, seat), bold}, muted(isTagged ? suffix : '')];
}

function badgeOf({calls, handSizes}: UnoView, seat: number, isNarrow: boolean): Span | undefined {
	const word = handSizes[seat] === 0 ? 'OUT' : calls.includes(seat) ? 'UNO!' : undefined;
	if (!word) return undefined;
	return {text: isNarrow ? '!' : word, background: word === 'OUT' ? 'green' : 'red', color: 'white', bold: true};
}
