import type {GameDefinition} from '../core/game-definition.js';
import {andList, type Message, msg} from '../messages/message.js';
import {type Findings, type Point, percent, summarizeReview} from '../review/findings.js';
import {best, itemAt} from '../utils/lists.js';

/** A complete review in sentences: the graph's course, and then the mistakes. */
export function reviewLines(game: GameDefinition, findings: Findings): Message[] {
	const {names, seat, first, blunders} = findings;
	const name = itemAt(names, seat);
	return [
		...(first > 1 ? [msg('line.review.longGame', {first})] : []),
		...courseOf(findings, name),
		summarizeReview(findings, name),
		...blunders.map(({number, move, chance, mistake: {verdict, better, chance: before}}) =>
			msg('line.review.mistake', {
				number,
				name,
				move: game.narrator.spell(move, names),
				verdict,
				before: percent(before),
				after: percent(chance),
				reason: better.reason,
			}),
		),
	];
}

/** For a replay: what to say after each move that was a mistake, by its number. */
export function remarksOf({narrator}: GameDefinition, {names, seat, blunders}: Findings): [number, Message][] {
	return blunders.map(({number, mistake: {verdict, better}}) => [
		number,
		msg('line.review.remark', {number, name: itemAt(names, seat), verdict, move: narrator.spell(better.move, names)}),
	]);
}

/** Where the graph begins and ends, and its peak and its low where those are neither. */
function courseOf({points, blunders, hasSecrets}: Findings, name: string): Message[] {
	const [start, end] = [points[0], points.at(-1)];
	if (!start || !end) return [];
	// What a mistake threw away is told too, and must not be above the peak.
	const before = blunders.map(({number, mistake}) => ({number: number - 1, chance: mistake.chance}));
	const extreme = (sign: 1 | -1): Message | false => {
		const {chance, number} = itemAt(
			best([...points, ...before], point => sign * point.chance),
			0,
		);
		const isNews = [start, end].every((point: Point) => Math.round(100 * point.chance) !== Math.round(100 * chance));
		return isNews && msg(sign > 0 ? 'line.review.highest' : 'line.review.lowest', {number, chance: percent(chance)});
	};
	const course = andList([
		msg('line.review.began', {chance: percent(start.chance)}),
		extreme(1),
		extreme(-1),
		msg('line.review.ended', {chance: percent(end.chance)}),
	]);
	return [msg(hasSecrets ? 'line.review.roundChance' : 'line.review.gameChance', {name, course})];
}
