import {afterEach, describe, expect, test, vi} from 'vitest';
import {Log} from '../../source/table/log.js';
import {parsePlayers} from '../../source/table/setup.js';
import {Table} from '../../source/table/table.js';
import {playOn, setupOf, tableOf, tableOptions, ticTacToe, uno} from '../support/tables.js';
import {until} from '../support/until.js';
import {textsOf} from '../support/words.js';

afterEach(() => vi.restoreAllMocks());

const storyOf = ({log}) => textsOf(log.lastLines(1000)).filter(text => !/undone|redone/.test(text));
const move = (table, text) => table.move(table.log.standing.turn, text, table.version);

describe('players', () => {
	test('one name plays a normal bot, and bots get names of their own', () => {
		expect(parsePlayers([' Ann '])).toEqual([{name: 'Ann'}, {name: 'Robo', bot: 'normal'}]);
		expect(parsePlayers(['bot:easy', 'ROBO', 'Bot:Hard'])).toEqual([
			{name: 'Chip', bot: 'easy'},
			{name: 'ROBO'},
			{name: 'Gizmo', bot: 'hard'},
		]);
	});

	test.each(['山田', 'محمد', '👩‍👩‍👧'.repeat(20), 'Mary Ann', '__proto__', 'e\u0301'.repeat(20)])(
		'%j is a name',
		name => {
			expect(parsePlayers([name, 'Bob'])[0]).toEqual({name});
		},
	);

	test.each([
		[['Ann', 'ANN'], 'is taken'],
		[['\u00e9', 'e\u0301'], 'is taken'],
		[['Straße', 'STRASSE'], 'is taken'],
		[['', 'Bob'], 'at least one'],
		[['\u200b', 'Bob'], 'at least one'],
		[['a'.repeat(21)], 'at most 20'],
		[['a\x1b[31m'], 'control'],
		[['a\nb'], 'control'],
		[['a\u009b'], 'control'],
		[['a\u202eb'], 'direction-changing'],
		[['Ann', 'bot:expert'], 'easy, normal or hard'],
	])('%j is refused', (words, reason) => {
		expect(() => parsePlayers(words)).toThrow(reason);
	});
});

test('a move out of turn, or on a stale version, is refused', () => {
	const table = tableOf(ticTacToe, ['Ann', 'Bob']);
	expect(() => table.move(1, '0 0', 0)).toThrow("It's Ann's turn.");
	move(table, '0 0');
	expect(() => table.move(1, '1 1', 0)).toThrow('Ann was quicker.');
	expect(table.log.length).toBe(1);
});

test('a move is saved before it is published', () => {
	const order = [];
	const table = new Table(
		new Log(setupOf(ticTacToe, ['Ann', 'Bob'])),
		{...tableOptions, onPlay: () => order.push('published')},
		{
			write: () => order.push('saved'),
		},
	);
	move(table, '0 0');
	expect(order).toEqual(['saved', 'published']);
});

test('undoing any move and making it again gives the same, across refills of the pile', () => {
	const table = tableOf(uno, ['A', 'B'], {handSize: 15, forcePlay: false});
	let refills = 0;
	while (refills < 3) {
		const {turn} = table.log.standing;
		const {pileSize, moves, hand} = table.log.view(turn);
		const text = hand.length > 40 && pileSize > 0 ? moves[0] : 'draw';
		move(table, text);
		const first = table.log.view(turn);
		table.undo();
		move(table, text);
		expect(table.log.view(turn)).toEqual(first);
		if (first.pileSize > pileSize + 1) refills++;
	}
});

test('every earlier moment can be seen as it was, however far back', () => {
	const table = tableOf(uno, ['A', 'B'], {target: 2000});
	const seen = [];
	playOn(table, log => seen.push(log.view(0)) > 200);
	expect(seen.map((_, length) => table.log.view(0, length))).toEqual(seen);
	for (let count = 0; count < 100; count++) table.undo();
	expect(table.log.view(0)).toEqual(seen[100]);
	seen.length = 100;
	playOn(table, log => seen.push(log.view(0)) > 200);
	expect(seen.map((_, length) => table.log.view(0, length))).toEqual(seen);
});

describe('with bots', () => {
	const humansTurn = table => until(() => !table.log.standing.turn);

	test("undo returns to the last human decision, and redo brings the bot's answer back", async () => {
		const table = tableOf(ticTacToe, ['Ann', 'bot']).run();
		move(table, '1 1');
		await humansTurn(table);
		const answered = table.log.view(0);
		table.undo();
		expect(table.log.length).toBe(0);
		table.redo();
		expect(table.log.view(0)).toEqual(answered);
		expect(() => table.redo()).toThrow('nothing to redo');
	});

	test('a seed gives the same game, whatever undos and tips come between', async () => {
		const play = async (seed, meddle) => {
			const table = tableOf(uno, ['A', 'bot:easy', 'bot:hard'], {}, seed).run();
			for (let turns = 0; turns < 4; turns++) {
				await meddle?.(table);
				move(table, table.log.view(0).moves[0]);
				await humansTurn(table);
			}
			table.close();
			return storyOf(table);
		};
		const meddle = async table => {
			await table.advise(0, 'hard');
			move(table, 'draw');
			await humansTurn(table);
			table.undo();
		};
		expect(await play('one', meddle)).toEqual(await play('one'));
		expect(await play('two')).not.toEqual(await play('one'));
	});

	test.each(['undo', 'close'])('%s while a bot thinks drops its answer', async interruption => {
		const thought = {};
		const answer = new Promise(resolve => Object.assign(thought, {resolve}));
		const think = vi.spyOn(ticTacToe, 'think').mockReturnValue(answer);
		const table = tableOf(ticTacToe, ['Ann', 'bot']).run();
		move(table, '1 1');
		await until(() => think.mock.calls.length > 0);
		table[interruption]();
		const {length} = table.log;
		thought.resolve('0 0');
		await answer.then(() => new Promise(setImmediate));
		expect([think.mock.calls[0][3].aborted, table.log.length]).toEqual([true, length]);
	});

	test("a person's move is published before a bot's, and each bot's by itself", async () => {
		const lengths = [];
		const onPlay = () => queueMicrotask(() => lengths.push(table.log.length));
		const table = tableOf(uno, ['bot', 'bot', 'bot'], {}, 'test', {onPlay});
		table.run();
		await until(() => table.log.standing.turn === undefined);
		expect(lengths).toHaveLength(table.log.length);
		expect(lengths).toEqual(lengths.map((_, index) => index + 1));
	});
});
