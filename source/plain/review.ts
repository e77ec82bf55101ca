import type {GameDefinition} from '../core/game-definition.js';
import {chanceWords, type Findings, type Point, percent, summaryOf} from '../review/findings.js';
import {best, itemAt} from '../utils/lists.js';

/** A complete review in sentences: the graph's course, and then the mistakes. */
export function reviewLines(game: GameDefinition, findings: Findings): string[] {
	const {names, seat, first, blunders} = findings;
	const name = itemAt(names, seat);
	const spell = (move: string): string => game.narrator.spell(move, names);
	return [
		...(first > 1 ? [`The game is very long, so this begins at move ${first}.`] : []),
		...courseOf(findings).map(course => `${name}${chanceWords(findings)} ${course}.`),
		summaryOf(findings, name),
		...blunders.map(({number, move, chance, mistake: {verdict, better, chance: before}}) =>
			[
				`Move ${number}: ${name} chose ${spell(move)} and ${verdict}, from ${percent(before)} to ${percent(chance)}.`,
				`Better: ${spell(better.move)} ${better.reason}.`,
			].join(' '),
		),
	];
}

/** For a replay: what to say after each move that was a mistake, by its number. */
export function remarksOf(game: GameDefinition, {names, seat, blunders}: Findings): [number, string][] {
	return blunders.map(({number, mistake: {verdict, better}}) => [
		number,
		`Move ${number} was a mistake: ${names[seat]} ${verdict}. Better was ${game.narrator.spell(better.move, names)}.`,
	]);
}

function courseOf({points}: Findings): string[] {
	const [start, end] = [points[0], points.at(-1)];
	if (!start || !end) return [];
	const turn = (sign: number, word: string): string[] => {
		const {chance, number} = itemAt(
			best(points, point => sign * point.chance),
			0,
		);
		const isNews = [start, end].every((point: Point) => percent(point.chance) !== percent(chance));
		return isNews ? [`was ${word} after move ${number} with ${percent(chance)}`] : [];
	};
	const parts = [`began at ${percent(start.chance)}`, ...turn(1, 'highest'), ...turn(-1, 'lowest')];
	return [`${parts.join(', ')} and ended at ${percent(end.chance)}`];
}
