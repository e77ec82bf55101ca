import type {Translate} from '../../../messages/translate.js';
import {fit, shortenNames} from '../../../terminal/text.js';
import {widthOf} from '../../../terminal/width.js';
import {clamp, itemAt} from '../../../utils/lists.js';
import type {SeatLabel} from '../../../widgets/board.js';
import {bubbleLine} from '../../../widgets/bubble.js';
import {gap, type Line, muted} from '../../../widgets/spans.js';
import {cardOf} from '../model/deck.js';
import {pointsOf} from '../rules/scoring.js';
import type {UnoView} from '../view/view.js';
import {chipLines} from './cards/chips.js';

interface Space {
	readonly width: number;
	readonly height: number;
}

interface Standings {
	/** No line, if there is no room for it. */
	readonly heading: readonly Line[];
	/** The lines of each seat, the best first. */
	readonly seats: readonly (readonly Line[])[];
}

/**
 * The race to the target as bars, or in a single round the places, with what each was left holding. `grown` is how
 * much of this round's points the bars show yet, from 0 to 1.
 */
export function standingsOf(
	view: UnoView,
	seats: readonly SeatLabel[],
	{width, height}: Space,
	grown: number,
	t: Translate,
): Standings {
	const {phase, scores, places, gone} = view;
	if (!('hands' in phase)) return {heading: [], seats: []};
	const titles = {
		hands: t('uno.standings.hands'),
		worth: `${t('uno.standings.worth')}  `,
		tonight: ` ${t('uno.standings.tonight')}`,
	};
	const fullNames = seats.map(({name}) => name);
	const {target} = view.rules;
	const placeOf = (seat: number): number => places.findIndex(group => group.includes(seat));
	const worthOf = (seat: number): number => pointsOf(itemAt(phase.hands, seat).map(cardOf));
	const behind = (one: number, other: number): number =>
		Number(gone.includes(one)) - Number(gone.includes(other)) ||
		(target > 0 ? itemAt(scores, other) - itemAt(scores, one) : placeOf(one) - placeOf(other));
	const order = [...scores.keys()].sort((one, other) => behind(one, other) || worthOf(one) - worthOf(other));

	const nameWidth = clamp(Math.max(...fullNames.map(widthOf)), 4, Math.floor(width / 5));
	const names = shortenNames(fullNames, nameWidth);
	const scoreWidth = target > 0 ? `${Math.max(...scores)}`.length + 2 : 0;
	const hasTally = phase.kind === 'gameOver' && width >= (target > 0 ? 76 : 60) && seats.some(({wins}) => wins);
	const tallyWidth = hasTally ? titles.tonight.length : 0;
	const beside = 3 + nameWidth + scoreWidth + tallyWidth + 2;
	const barWidth =
		target > 0 ? clamp(Math.min(Math.floor(width * 0.32), width - beside - 1 - titles.hands.length), 6, 36) : 0;
	const indent = beside + (barWidth && barWidth + 1);
	const worthWidth = width >= 60 ? titles.worth.length : 0;
	const rowsEach = clamp(Math.floor((height - 2) / Math.max(1, order.length - 1)), 1, 3);

	const rowsOf = (seat: number): Line[] => {
		const gained = seat === phase.winner || seat === phase.partner ? phase.points : 0;
		const score = itemAt(scores, seat);
		const cells = (points: number): number => clamp(Math.round((barWidth * points) / Math.max(1, target)), 0, barWidth);
		const [before, after] = [cells(score - gained), cells(score - gained * (1 - grown))];
		const rank = order.findIndex(other => behind(other, seat) === 0) + 1;
		const {wins, said} = itemAt(seats, seat);
		const lead: Line = [
			muted(fit(`${rank}`, 2, 'right')),
			{text: ` ${fit(itemAt(names, seat), nameWidth)}`, bold: true, color: gained > 0 ? 'accent' : undefined},
			...(barWidth > 0
				? [
						gap(1),
						{text: '■'.repeat(before), color: 'muted'} as const,
						{text: '■'.repeat(after - before), color: 'accent'} as const,
						muted('·'.repeat(barWidth - after)),
					]
				: []),
			{text: target > 0 ? fit(`${score}`, scoreWidth, 'right') : '', bold: gained > 0},
			{text: hasTally ? fit(wins ? t('client.wins', {count: wins}) : '', tallyWidth, 'right') : '', color: 'muted'},
			gap(2),
		];
		const hand = itemAt(phase.hands, seat);
		const worth = muted(worthWidth > 0 ? fit(hand.length > 0 ? `${worthOf(seat)}  ` : '', worthWidth, 'right') : '');
		const room = width - indent - worthWidth;
		// For the moment that they show, words cover the first row of cards.
		const speech = said ? bubbleLine(said, room) : undefined;
		if (hand.length === 0) {
			const brief = gone.includes(seat) ? t('board.tag.left') : t('uno.standings.out');
			const scored = target > 0 && gained > 0 ? t('uno.standings.outScoring', {points: gained}) : brief;
			const full = gone.includes(seat) ? t('uno.standings.left') : scored;
			const text = widthOf(full) <= room ? full : brief;
			return [[...lead, worth, ...(speech ?? [{text, bold: gained > 0}])]];
		}
		return chipLines(hand, room, rowsEach, t).map((chips, row) => [
			...(row === 0 ? [...lead, worth] : [gap(indent + worthWidth)]),
			...((row === 0 ? speech : undefined) ?? chips),
		]);
	};
	const goal = target > 0 ? fit(t('uno.screen.target', {target}), indent - scoreWidth - tallyWidth - 2, 'right') : '';
	const hands = fit(`${worthWidth > 0 ? titles.worth : ''}${titles.hands}`, width - indent).trimEnd();
	const heading = [muted(`${goal.padEnd(indent - tallyWidth - 2)}${hasTally ? titles.tonight : ''}  ${hands}`)];
	const rows = order.map(rowsOf).slice(0, height);
	return {heading: rows.flat().length < height ? [heading] : [], seats: rows};
}
