import {type Message, msg, orList} from '../messages/message.js';
import {excerpt} from '../utils/text.js';
import {fail} from './errors.js';
import type {Rules} from './rule-book.js';

export type BotLevel = 'easy' | 'normal' | 'hard';

/** How well a bot plays. The ladder has a step between each two of the usual levels. */
export type Level = BotLevel | 'casual' | 'tricky';

/** Weakest first. */
export const levels: readonly Level[] = ['easy', 'casual', 'normal', 'tricky', 'hard'];

/** Those that the library has, and that a set-up offers. */
export const usualLevels: readonly BotLevel[] = ['easy', 'normal', 'hard'];

/** A game's bots as opponents to work up through, and how strong they are. */
export interface Ladder<GameRules extends Rules = Rules> {
	/** Where its rules have a name of their own, or the game has a shorter one. */
	readonly title?: Message;
	/** What every rung is played under, by two. */
	readonly rules: GameRules;
	/** How a level plays, as a clause that follows its name: `never misses a block`. */
	describe(level: Level): Message;
	/** Fitted from measured matches. 400 points more is ten wins to one, where the luck is 1. */
	ratingOf(level: Level, rules: GameRules): number;
	/** How many times as much a result owes to chance as one on the ladder does. */
	luckOf?(rules: GameRules): number;
}

export function checkLevel<Known extends Level>(text: unknown, known: readonly Known[]): Known {
	const level = known.find(candidate => candidate === text);
	return level ?? fail(msg('level.unknown', {text: excerpt(text), levels: orList(usualLevels)}));
}

/** Whether a bot of this level searches, which is work for another thread. */
export function isSearching(level: Level): level is 'tricky' | 'hard' {
	return level === 'tricky' || level === 'hard';
}
