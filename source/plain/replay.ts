import type {GameDefinition} from '../core/game-definition.js';
import {resultLine} from '../core/standing.js';
import {commaList, type Message, msg} from '../messages/message.js';
import type {Moment, Tale} from '../table/moment.js';
import {namesOf} from '../table/setup.js';
import {itemAt} from '../utils/lists.js';

export function titleLine({title, ruleBook}: GameDefinition, {rules, seats}: Moment): Message {
	return msg('line.title', {game: title, rules: ruleBook.summarize(rules), players: commaList(namesOf(seats))});
}

/** A game's story, from the deal to where it stands. */
export function storyOf(game: GameDefinition, {start, lines, end}: Tale): Message[] {
	const names = namesOf(end.seats);
	return [
		titleLine(game, start),
		...lines,
		...game.narrator.showEnd(end.view, names),
		end.outcome
			? resultLine(end.outcome, names)
			: msg('line.unfinished', {count: end.total, name: itemAt(names, end.turn)}),
	];
}
