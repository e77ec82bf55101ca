import type {GameDefinition} from '../source/core/game-definition.js';
import {type Level, levels} from '../source/core/levels.js';
import type {Rules} from '../source/core/rule-book.js';
import {winnersOf} from '../source/core/standing.js';
import {inPlay} from '../source/core/view.js';
import {ticTacToe} from '../source/games/tic-tac-toe/definition.js';
import {ultimate} from '../source/games/ultimate/definition.js';
import {uno} from '../source/games/uno/definition.js';
import {itemAt} from '../source/utils/lists.js';
import {seededRandom} from '../source/utils/random.js';
import {meanScore, progress, row} from './report.js';

/** The normal bot's rating, from which the others are reckoned. */
const ANCHOR = 1200;
/** A score near 100% says little about the size of a gap, so none counts as more than ten wins to one. */
const MAX_GAP = 400;
const QUICK_GAMES = 2000;

/** The games of those levels that take too long for so many. */
type Counts = Partial<Record<Level, number>>;

/** What seat 0 scores. */
async function play(game: GameDefinition, rules: Rules, seats: readonly Level[], number: number): Promise<number> {
	const random = seededRandom('ladder', number);
	const state = game.create(seats, rules);
	game.start(state, random);
	for (;;) {
		const {turn, outcome} = game.standing(state);
		if (outcome) return winnersOf(outcome).length === 0 ? 0.5 : Number(winnersOf(outcome).includes(0));
		const move = await game.think(itemAt(seats, turn), inPlay(game.view(state, turn)), random);
		game.perform(state, turn, move, random);
	}
}

/** Each level against the one below, going first in turn, and the ratings that their scores come to. */
async function climb(label: string, game: GameDefinition, rules: Rules, counts: Counts): Promise<void> {
	const ratings = [0];
	for (const [index, upper] of levels.slice(1).entries()) {
		const lower = itemAt(levels, index);
		const games = counts[upper] ?? QUICK_GAMES;
		const scores: number[] = [];
		for (let number = 0; number < games; number++) {
			const isFirst = number % 2 === 0;
			const score = await play(game, rules, isFirst ? [upper, lower] : [lower, upper], number);
			scores.push(isFirst ? score : 1 - score);
			progress(`${label}: ${upper}`, number + 1, games);
		}
		const {mean, margin, text} = meanScore(scores);
		const gap = 400 * Math.log10(mean / (1 - mean)) * (game.ladder.luckOf?.(rules) ?? 1);
		ratings.push(itemAt(ratings, index) + Math.min(MAX_GAP, gap));
		row(`${label}: ${upper} v ${lower} (${games})`, text, mean - margin > 0.5 ? 'stronger' : 'not shown stronger');
	}
	const shift = ANCHOR - itemAt(ratings, levels.indexOf('normal'));
	row(`${label}: fitted`, ...ratings.map(rating => `${10 * Math.round((rating + shift) / 10)}`));
	row(`${label}: in use`, ...levels.map(level => `${game.ladder.ratingOf(level, rules)}`));
}

export async function benchLadder(share: number, wanted: RegExp): Promise<void> {
	const scaled = (games: number): number => Math.ceil(games * share);
	const ladders: readonly [string, GameDefinition, Rules, Counts][] = [
		['3 x 3', ticTacToe, ticTacToe.ruleBook.resolve({}), {}],
		['Five-in-a-row', ticTacToe, ticTacToe.ladder.rules, {tricky: 200, hard: scaled(30)}],
		['Ultimate', ultimate, ultimate.ladder.rules, {tricky: 100, hard: scaled(40)}],
		['UNO', uno, uno.ladder.rules, {hard: scaled(200)}],
	];
	for (const [label, game, rules, counts] of ladders) {
		if (wanted.test(label)) await climb(label, game, rules, counts);
	}
}
