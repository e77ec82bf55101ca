import {isDeepStrictEqual} from 'node:util';
import type {PersonColor} from '../core/avatar.js';
import type {GameDefinition} from '../core/game-definition.js';
import type {Level} from '../core/levels.js';
import type {Rules} from '../core/rule-book.js';
import type {Message} from '../messages/message.js';

/** Who stands on each rung. They are the same in every game. */
export const opponents: Readonly<Record<Level, {readonly name: string; readonly color: PersonColor}>> = {
	easy: {name: 'Pip', color: 'green'},
	casual: {name: 'Tilly', color: 'yellow'},
	normal: {name: 'Robo', color: 'blue'},
	tricky: {name: 'Juno', color: 'pink'},
	hard: {name: 'Vex', color: 'purple'},
};

/** The rung that a game is played on, if it is one: a person against a bot, under the ladder's rules. */
export function rungOf(
	{ladder}: GameDefinition,
	rules: Rules,
	seats: readonly {readonly bot?: Level | undefined}[],
): Level | undefined {
	const bots = seats.flatMap(({bot}) => bot ?? []);
	return seats.length === 2 && bots.length === 1 && isDeepStrictEqual(rules, ladder.rules) ? bots[0] : undefined;
}

/** What a game is called as the ladder and the puzzles play it. */
export function ladderTitle({ladder, title}: GameDefinition): Message {
	return ladder.title ?? title;
}
