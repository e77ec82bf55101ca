import {mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {afterEach, describe, expect, test, vi} from 'vitest';
import {english} from '../../source/messages/translate.js';
import {readGame} from '../../source/storage/games/read-game.js';
import {run, start} from '../support/command.js';
import {savedFiles, scratch} from '../support/folders.js';
import {homeIn} from '../support/home.js';
import {moveBy, placesOf, playTo, tallyOf} from '../support/party.js';
import {definitions, ticTacToe} from '../support/tables.js';
import {until} from '../support/until.js';

const TWO = {players: [{name: 'Ann'}, {name: 'Bob'}], rules: {}};
const toldAt = home => home.client.snapshot().feed.map(({message}) => english(message));
const copiesIn = folder =>
	readdirSync(folder).flatMap(name => (name.endsWith('.bak') ? readFileSync(join(folder, name), 'utf8') : []));

function tonightIn(folder) {
	const home = homeIn(folder);
	home.setUp(ticTacToe);
	return tallyOf(home);
}

afterEach(() => vi.useRealTimers());

describe('settings.json', () => {
	test.each([
		['a trailing comma', '{"setups":{},"preferences":{"speed":"fast",},}', {speed: 'fast'}, undefined, true],
		['a comment', '// mine\n{"preferences":{"speed":"fast"}}', {speed: 'fast'}, undefined, true],
		['capitals', '{"setups":{},"preferences":{"Speed":"Fast"}}', {speed: 'fast'}, undefined, false],
		['no setups', '\uFEFF{"preferences":{"speed":"fast"}}\r\n', {speed: 'fast'}, undefined, false],
		['a setting outside preferences', '{"speed":"fast"}', {speed: 'fast'}, undefined, false],
		['spelt values', '{"preferences":{"motion":"Off","colors":"16"}}', {motion: false, colors: 16}, undefined, false],
		['a wrong value', '{"preferences":{"speed":"warp","ascii":true}}', {ascii: true}, /"preferences.speed" in/, true],
		['a wrong name', '{"preferences":{"sped":"fast"},"theme":1}', {}, /"theme" and "preferences.sped" in/, true],
		['a wrong set-up', '{"setups":{"uno":{"players":[]}}}', {}, /"setups.uno" in/, true],
		['a missing comma', '{\n"preferences":{"speed":"fast" "bell":true}}', {}, /not JSON at line 2, column 31/, true],
		['UTF-16', '{\0}\0', {}, /not saved as UTF-8/, true],
	])('with %s', (_title, text, wishes, problem, isCopied) => {
		const folder = scratch();
		const file = join(folder, 'settings.json');
		writeFileSync(file, text);
		const home = homeIn(folder);
		expect(toldAt(home)).toEqual(problem ? [expect.stringMatching(problem)] : []);
		home.preferences.change({bell: false});
		home.preferences.change({name: 'Al'});
		expect(JSON.parse(readFileSync(file, 'utf8')).preferences).toEqual({...wishes, bell: false, name: 'Al'});
		expect(copiesIn(folder)).toEqual(isCopied ? [text] : []);
	});

	test('a game that is started from the command line names the fault too', () => {
		const home = scratch();
		writeFileSync(join(home, 'settings.json'), '{"preferences":{"speed":"warp"}}');
		expect(run(['ttt'], {home}).stdout).toMatch(/Can't understand "preferences.speed" in .*settings.json/);
	});
});

describe('the evening', () => {
	function withUnfinished(folder) {
		const home = homeIn(folder);
		home.start(ticTacToe, TWO);
		playTo('first', [home]);
		const references = [1, 2].map(() => {
			home.send({type: 'end', number: home.table.log.setup.number});
			home.send({type: 'start'});
			moveBy([home], '0 0');
			return home.table.journal.reference;
		});
		home.leave();
		return references;
	}

	test('a damaged file is copied before it is replaced', () => {
		const folder = scratch();
		writeFileSync(join(folder, 'evening.json'), '{"version":2,');
		withUnfinished(folder);
		expect([copiesIn(folder), tonightIn(folder).games]).toEqual([['{"version":2,'], 1]);
	});

	test("an old game leaves tonight's tally alone, until its evening goes on", () => {
		const folder = scratch();
		const [old] = withUnfinished(folder);
		const home = homeIn(folder);
		home.start(ticTacToe, {...TWO, players: [{name: 'Cy'}, {name: 'Di'}]});
		playTo('first', [home]);
		home.resume(old);
		for (const move of ['1 0', '0 1', '1 1', '0 2']) moveBy([home], move);
		expect(tallyOf(home)).toEqual({games: 2, draws: 0, Ann: 1, Bob: 1});
		expect(tonightIn(folder)).toEqual({games: 1, draws: 0, Cy: 1});
		home.send({type: 'ready'});
		expect(tonightIn(folder)).toEqual({games: 2, draws: 0, Ann: 1, Bob: 1});
	});

	test('two processes that each finish a game keep both results', async () => {
		const home = scratch();
		const both = withUnfinished(home).map(reference => start(['resume', reference], {home}));
		for (const each of both) await each.says(/Ann's turn/);
		for (const each of both) each.child.stdin.end('1 0\n0 1\n1 1\n0 2\n');
		expect(await Promise.all(both.map(({exited}) => exited))).toEqual([0, 0]);
		expect(tonightIn(home)).toEqual({games: 3, draws: 0, Ann: 1, Bob: 2});
	});

	test('a latecomer still waits for the next game after a resume', () => {
		const folder = scratch();
		const home = homeIn(folder);
		home.start(ticTacToe, TWO);
		moveBy([home]);
		home.send({type: 'addPerson', name: 'Cy'});
		const {reference} = home.table.journal;
		home.leave();
		const later = homeIn(folder);
		later.resume(reference);
		expect(placesOf(later)).toEqual({Ann: 'seated', Bob: 'seated', Cy: 'queued'});
	});
});

describe('a game that ends where nothing can be written', () => {
	/** A file in the folder's place refuses every write, even to root. */
	function blocked() {
		const folder = join(scratch(), 'home');
		writeFileSync(folder, '');
		const mend = () => {
			rmSync(folder);
			mkdirSync(folder);
		};
		return {folder, mend};
	}
	const isWhole = folder => savedFiles(folder).some(file => readGame(file, definitions).log.standing.outcome);

	test.each([
		['its result is still up', () => {}],
		['the next game is on', home => home.send({type: 'ready'})],
		['it has been left', home => home.leave()],
	])('is written once there is room, with the evening and the settings, while %s', async (_title, goOn) => {
		const {folder, mend} = blocked();
		const home = homeIn(folder);
		home.start(ticTacToe, TWO);
		playTo('first', [home]);
		goOn(home);
		mend();
		await until(() => isWhole(folder));
		expect(home.client.snapshot().party?.table.saving.problem).toBeUndefined();
		expect([tonightIn(folder), homeIn(folder).settings.recall(ticTacToe).players.length]).toEqual([
			{games: 1, draws: 0, Ann: 1},
			2,
		]);
	});
});
