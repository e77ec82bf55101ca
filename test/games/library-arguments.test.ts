import {spawnSync} from 'node:child_process';
import {expect, test} from 'vitest';
import {
	Color,
	Game,
	IllegalArgumentException,
	NumberCard,
	TicTacToe,
	ticTacToeBot,
	unoBot,
} from '../../source/index.js';

const names = ['Ann', 'Bob'];

test.each([
	['options.shuffle', () => new Game(names, {shuffle: true})],
	['options', () => new Game(names, null)],
	['view', () => unoBot('normal')(new Game(names))],
	['view', () => unoBot('normal')(undefined)],
	['random', () => unoBot('normal', 42)],
	['random', () => ticTacToeBot('normal', 'seed')],
	['board', () => ticTacToeBot('normal')(new TicTacToe().toString())],
	['other', () => new NumberCard(Color.RED, 1).canPlaceOn('RED 2')],
	['other', () => new NumberCard(Color.RED, 1).compareTo(undefined)],
])('a wrong %s is named', (argument, call) => {
	expect(call).toThrow(IllegalArgumentException);
	expect(call).toThrow(`The argument ${argument} must be`);
});

test('a preset in place of the options gets one warning, and the program runs as it always has', () => {
	const program = `import {Game, unoPresets} from './dist/index.js';
		for (const game of [1, 2].map(() => new Game(['Ann', 'Bob'], unoPresets.official))) console.log(game.view().rules.handSize);
		new Game(['Ann', 'Bob'], {rules: unoPresets.official});`;
	const {status, stdout, stderr} = spawnSync(process.execPath, ['--input-type=module', '-e', program], {
		encoding: 'utf8',
		env: {},
	});
	expect([status, stdout, stderr.match(/Warning: .*/g)]).toEqual([
		0,
		'6\n6\n',
		[expect.stringContaining('new Game(names, {rules: unoPresets.official})')],
	]);
});
