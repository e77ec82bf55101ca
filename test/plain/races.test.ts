import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {unoPresets} from '../../source/index.js';
import {english} from '../../source/messages/translate.js';
import {LineClient} from '../../source/plain/line-client.js';
import {Preferences} from '../../source/settings/preferences.js';
import {parsePlayers} from '../../source/table/setup.js';
import {run} from '../support/command.js';
import {converse} from '../support/lines.js';
import {arrive} from '../support/lobby.js';
import {homeRace, sharedRace, stopTime} from '../support/races.js';
import {definitions} from '../support/tables.js';
import {distant} from '../support/transport.js';

describe('at one keyboard', () => {
	async function typing(players, position, lines) {
		const {client} = homeRace(parsePlayers(players), position, {isTurnByTurn: true});
		const [printed, left] = [[], [...lines]];
		const port = {read: async () => left.shift() ?? null, print: text => printed.push(text)};
		await new LineClient({
			client: distant(client),
			games: definitions,
			port,
			preferences: new Preferences(),
			t: english,
		}).takeTurns();
		return printed.join('\n');
	}

	test.each([
		['jump', /Cy jumped in with RED 1\.\n[\s\S]*Ann's turn/],
		['yes', /Cy jumped in with RED 1/],
		['r1 uno', /Cy jumped in with RED 1\.\nCy called UNO!/],
		['', /plays on\.\n\nTop card: RED 1\n[\s\S]*Bob's turn/],
		['no', /plays on\.\n\nTop card: RED 1\n[\s\S]*Bob's turn/],
		['g8', /Only the very same card can jump in\.\n.*Type jump/],
	])('whoever could jump in is asked, and answers %j', async (answer, expected) => {
		const output = await typing(['Ann', 'Bob', 'Cy'], {hands: ['R1 G2 G3', 'R3 B4 B5', 'R1 G8']}, ['r1', answer]);
		expect(output).toContain('Cy: Type jump to jump in with your RED 1. An empty line plays on.');
		expect(output).toMatch(expected);
	});

	test.each([
		['on its turn', ['Ann', 'bot:hard', 'Cy'], true],
		['not out of turn', ['Ann', 'Bob', 'bot:hard'], false],
	])('a bot catches %s', async (_title, players, isCaught) => {
		const output = await typing(players, {hands: ['R1 G2', 'R3 B4 B5', 'R4 G7 G8']}, ['r1']);
		expect(output.includes('Robo caught Ann')).toBe(isCaught);
	});

	test('partners win together', async () => {
		const position = {hands: ['R1', 'B4', 'G8', 'Y2'], rules: {mode: 'teams', win: unoPresets.official.win}};
		expect(await typing(['Ann', 'Bob', 'Cy', 'Di'], position, ['r1'])).toMatch(/\nAnn and Cy win!$/);
	});

	test('an odd number in teams exits 2, and says why', () => {
		const {status, stderr} = run(['uno', 'Ann', 'Bob', 'Cy', '--rule', 'mode=teams']);
		expect([status, stderr]).toEqual([2, expect.stringContaining('4, 6, 8 or 10')]);
	});
});

describe('among others', () => {
	/** Ann has played down to one card without a call. Bob is to move, and Cy holds the twin. */
	async function race({cy = 'R1 G7 G8'} = {}) {
		stopTime();
		const party = sharedRace(['ann', 'bob', 'cy'], {hands: ['R1 G2', 'R3 B4 Wild', cy]});
		const talkers = {ann: converse(party.ann), bob: converse(party.bob), cy: converse(party.cy)};
		await talkers.ann.type('r1');
		return {party, ...talkers};
	}

	test.each([
		['ann', 'uno', 'cy', 'catch', 'ann was quicker.'],
		['cy', 'catch', 'ann', 'uno', 'cy was quicker.'],
		['cy', 'jump', 'bob', 'r3', 'cy was quicker.'],
		['bob', 'r3', 'cy', 'r1', 'bob was quicker.'],
		['bob', 'r3', 'cy', 'jump', 'bob was quicker.'],
		['bob', 'wild blue', 'cy', '1', 'bob was quicker.'],
		['ann', 'uno', 'bob', 'r3', 'bob played RED 3.'],
		['ann', 'uno', 'cy', 'jump', 'cy jumped in with RED 1.'],
	])("after %s's %j, %s's %j is answered %j", async (one, first, other, second, answer) => {
		const talkers = await race();
		await talkers[one].type(first);
		expect((await talkers[other].type(second))[0]).toBe(answer);
		expect(talkers.party.ann.table.log.length).toBe(answer.includes('quicker') ? 2 : 3);
	});

	test('a quick move on your turn counts, though you could have caught somebody just before it', async () => {
		const {bob, cy} = await race({cy: 'R2 G7 G8'});
		await bob.type('r3');
		expect((await cy.type('r2'))[0]).toBe('cy played RED 2.');
	});

	test('a move counts after the date has been set back an hour', async () => {
		const {ann, cy} = await race();
		await cy.type('jump');
		vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 5000);
		const date = vi.spyOn(Date, 'now').mockReturnValue(Date.now() - 3_600_000);
		onTestFinished(() => date.mockRestore());
		expect((await ann.type('draw'))[0]).toMatch(/^ann drew/);
	});

	test('a call does not come between a wild and its colour', async () => {
		const {ann, bob} = await race();
		await bob.type('wild');
		await ann.type('uno');
		expect((await bob.type('blue'))[0]).toMatch(/^bob played .*BLUE/);
	});

	test('a visitor is told of a seat, and takes it', async () => {
		const {party} = await race();
		const di = converse(arrive(party.lobby, 'di', {code: party.code}));
		expect(await di.heard()).toContain('The game has begun. Type deal in for a seat in it now.');
		expect(await di.type('deal in')).toContain('di joined with 6 cards.');
		expect(await di.type('deal out')).toContain('di left the game.');
	});
});
