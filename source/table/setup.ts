import type {PersonalAids} from '../core/aids.js';
import type {Avatar} from '../core/avatar.js';
import type {GameDefinition} from '../core/game-definition.js';
import {checkLevel, type Level, levels} from '../core/levels.js';
import {checkName, freeName, isSameName} from '../core/names.js';
import type {Rules} from '../core/rule-book.js';

/** A person or a bot, as a command line or a remembered set-up names them. */
export interface Entrant {
	readonly name: string;
	readonly bot?: Level;
	/** In a seat, only those that make a difference to its game. */
	readonly aids?: PersonalAids | undefined;
}

/** A place in a game, and who holds it. */
export interface Seat extends Entrant {
	/** The holder's, which stays the same from game to game. */
	readonly id: string;
	/** Whether the bot only moves for a person who is away, and whose seat it still is. */
	readonly isStandIn?: boolean;
	/** Whether its player has left the game. It keeps their name, and is passed over. */
	readonly isGone?: boolean;
	/** As it was when they sat down. */
	readonly avatar?: Avatar | undefined;
}

/** What people choose before a game. */
export interface Choices {
	readonly players: readonly Entrant[];
	readonly rules: Rules;
}

/** All that is settled before the first move. */
export interface Setup extends Choices {
	readonly game: GameDefinition;
	readonly players: readonly Seat[];
	/** Every shuffle and every bot's choice follows from this and `number`, so it is as secret as the pile. */
	readonly seed: string;
	/** How many games the seed has dealt before. */
	readonly number: number;
	/** For a game that goes on from a position of another: the moves that it took over. It counts in no record. */
	readonly from?: number | undefined;
}

const botNames = ['Robo', 'Chip', 'Gizmo', 'Pixel', 'Bolt', 'Echo', 'Dot', 'Cog', 'Zap', 'Byte'];

/** A seat stays its person's while a bot stands in. */
export function isPerson({bot, isStandIn}: Pick<Seat, 'bot' | 'isStandIn'>): boolean {
	return !bot || isStandIn === true;
}

export function namesOf(players: readonly Entrant[]): string[] {
	return players.map(player => player.name);
}

export function botName(taken: readonly string[]): string {
	return botNames.find(name => !taken.some(other => isSameName(other, name))) ?? freeName('Bot', taken);
}

export function isBotName(name: string): boolean {
	return botNames.includes(name);
}

/** Reads names, `bot` and `bot:LEVEL`. One name alone gets a bot to play against. */
export function parsePlayers(words: readonly string[]): Entrant[] {
	const wanted = words.length === 1 ? [...words, 'bot'] : words;
	const levelOf = (word: string): Level | undefined => {
		const match = /^bot(?::(.*))?$/is.exec(word.trim());
		return match ? checkLevel(match[1]?.toLowerCase() ?? 'normal', levels) : undefined;
	};
	const taken: string[] = [];
	for (const word of wanted) if (!levelOf(word)) taken.push(checkName(word, taken));
	return wanted.map(word => {
		const bot = levelOf(word);
		if (!bot) return {name: word.trim()};
		const name = botName(taken);
		taken.push(name);
		return {name, bot};
	});
}
