import {ticTacToe} from '../source/games/tic-tac-toe/definition.js';
import {ultimate} from '../source/games/ultimate/definition.js';
import {uno} from '../source/games/uno/definition.js';
import {compose, dailyRecipe} from '../source/puzzles/compose.js';
import {parseDay} from '../source/puzzles/days.js';
import {range} from '../source/utils/lists.js';
import {inSlices} from '../source/utils/slices.js';
import {median, ms, progress, row} from './report.js';

const DAYS = 365;

/** From asking for a day's puzzle until it is proved, by the clock. */
export async function benchPuzzles(): Promise<void> {
	const times = new Map<string, number[]>();
	for (const day of range(1, DAYS)) {
		const recipe = dailyRecipe(parseDay('2026-12-31') + day, [uno, ticTacToe, ultimate]);
		const label = `${recipe.game.id}, ${recipe.level}`;
		const start = performance.now();
		await inSlices(compose(recipe));
		times.set(label, [...(times.get(label) ?? []), performance.now() - start]);
		progress('Puzzles', day, DAYS);
	}
	for (const [label, each] of [...times].sort()) {
		row(`${label} (${each.length})`, `median ${ms(median(each))}`, `worst ${ms(Math.max(...each))}`);
	}
}
