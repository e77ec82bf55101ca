import type {GameDefinition} from '../core/game-definition.js';
import {resultLine} from '../core/standing.js';
import type {Moment, Tale} from '../table/moment.js';
import {namesOf} from '../table/setup.js';
import {counted} from '../utils/text.js';

export function titleLine(game: GameDefinition, {rules, seats}: Moment): string {
	return `${game.title}, ${game.ruleBook.summarize(rules).toLowerCase()}: ${namesOf(seats).join(', ')}.`;
}

/** A game's story, from the deal to where it stands. */
export function storyOf(game: GameDefinition, tale: Tale): string[] {
	const {outcome, turn = 0, view, seats, total} = tale.end;
	const names = namesOf(seats);
	return [
		titleLine(game, tale.start),
		...tale.lines,
		...game.narrator.showEnd(view, names),
		outcome ? resultLine(outcome, names) : `Unfinished after ${counted(total, 'move')}, with ${names[turn]} to move.`,
	];
}
