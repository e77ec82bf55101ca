import {range} from '../core/lists.js';
import {resultLine, sentence} from '../core/story.js';
import {counted} from '../core/words.js';
import {mistakeAt} from '../table/review.js';
import {namesOf} from '../table/setup.js';
import type {ReadonlyLog} from '../table/table.js';

/** A game's story, from the deal to where it stands. */
export function storyOf(log: ReadonlyLog): string[] {
	const {game, players, rules} = log.setup;
	const names = namesOf(players);
	const {turn, winner} = log.standing;
	return [
		`${game.title}, ${game.ruleBook.summarize(rules).toLowerCase()}: ${names.join(', ')}.`,
		...range(0, log.length).flatMap(number =>
			[...log.tell(number, names).map(sentence), mistakeAt(log, number, names) ?? []].flat(),
		),
		...game.narrator.showEnd(log.view(undefined), names),
		turn === undefined
			? resultLine(winner, names)
			: `Unfinished after ${counted(log.length, 'move')}, with ${names[turn]} to move.`,
	];
}
