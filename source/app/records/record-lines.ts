import type {Translate} from '../../messages/translate.js';
import type {Verdict} from '../../records/result.js';
import type {Figures, Rivalry} from '../../records/tally.js';
import {aidsOf, rivalName} from '../../records/wording.js';
import {fit, wrap} from '../../terminal/text.js';
import {type Line, muted, type Span} from '../../widgets/spans.js';
import {markColors} from './ranking-lines.js';

const LABEL_WIDTH = 6;

/** How many of the latest games a chart of that width shows. Each takes two cells. */
export function chartedGames({form}: Figures, width: number): number {
	return Math.min(form.length, Math.floor((width - LABEL_WIDTH) / 2));
}

/** The latest games from left to right, each at the height of its result. */
export function formChart(figures: Figures, width: number, t: Translate): Line[] {
	const form = figures.form.slice(-chartedGames(figures, width));
	const verdicts: readonly Verdict[] = ['won', 'drawn', 'lost'];
	return verdicts.map(verdict => [
		muted(fit(t(`records.mark.${verdict}`), LABEL_WIDTH)),
		...form.map((mark): Span => {
			if ((mark === 'aided' ? 'won' : mark) !== verdict) return {text: ' ·', color: 'line'};
			return {text: mark === 'aided' ? ' ★' : ' █', color: markColors[mark]};
		}),
	]);
}

export function figureLines(figures: Figures, width: number, t: Translate): Line[] {
	const {played, won, drawn, lost, streak, bestStreak, wonAided} = figures;
	const aids = wonAided > 0 ? wrap(t('records.aidedWins', {aids: aidsOf(figures)}), width - 2) : [];
	return [
		withBoldFigures(t('records.results', {won, drawn, lost})),
		withBoldFigures(t('records.share', {percent: Math.round((100 * won) / played), streak, bestStreak})),
		...aids.map((text, row): Line => [{text: row === 0 ? '★ ' : '  ', color: markColors.aided}, {text}]),
	];
}

function withBoldFigures(text: string): Line {
	return text.split(/(\d+%?)/).map((part, index) => ({text: part, bold: index % 2 === 1}));
}

/** A heading, and a row for each opponent. Where there is room, a bar shows the share of the games that were won. */
export function rivalLines(against: readonly Rivalry[], width: number, t: Translate): Line[] {
	const headings = [t('records.played'), t('records.won'), t('records.drawn'), t('records.lost')];
	const digits = against.reduce((most, {played}) => Math.max(most, `${played}`.length), 0);
	const cells = (texts: readonly (string | number)[]): string =>
		headings.map((heading, at) => fit(`${texts[at]}`, 1 + Math.max(heading.length, digits), 'right')).join('');
	const free = width - cells(headings).length;
	const barWidth = free >= 22 ? Math.min(16, free - 16) : 0;
	const nameWidth = free - (barWidth && barWidth + 2);
	return [
		[muted(fit('', nameWidth) + cells(headings))],
		...against.map((rivalry): Line => {
			const {played, won, drawn, lost} = rivalry;
			const filled = Math.round((barWidth * won) / played);
			return [
				{text: fit(t(rivalName(rivalry)), nameWidth), bold: 'name' in rivalry},
				{text: cells([played, won, drawn, lost]) + (barWidth > 0 ? '  ' : '')},
				{text: '■'.repeat(filled), color: markColors.won},
				{text: '·'.repeat(barWidth - filled), color: 'line'},
			];
		}),
	];
}
