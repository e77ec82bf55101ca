import type {GameDefinition} from '../core/game-definition.js';
import type {BotLevel} from '../core/levels.js';
import type {Rules} from '../core/rule-book.js';
import {winnersOf} from '../core/standing.js';
import {inPlay} from '../core/view.js';
import {itemAt, stepFrom} from '../utils/lists.js';
import {pick, type Random, seededRandom} from '../utils/random.js';
import type {Work} from '../utils/slices.js';
import {weekdayOf} from './days.js';

/** All that decides a puzzle. */
interface Recipe {
	readonly game: GameDefinition;
	readonly level: BotLevel;
	readonly seed: string;
}

export interface Turn {
	readonly seat: number;
	readonly move: string;
}

/** A position in which the seat to move wins in `length` moves, and in no fewer. */
export interface Puzzle {
	readonly game: GameDefinition;
	readonly rules: Rules;
	readonly opening: readonly unknown[];
	readonly turns: readonly Turn[];
	readonly length: number;
}

const week: readonly BotLevel[] = ['easy', 'easy', 'normal', 'normal', 'normal', 'hard', 'hard'];

/** So that no two games are alike. */
const RANDOM_TURNS = 2;
/** How far back from the end of a game a puzzle is looked for. */
const TURNS_TRIED = 14;
/** Guessing must not pay: at most one move in so many may win. */
const MIN_ODDS = 3;

/** The games take turns, and the week goes from easy to hard. */
export function dailyRecipe(day: number, games: readonly GameDefinition[]): Recipe {
	return {game: stepFrom(games, itemAt(games, 0), day), level: itemAt(week, weekdayOf(day)), seed: `daily ${day}`};
}

/** Tries position after position until the search proves one. No clock has a say, so a recipe always gives the same. */
export function* compose({game, level, seed}: Recipe): Work<Puzzle> {
	const {puzzler} = game;
	const length = puzzler.lengths[level];
	const rules = puzzler.rulesFor(length);
	const random = seededRandom('puzzle', game.id, level, seed);
	for (;;) {
		const state = game.create(['x', 'o'], rules);
		const opening = puzzler.deal?.(state, random) ?? game.start(state, random);
		const positions = puzzler.deal ? [{state, turns: []}] : yield* playOut(game, state, random);
		for (const {state: position, turns} of positions) {
			if (yield* isPuzzle(game, position, length)) return {game, rules, opening, turns, length};
		}
	}
}

function* isPuzzle(game: GameDefinition, state: unknown, length: number): Work<boolean> {
	if ((yield* game.puzzler.winningMoves(state, length - 1)).length > 0) return false;
	const wins = yield* game.puzzler.winningMoves(state, length);
	return wins.length > 0 && wins.length * MIN_ODDS <= game.view(state, game.standing(state).turn).moves.length;
}

/** A move by a bot that takes no time to think. */
export function quickMove(game: GameDefinition, state: unknown, seat: number, random: Random): string {
	return game.think('normal', inPlay(game.view(state, seat)), random) as string;
}

/** The last positions of a game between bots, which look as real ones do. The latest comes first. */
function* playOut(game: GameDefinition, state: unknown, random: Random): Work<{state: unknown; turns: Turn[]}[]> {
	const positions = [];
	const turns: Turn[] = [];
	for (let seat = game.standing(state).turn; seat !== undefined; seat = game.standing(state).turn) {
		positions.unshift({state: game.clone(state), turns: [...turns]});
		const isRandom = turns.length < RANDOM_TURNS;
		const move = isRandom ? pick(game.view(state, seat).moves, random) : quickMove(game, state, seat, random);
		game.perform(state, seat, move, random);
		turns.push({seat, move});
		yield;
	}
	// Only the winner's turns are worth a search.
	const isWon = winnersOf(game.standing(state).outcome ?? []).length > 0;
	return positions.filter((_, back) => isWon && back % 2 === 0 && back < TURNS_TRIED);
}
