import type {ReadonlyLog} from './table.js';

/** A sentence about the numbered move, if the game can tell that it was a mistake. */
export function mistakeAt(log: ReadonlyLog, number: number, names: readonly string[]): string | undefined {
	const {game} = log.setup;
	if (number === 0 || !game.review) return undefined;
	const before = log.view(undefined, number - 1);
	const mistake = game.review(before, log.view(undefined, number));
	return (
		mistake &&
		`Move ${number} was a mistake: ${names[before.turn ?? 0]} ${mistake.verdict}. Better was ${mistake.better}.`
	);
}
