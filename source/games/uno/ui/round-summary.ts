import {itemAt} from '../../../core/lists.js';
import {fit, shortenNames, widthOf} from '../../../terminal/text.js';
import type {SeatLabel} from '../../../widgets/board.js';
import {gap, type Line, lineWidth, muted, type Span, strong} from '../../../widgets/spans.js';
import {cardOf} from '../model/deck.js';
import {pointsOf} from '../rules/scoring.js';
import type {UnoView} from '../view/view.js';
import {chip} from './card-art.js';

/** Cards as chips on at most `height` lines, ending with a count of any that find no room. */
export function chipLines(cards: readonly string[], width: number, height: number): Line[] {
	const lines: Span[][] = [[]];
	for (const [index, card] of cards.entries()) {
		const spans = [chip(card), gap(1)];
		if (lines.length < height && lineWidth([...itemAt(lines, lines.length - 1), ...spans]) > width + 1) lines.push([]);
		const line = itemAt(lines, lines.length - 1);
		const reserved = lines.length === height && index < cards.length - 1 ? `…${cards.length - index - 1}`.length : -1;
		if (lineWidth([...line, ...spans]) + reserved > width) {
			line.push(muted(`…${cards.length - index}`), gap(1));
			break;
		}
		line.push(...spans);
	}
	return lines.map(line => line.slice(0, -1));
}

/** Why a hand that still has cards won, as fully as the width allows. */
function blockedVerdict(points: number, width: number): string {
	const reasons = ['play went in a circle: lowest hand wins', 'blocked: lowest hand'];
	return `${reasons.find(reason => `${reason}, +${points}`.length <= width) ?? 'blocked'}, +${points}`;
}

/** The standings at the end of a round, with what each player was left holding and what that was worth. */
export function roundSummary(view: UnoView, seats: readonly SeatLabel[], width: number, height: number): Line[] {
	const {phase, scores} = view;
	if (!('hands' in phase)) return [];
	const isScored = view.rules.target > 0;
	const worthOf = (seat: number): number => pointsOf(itemAt(phase.hands, seat).map(cardOf));
	const order = [...scores.keys()].sort(
		(one, other) => itemAt(scores, other) - itemAt(scores, one) || worthOf(one) - worthOf(other),
	);

	const longest = Math.max(...seats.map(({name}) => widthOf(name)));
	const nameWidth = Math.max(6, Math.min(longest, Math.floor(width / 5)));
	const names = shortenNames(
		seats.map(({name}) => name),
		nameWidth,
	);
	const lead = (name: string, score: string, points: string): string =>
		`${fit(name, nameWidth)}${isScored ? fit(score, 6, 'right') : ''}${fit(points, 7, 'right')}  `;
	const indent = widthOf(lead('', '', ''));
	const rowsEach = Math.max(1, Math.floor((height - 2) / (seats.length - 1)));

	return [
		[muted(`${lead('Player', 'Score', 'Worth')}Cards left`)],
		...order.flatMap((seat): Line[] => {
			const name = itemAt(names, seat);
			if (seat === phase.winner) {
				const worth = phase.blocked ? `${worthOf(seat)}` : '';
				const how = phase.blocked ? blockedVerdict(phase.points, width - indent) : `went out, +${phase.points}`;
				return [[strong(`${lead(name, `${scores[seat]}`, worth)}${how}`)]];
			}
			return chipLines(itemAt(phase.hands, seat), width - indent, rowsEach).map((line, row) => [
				row === 0 ? {text: lead(name, `${scores[seat]}`, `${worthOf(seat)}`)} : gap(indent),
				...line,
			]);
		}),
	];
}
