import {describe, expect, onTestFinished, test} from 'vitest';
import {unoPresets} from '../../source/index.js';
import {Log} from '../../source/table/log.js';
import {nextBotAction} from '../../source/table/pacing.js';
import {Table} from '../../source/table/table.js';
import {unoLog} from '../support/app.js';
import {fakeClock} from '../support/party.js';
import {letBotsThink, RACING} from '../support/races.js';
import {tableOf, tableOptions, uno} from '../support/tables.js';
import {until} from '../support/until.js';
import {textsOf} from '../support/words.js';

const PACE = 700;
const SEEDS = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'];

/** A table at which seat 0 has just played RED 1. */
function afterRedOne(players, hands, {seed = 'test', ...options} = {}) {
	const {setup, opening} = unoLog(players, {hands, rules: RACING});
	const clock = fakeClock();
	const table = new Table(new Log({...setup, seed}, opening), {...tableOptions, clock, pace: PACE, ...options});
	onTestFinished(() => table.close());
	table.run().move(0, 'RED 1', 0);
	return Object.assign(table, {clock});
}

/** How long it is until a bot acts, to within 10 ms. */
async function delayAt(table) {
	const {version, clock} = table;
	await letBotsThink();
	for (let waited = 10; waited <= 6000; waited += 10) {
		clock.pass(10);
		for (let turn = 0; turn < 4; turn++) await Promise.resolve();
		if (table.version !== version) return waited;
	}
	return undefined;
}

describe('two moves meant for the same position', () => {
	// Ann is exposed, Bob is to move, and Cy holds the twin.
	const race = () => afterRedOne(['Ann', 'Bob', 'Cy'], ['R1 G2', 'R3 B4 Y9', 'R1 G7 G8']);

	test.each([
		[0, 'uno', 2, 'catch', 'Ann'],
		[0, 'uno', 1, 'catch', 'Ann'],
		[2, 'catch', 0, 'uno', 'Cy'],
		[2, 'catch', 1, 'catch', 'Cy'],
		[1, 'RED 3', 0, 'uno', 'Bob'],
		[1, 'RED 3', 2, 'RED 1', 'Bob'],
		[2, 'RED 1', 1, 'RED 3', 'Cy'],
		[2, 'RED 1', 1, 'BLUE 4', 'Cy'],
		[2, 'RED 1', 1, 'draw', 'Cy'],
	])(
		"after seat %i's %s, seat %i's %s is told that %s was quicker, and costs nothing",
		(one, first, other, second, name) => {
			const table = race();
			table.move(one, first, 1);
			const view = table.log.view(other);
			expect(() => table.move(other, second, 1)).toThrow(`${name} was quicker.`);
			expect([table.log.length, table.log.view(other)]).toEqual([2, view]);
		},
	);

	test.each([
		[0, 'uno', 1, 'RED 3', 'Bob played RED 3'],
		[0, 'uno', 1, 'draw', 'Bob drew a card'],
		[0, 'uno', 2, 'RED 1', 'Cy jumped in with RED 1'],
		[2, 'catch', 1, 'RED 3', 'Bob played RED 3'],
		[1, 'catch', 2, 'RED 1', 'Cy jumped in with RED 1'],
	])("after seat %i's %s, seat %i's %s still counts", (one, first, other, second, told) => {
		const table = race();
		table.move(one, first, 1);
		table.move(other, second, 1);
		expect(textsOf(table.log.tell(3))[0]).toBe(told);
	});

	test('a move that was wrong anyway gets its own reason after a call', () => {
		const table = race();
		table.move(0, 'uno', 1);
		expect(() => table.move(1, 'pass', 1)).toThrow('You can only pass after a draw.');
	});

	test('a late jump-in does not become a misplay when the turn has come round', () => {
		const table = afterRedOne(['Ann', 'Bob', 'Cy'], ['R1 G2 G3', 'Wild B4 Y9', 'R1 G7 G8']);
		table.move(
			1,
			table.log.view(1).moves.find(move => move.includes('BLUE')),
			1,
		);
		expect(() => table.move(2, 'RED 1', 1)).toThrow('Bob was quicker.');
		expect(table.log.view(2)).toMatchObject({turn: 2, hand: {length: 3}});
	});

	test.each([-1, 0.5, 7, Number.NaN])('version %d, which never was, is refused', version => {
		const table = race();
		expect(() => table.move(1, 'RED 3', version)).toThrow(/moved on|quicker/);
		expect(table.log.length).toBe(1);
	});
});

describe('at the default pace', () => {
	test.each([
		['hard', 1000, 1550],
		['normal', 1300, 2050],
		['easy', 1650, 2500],
	])('a %s bot catches after %i to %i ms, the same for a seed', async (level, least, most) => {
		const delayFor = seed => delayAt(afterRedOne(['Ann', 'Bob', `bot:${level}`], ['R1 G2', 'B4 Y9', 'G7 G8'], {seed}));
		const delays = [];
		for (const seed of SEEDS) delays.push(await delayFor(seed));
		const seen = delays.filter(delay => delay !== undefined);
		expect(new Set(seen).size).toBeGreaterThan(1);
		expect(seen.filter(delay => delay < least || delay > most)).toEqual([]);
		expect(await delayFor(SEEDS[0])).toBe(delays[0]);
	});

	test('a higher level sees its chance more often', () => {
		const chances = level => {
			const {setup, opening} = unoLog(['Ann', 'Bob', `bot:${level}`], {hands: ['R1 G2', 'B4', 'G7 G8'], rules: RACING});
			return Array.from({length: 60}, (_, seed) => {
				const log = new Log({...setup, seed: `${seed}`}, opening);
				log.append({type: 'move', seat: 0, events: log.decide(0, 'RED 1')});
				return nextBotAction(log, false);
			}).filter(Boolean).length;
		};
		const [easy, normal, hard] = ['easy', 'normal', 'hard'].map(chances);
		expect([0 < easy, easy < normal, normal < hard]).toEqual([true, true, true]);
	});

	test.each(SEEDS.slice(0, 3))('a bot to move waits as long whoever holds the twin, with seed %s', async seed => {
		const delays = [];
		for (const [ann, bot, cy] of [
			['G2', 'G3', 'G4'],
			['R1', 'G3', 'G4'],
			['G2', 'R1', 'G4'],
			['G2', 'G3', 'R1'],
		]) {
			const hands = [`R1 B2 ${ann}`, `R3 B3 ${bot}`, `B4 Y4 ${cy}`];
			delays.push(await delayAt(afterRedOne(['Ann', 'bot:easy', 'Cy'], hands, {seed})));
		}
		expect(new Set(delays).size).toBe(1);
		expect(delays[0]).toBeGreaterThan(1600);
		expect(delays[0]).toBeLessThanOrEqual(2500);
	});

	test('after a moment every bot waits three paces longer, which a call does not cut short', async () => {
		const afterCatch = (hands, call) => {
			const table = afterRedOne(['Ann', 'bot:easy', 'Cy'], hands, {isTurnByTurn: true});
			table.move(...call, table.version);
			return table;
		};
		expect(await delayAt(afterCatch(['R1 G2', 'B4 B5', 'G7 G8'], [0, 'uno']))).toBe(PACE);
		expect(await delayAt(afterCatch(['R1 G2', 'B4 B5', 'G7 G8'], [2, 'catch']))).toBe(4 * PACE);
		const table = afterRedOne(['Ann', 'Bob', 'Cy', 'bot:easy'], ['R1 G2 G3', 'Rskip B4', 'G7 G8', 'B5 B6'], {
			isTurnByTurn: true,
		});
		table.move(1, 'RED skip', table.version);
		expect(table.log.tell(2).map(({cue}) => [cue.kind, cue.isMoment])).toEqual([
			['play', undefined],
			['skip', true],
		]);
		table.move(1, 'uno', table.version);
		expect(await delayAt(table)).toBe(4 * PACE);
	});

	test('somebody who comes back to a race gets the whole of it', async () => {
		const race = () => afterRedOne(['Ann', 'bot:easy'], ['R1 G2', 'R3 B4 Y9']);
		const table = race().run(false);
		table.clock.pass(60_000);
		expect(await delayAt(table.run())).toBe(await delayAt(race()));
	});

	test('turn by turn, a bot catches only on its turn, and does not wait for a race', async () => {
		const options = {isTurnByTurn: true};
		expect(await delayAt(afterRedOne(['Ann', 'Bob', 'bot:hard'], ['R1 G2', 'B4', 'G7 G8'], options))).toBeUndefined();
		expect(await delayAt(afterRedOne(['Ann', 'bot:easy'], ['R1 G2', 'B4 B5'], options))).toBe(PACE);
	});
});

test('bots play the same game at any pace', async () => {
	const stories = [];
	for (const pace of [0, 1, PACE]) {
		const clock = fakeClock();
		const rules = {...unoPresets.official, jumpIn: true, target: 0};
		const table = tableOf(uno, ['bot:easy', 'bot', 'bot:easy', 'bot'], rules, 'pace', {clock, pace}).run();
		while (!table.log.standing.outcome) {
			const {version} = table;
			await until(() => table.version !== version || clock.pass(3000));
		}
		stories.push(textsOf(table.log.lastLines(10_000)));
	}
	expect(stories[0].join()).toContain('jumped in');
	expect(stories).toEqual([stories[0], stories[0], stories[0]]);
});
