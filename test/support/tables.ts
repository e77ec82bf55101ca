import fc from 'fast-check';
import {games} from '../../source/games/index.js';
import {Log} from '../../source/table/log.js';
import {parsePlayers} from '../../source/table/setup.js';
import {Table} from '../../source/table/table.js';
import {systemClock} from '../../source/utils/clock.js';
import {pick, seededRandom} from '../../source/utils/random.js';

export const definitions = games.map(({definition}) => definition);
export const [uno, ticTacToe, ultimate] = definitions;

export const tableOptions = {
	clock: systemClock,
	pace: 0,
	onPlay: () => {},
	onTip: () => {},
	onError: error => {
		throw error;
	},
};

export function setupOf(game, players, rules = {}, seed = 'test') {
	const seats = parsePlayers(players).map((player, seat) => ({id: `p${seat}`, ...player}));
	return {game, players: seats, rules: game.ruleBook.resolve(rules, seats.length), seed, number: 0};
}

export function tableOf(game, players, rules = {}, seed = 'test', options = {}) {
	return new Table(new Log(setupOf(game, players, rules, seed)), {...tableOptions, ...options});
}

/** A random legal move, with a bias towards playing a card: without one a game can take millions of moves. */
export function anyMove(moves, random) {
	const active = moves.filter(move => !['draw', 'pass'].includes(move));
	return pick(active.length > 0 && random() < 0.9 ? active : moves, random);
}

/** Plays every seat at random, until the game is over or `isDone` says so. */
export function playOn(table, isDone = () => false, random = seededRandom('playing')) {
	for (let turn = table.log.standing.turn; turn !== undefined && !isDone(table.log); turn = table.log.standing.turn) {
		table.move(turn, anyMove(table.log.view(turn).moves, random), table.version);
	}
	return table;
}

/** Any number of seats under any valid mix of a game's rules. Scored games are kept short. */
export function anySetup(game) {
	const values = rule => (rule.name === 'target' ? [0, 0, 60, 150] : rule.values);
	const rules = fc.record(
		Object.fromEntries(game.ruleBook.rules.map(rule => [rule.name, fc.constantFrom(...values(rule))])),
	);
	return fc
		.record({seats: fc.integer({min: game.seats.least, max: game.seats.most}), rules, seed: fc.nat()})
		.filter(({seats, rules}) => {
			try {
				return Boolean(game.ruleBook.resolve(rules, seats));
			} catch {
				return false;
			}
		})
		.map(({seats, rules, seed}) => ({
			names: Array.from({length: seats}, (_, seat) => `P${seat}`),
			rules: {...rules},
			seed,
		}));
}

/** One of `anySetup`'s, chosen by a stream. */
export const setupIn = (game, random) =>
	fc.sample(anySetup(game), {numRuns: 1, seed: Math.floor(random() * 2 ** 31), unbiased: true})[0];
