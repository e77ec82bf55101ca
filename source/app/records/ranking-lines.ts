import {type Figures, FORM_GAMES, type Mark} from '../../records/tally.js';
import type {Swatch} from '../../terminal/palette.js';
import {fit, shorten, widthOf} from '../../terminal/text.js';
import {gap, type Line, lineWidth, muted, type Span} from '../../widgets/spans.js';

export const markColors: Readonly<Record<Mark, Swatch>> = {won: 'leaf', aided: 'gold', drawn: 'muted', lost: 'coral'};

/** Their shapes differ in ASCII too. */
const markSigns: Readonly<Record<Mark, string>> = {won: '▲', aided: '★', drawn: '–', lost: '▼'};

export type RankedFigures = Figures & {readonly rank: number; readonly isYou?: boolean};

interface Column {
	readonly heading: string;
	/** The narrowest table that has it. */
	readonly from: number;
	readonly cell: (figures: Figures) => string;
}

/** Each cell ends with a place for the mark of aided wins, so that the digits line up. */
const columns: readonly Column[] = [
	{heading: 'Played', from: 0, cell: ({played}) => `${played} `},
	{heading: 'Won', from: 0, cell: ({won, wonAided}) => `${won}${wonAided > 0 ? '★' : ' '}`},
	{heading: 'Drawn', from: 40, cell: ({drawn}) => `${drawn} `},
	{heading: 'Streak', from: 56, cell: ({streak}) => `${streak} `},
	{heading: 'Best', from: 62, cell: ({bestStreak}) => `${bestStreak} `},
];

const FORM = {least: 5, heading: 'Form'};

/** A table of people, as much of it as fits that width. */
export function rankingLines(
	rows: readonly RankedFigures[],
	width: number,
): {readonly heading: Line; readonly lineOf: (row: RankedFigures, isSelected: boolean) => Line} {
	const widest = (measure: (row: RankedFigures) => number, least: number): number =>
		rows.reduce((most, row) => Math.max(most, measure(row)), least);
	const shown = columns
		.filter(({from}) => width >= from)
		.map(column => ({...column, width: 1 + widest(row => column.cell(row).length, column.heading.length + 1)}));
	const rankWidth = `${rows.at(-1)?.rank}`.length + 1;
	const free = width - rankWidth - shown.reduce((sum, column) => sum + column.width, 1);
	const longest = widest(({name, isYou}) => widthOf(name) + (isYou ? ' (you)'.length : 0), 10);
	const formWidth = Math.min(FORM_GAMES, Math.max(FORM.least, free - longest));
	const space = free - longest >= 2 * FORM_GAMES ? ' ' : '';
	const nameWidth = free - formWidth * (1 + space.length);
	const cells = (text: (column: Column) => string): string =>
		shown.map(column => fit(text(column), column.width, 'right')).join('');
	return {
		heading: [
			muted(`${fit('', rankWidth)}${fit('Name', nameWidth)}${cells(({heading}) => `${heading} `)} ${FORM.heading}`),
		],
		lineOf(row, isSelected) {
			const you = row.isYou ? ' (you)' : '';
			const name: Line = [
				{text: shorten(row.name, nameWidth - you.length), bold: true, color: isSelected ? 'accent' : undefined},
				muted(you),
			];
			return [
				muted(fit(`${row.rank} `, rankWidth, 'right')),
				...name,
				gap(nameWidth - lineWidth(name)),
				{text: `${cells(({cell}) => cell(row))} `},
				...row.form.slice(-formWidth).map((mark): Span => ({text: markSigns[mark] + space, color: markColors[mark]})),
			];
		},
	};
}

/** Every title if they fit, and otherwise the chosen one between arrows. */
export function tabsLine(titles: readonly string[], chosen: number, width: number): Line {
	const tab = (title: string, index: number): Span =>
		index === chosen ? {text: `[${title}]`, bold: true, color: 'accent'} : muted(` ${title} `);
	const all = titles.flatMap((title, index) => [gap(1), tab(title, index)]);
	return lineWidth(all) <= width
		? all
		: [muted('◄ '), tab(shorten(titles[chosen] ?? '', width - 6), chosen), muted(' ►')];
}

/** A narrow window explains only the mark that could not be guessed. */
export function legendLine(isAided: boolean, width: number): Line {
	const entry = (mark: Mark): Line => [
		{text: ` ${markSigns[mark]}`, color: markColors[mark]},
		muted(mark === 'aided' ? ' won with undo or tips ' : ` ${mark} `),
	];
	const all = [...entry('won'), ...(isAided ? entry('aided') : []), ...entry('drawn'), ...entry('lost')];
	return lineWidth(all) <= width ? all : entry('aided');
}
