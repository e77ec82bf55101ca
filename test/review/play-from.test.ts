import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {homeIn, startIn} from '../support/home.js';
import {converse} from '../support/lines.js';
import {started} from '../support/party.js';
import {definitions, playOn, ticTacToe, uno} from '../support/tables.js';
import {until} from '../support/until.js';

const players = [{name: 'Ann'}, {name: 'Bob'}];

function saved(game, isDone = undefined) {
	const home = homeIn(undefined, {seed: undefined});
	playOn(startIn(home, game, {players, rules: {}}), isDone);
	home.leave();
	const [{file}] = home.archive.list().games;
	return {home, file, log: home.archive.read(file).log};
}

test.each(definitions.flatMap(game => [0, 3].map(length => [game.id, length, game])))(
	'%s goes on from move %i in a file of its own, and counts for nobody',
	(_, length, game) => {
		const {home, file, log} = saved(game);
		const before = readFileSync(file, 'utf8');
		home.playFrom({log, length});
		const {reference} = home.table.journal;
		home.leave();
		home.resume(reference);
		expect(home.table.log.view(0)).toEqual(log.view(0, length));
		expect(home.table.log.setup.from).toBe(length);
		// The old seed also deals the evening's later games, which may not be finished.
		expect(home.table.log.setup.seed).not.toBe(log.setup.seed);
		playOn(home.table);
		expect(home.client.snapshot().party).toMatchObject({games: 0, people: players});
		expect(readFileSync(file, 'utf8')).toBe(before);
	},
);

test('the seats are held as they were then, across an arrival and a hand-over', () => {
	const home = homeIn(undefined, {pace: 60_000});
	const table = playOn(startIn(home, uno, {players, rules: {}}), ({length}) => length === 2);
	home.send({type: 'addBot', level: 'easy'});
	playOn(table, ({length}) => length === 6);
	home.send({type: 'handOver', name: 'Bob'});
	playOn(table);
	const botsFrom = length => {
		home.playFrom({log: table.log, length});
		return home.archive.read(home.table.journal.reference).log.seats.map(({bot}) => bot !== undefined);
	};
	expect([1, 4, 8].map(botsFrom)).toEqual([
		[false, false],
		[false, false, true],
		[false, true, true],
	]);
});

test('it is refused where cards are still hidden, at the result and beyond it', () => {
	const hidden = saved(uno, ({length}) => length === 5);
	expect(() => hidden.home.playFrom({log: hidden.log, length: 2})).toThrow(/not over.*would show its cards/);
	const {home, log} = saved(ticTacToe);
	expect(() => home.playFrom({log, length: log.length})).toThrow('The game is over by then.');
	expect(() => home.playFrom({log, length: 99})).toThrow(`That game has only ${log.length} moves.`);
	expect(home.archive.list().games).toHaveLength(1);
});

test('at a shared table anybody gets a review of a finished game, and the host can play on from it', async () => {
	const {ann, bob} = started('tictactoe');
	const [anns, bobs] = [converse(ann), converse(bob)];
	expect(await bobs.type('review')).toEqual(['The game is not over, so it gets no review yet.']);
	for (const move of ['1 1', '1 0', '0 0', '0 1', '2 2'])
		ann.table.move(ann.table.log.standing.turn, move, ann.table.version);
	expect(await bobs.type('review Cy')).toEqual(['"Cy" was not in that game. ann and bob were.']);
	const heard = await bobs.type('review');
	await until(() => bob.client.snapshot().review.progress === 1);
	expect([...heard, ...(await bobs.heard())].join('\n')).toMatch(/bob made 1 mistake\.\nMove 2: bob chose b1/);
	expect(ann.client.snapshot().review).toBeUndefined();

	expect(await bobs.type('play from 1')).toEqual(['Only the host can start a game.']);
	expect(await anns.type('play from here')).toEqual(['Say after which move, as in: play from 12.']);
	expect(await anns.type('play from 1')).toContain('On from move 1. This game counts in no record.');
	expect(bob.party).toMatchObject({games: 1, table: {length: 1, turn: 1}});
	expect(await anns.type('play from 1')).toEqual(['The next game has begun.']);
});
