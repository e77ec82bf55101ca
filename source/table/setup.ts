import type {GameDefinition} from '../core/game-definition.js';
import {type BotLevel, checkLevel} from '../core/levels.js';
import {checkName, freeName, isSameName} from '../core/names.js';
import {newSeed} from '../core/random.js';
import type {Rules} from '../core/rule-book.js';
import type {Standing} from '../core/story.js';

export interface Seat {
	readonly name: string;
	readonly bot?: BotLevel;
}

/** What people choose before a game. */
export interface Choices {
	readonly players: readonly Seat[];
	readonly rules: Rules;
}

/** The results of the earlier games of a match. `wins` is by seat. */
export interface Tally {
	readonly wins: readonly number[];
	readonly draws: number;
}

/** All that is settled before the first move. */
export interface Setup extends Choices {
	readonly game: GameDefinition;
	/** Every shuffle and every bot's choice follows from this, so it is as secret as the pile. */
	readonly seed: string;
	readonly tally: Tally;
}

const botNames = ['Robo', 'Chip', 'Gizmo', 'Pixel', 'Bolt', 'Echo', 'Dot', 'Cog', 'Zap', 'Byte'];

export function namesOf(players: readonly Seat[]): string[] {
	return players.map(player => player.name);
}

export function botName(taken: readonly string[]): string {
	return botNames.find(name => !taken.some(other => isSameName(other, name))) ?? freeName('Bot', taken);
}

export function isBotName(name: string): boolean {
	return botNames.includes(name);
}

/** Reads names, `bot` and `bot:LEVEL`. One name alone gets a bot to play against. */
export function parsePlayers(words: readonly string[]): Seat[] {
	const wanted = words.length === 1 ? [...words, 'bot'] : words;
	const levelOf = (word: string): BotLevel | undefined => {
		const match = /^bot(?::(.*))?$/is.exec(word.trim());
		return match ? checkLevel(match[1]?.toLowerCase() ?? 'normal') : undefined;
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

/** The first game of a match. `rules` may leave some out. */
export function newSetup(game: GameDefinition, {players, rules}: Choices, seed: string = newSeed()): Setup {
	const tally = {wins: players.map(() => 0), draws: 0};
	return {game, players, rules: game.ruleBook.resolve(rules, players.length), seed, tally};
}

export function gamesIn({wins, draws}: Tally): number {
	return wins.reduce((sum, count) => sum + count, draws);
}

/** The tally with this game's result, if it has one. */
export function tallyAfter(tally: Tally, {turn, winner}: Standing): Tally {
	if (turn !== undefined) return tally;
	const wins = tally.wins.map((count, seat) => (seat === winner ? count + 1 : count));
	return {wins, draws: tally.draws + (winner === undefined ? 1 : 0)};
}

/** For a rematch everybody moves up a seat, so that the next one starts. */
export function rotate<Item>(bySeat: readonly Item[]): Item[] {
	return [...bySeat.slice(1), ...bySeat.slice(0, 1)];
}

export function rematchOf(setup: Setup, standing: Standing): Setup {
	const {wins, draws} = tallyAfter(setup.tally, standing);
	return {...setup, players: rotate(setup.players), tally: {wins: rotate(wins), draws}};
}
