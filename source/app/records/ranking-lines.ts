import {type Message, msg} from '../../messages/message.js';
import type {Translate} from '../../messages/translate.js';
import {type Figures, FORM_GAMES, type Mark} from '../../records/tally.js';
import type {Swatch} from '../../terminal/palette.js';
import {fit, shorten} from '../../terminal/text.js';
import {widthOf} from '../../terminal/width.js';
import {gap, type Line, lineWidth, muted, type Span} from '../../widgets/spans.js';

export const markColors: Readonly<Record<Mark, Swatch>> = {won: 'leaf', aided: 'gold', drawn: 'muted', lost: 'coral'};

/** Their shapes differ in ASCII too. */
const markSigns: Readonly<Record<Mark, string>> = {won: '▲', aided: '★', drawn: '–', lost: '▼'};

export type RankedFigures = Figures & {readonly rank: number; readonly isYou?: boolean};

interface Column {
	readonly heading: Message;
	/** The narrowest table that has it. */
	readonly from: number;
	readonly cell: (figures: Figures) => string;
}

/** Each cell ends with a place for the mark of aided wins, so that the digits line up. */
const columns: readonly Column[] = [
	{heading: msg('records.played'), from: 0, cell: ({played}) => `${played} `},
	{heading: msg('records.won'), from: 0, cell: ({won, wonAided}) => `${won}${wonAided > 0 ? '★' : ' '}`},
	{heading: msg('records.drawn'), from: 40, cell: ({drawn}) => `${drawn} `},
	{heading: msg('records.streak'), from: 56, cell: ({streak}) => `${streak} `},
	{heading: msg('records.best'), from: 62, cell: ({bestStreak}) => `${bestStreak} `},
];

const MIN_FORM_WIDTH = 5;

/** A table of people, as much of it as fits that width. */
export function rankingLines(
	rows: readonly RankedFigures[],
	width: number,
	t: Translate,
): {readonly heading: Line; readonly lineOf: (row: RankedFigures, isSelected: boolean) => Line} {
	const widest = (measure: (row: RankedFigures) => number, least: number): number =>
		rows.reduce((most, row) => Math.max(most, measure(row)), least);
	const shown = columns
		.filter(({from}) => width >= from)
		.map(({cell, heading}) => ({
			cell,
			heading: t(heading),
			width: 1 + widest(row => cell(row).length, widthOf(t(heading)) + 1),
		}));
	const youMark = ` (${t('role.you')})`;
	const rankWidth = `${rows.at(-1)?.rank}`.length + 1;
	const free = width - rankWidth - shown.reduce((sum, column) => sum + column.width, 1);
	const longest = widest(({name, isYou}) => widthOf(name) + (isYou ? widthOf(youMark) : 0), 10);
	const formWidth = Math.min(FORM_GAMES, Math.max(MIN_FORM_WIDTH, free - longest));
	const space = free - longest >= 2 * FORM_GAMES ? ' ' : '';
	const nameWidth = free - formWidth * (1 + space.length);
	const cells = (text: (column: (typeof shown)[number]) => string): string =>
		shown.map(column => fit(text(column), column.width, 'right')).join('');
	return {
		heading: [
			muted(
				`${fit('', rankWidth)}${fit(t('records.name'), nameWidth)}${cells(({heading}) => `${heading} `)} ${t('records.form')}`,
			),
		],
		lineOf(row, isSelected) {
			const you = row.isYou ? youMark : '';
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
export function legendLine(isAided: boolean, width: number, t: Translate): Line {
	const entry = (mark: Mark): Line => [
		{text: ` ${markSigns[mark]}`, color: markColors[mark]},
		muted(` ${t(`records.mark.${mark}`)} `),
	];
	const all = [...entry('won'), ...(isAided ? entry('aided') : []), ...entry('drawn'), ...entry('lost')];
	return lineWidth(all) <= width ? all : entry('aided');
}
