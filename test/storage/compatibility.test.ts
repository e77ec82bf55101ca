import {readdirSync, readFileSync} from 'node:fs';
import {afterEach, expect, test, vi} from 'vitest';
import {Ultimate} from '../../source/games/ultimate/ultimate.js';
import {ColorCard, Game, TicTacToe, WildCard} from '../../source/index.js';
import {readGame} from '../../source/storage/games/read-game.js';
import {Log} from '../../source/table/log.js';
import {definitions} from '../support/tables.js';

afterEach(() => vi.restoreAllMocks());

const saved = readdirSync('test/saved-games')
	.filter(name => name.startsWith('format-'))
	.flatMap(format =>
		Object.entries(JSON.parse(readFileSync(`test/saved-games/${format}/results.json`, 'utf8'))).map(
			([name, result]) => [`test/saved-games/${format}/${name}.jsonl`, result],
		),
	);

/** Makes every way to a rule or a random number throw. */
function forbidRulesAndChance() {
	const methodsOf = prototype =>
		Object.entries(Object.getOwnPropertyDescriptors(prototype))
			.filter(([name, {value}]) => value && name !== 'constructor')
			.map(([name]) => name);
	const forbidden = [
		[Game.prototype, methodsOf(Game.prototype)],
		[ColorCard.prototype, ['canPlaceOn']],
		[WildCard.prototype, ['canPlaceOn']],
		[TicTacToe.prototype, ['play', 'isWinner', 'isFinished']],
		[Ultimate.prototype, ['play', 'whyNot']],
		[Log.prototype, ['random']],
		[Math, ['random']],
		...definitions.map(game => [game, ['start', 'perform', 'think']]),
	];
	for (const [owner, names] of forbidden) {
		for (const name of names) {
			vi.spyOn(owner, name).mockImplementation(() => {
				throw new Error(`${name} was consulted`);
			});
		}
	}
}

test.each(saved)(
	'%s opens and reaches its recorded result, without any rule or random number',
	(file, {players, moves, view}) => {
		forbidRulesAndChance();
		const {log, notice} = readGame(file, definitions);
		vi.restoreAllMocks();
		expect([log.names, log.length, notice]).toEqual([players, moves, undefined]);
		const {turn, ...seen} = view;
		expect(log.view(0)).toMatchObject({...seen, winner: view.winner ?? undefined});
		expect(log.view(0).standing.turn).toBe(turn ?? undefined);
	},
);

test('the saved games hold every kind of event', () => {
	const text = saved.map(([file]) => readFileSync(file, 'utf8')).join('');
	const types = definitions.flatMap(game => game.eventSchema.options.map(({entries}) => entries.type.literal));
	expect(
		[...types, 'undo', 'redo', 'seats', 'join', 'leave', 'aid'].filter(type => !text.includes(`"type":"${type}"`)),
	).toEqual([]);
});
