import fs, {cpSync, lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync} from 'node:fs';
import {syncBuiltinESMExports} from 'node:module';
import {dirname, join} from 'node:path';
import {afterEach, expect, test, vi} from 'vitest';
import {english} from '../../source/messages/translate.js';
import {readGame} from '../../source/storage/games/read-game.js';
import {scratch} from '../support/folders.js';
import {homeIn, resumeIn} from '../support/home.js';
import {arrive, lobbyOf} from '../support/lobby.js';
import {moveBy, placesOf, tallyOf} from '../support/party.js';
import {definitions, playOn, uno} from '../support/tables.js';
import {comeBack, releaseHome} from './release-home.js';

const original = readFileSync('test/saved-games/format-1/uno-unfinished.jsonl', 'utf8');

function restore() {
	vi.restoreAllMocks();
	syncBuiltinESMExports();
}

afterEach(restore);

function oldGame(text = original) {
	const file = join(scratch(), 'game.jsonl');
	writeFileSync(file, text);
	return file;
}

function expectUpgraded(file, {log}) {
	const opened = readGame(file, definitions);
	expect([opened.version, opened.notice, opened.log.length, opened.log.view(0)]).toEqual([
		3,
		undefined,
		log.length,
		log.view(0),
	]);
}

const moveOnce = table => {
	const {length} = table.log;
	return playOn(table, log => log.length > length);
};

test.each([
	['nothing unusual', text => text],
	['a torn last line', text => `${text}{"type":"move","mov`],
	['no final newline', text => text.trimEnd()],
	['only a header, and no newline', text => text.split('\n')[0]],
	['CRLF', text => text.replaceAll('\n', '\r\n')],
	['a byte-order mark', text => `\ufeff${text}`],
])('a format 1 game with %s is left alone until its first new line, and then upgraded', (_title, change) => {
	const [file, home] = [oldGame(change(original)), homeIn()];
	home.resume(file);
	home.leave();
	expect(readFileSync(file, 'utf8')).toBe(change(original));
	const table = resumeIn(home, file);
	for (let count = 0; count < 2; count++) expectUpgraded(file, moveOnce(table));
});

test('through a link, it is the file behind it that is upgraded', () => {
	const [file, link] = [oldGame(), join(scratch(), 'link.jsonl')];
	symlinkSync(file, link);
	expectUpgraded(file, moveOnce(resumeIn(homeIn(), link)));
	expect(lstatSync(link).isSymbolicLink()).toBe(true);
});

test.each(['writeFileSync', 'renameSync'])(
	'if %s fails the old file stays whole, and the next move loses nothing',
	call => {
		const [file, home] = [oldGame(), homeIn()];
		const table = resumeIn(home, file);
		const write = fs.writeFileSync;
		vi.spyOn(fs, call).mockImplementation((draft, content) => {
			if (call === 'writeFileSync') write(draft, content.slice(0, 100));
			throw new Error('no space left on device');
		});
		syncBuiltinESMExports();
		expect(english(moveOnce(table).journal.problem)).toBe('no space left on device');
		restore();
		expect(readFileSync(file, 'utf8')).toBe(original);
		expect(readdirSync(dirname(file)).filter(name => !name.endsWith('.lock'))).toEqual(['game.jsonl']);
		expectUpgraded(file, moveOnce(table));
	},
);

test("the first release's table keeps its seats and tally through restarts before and after its game is upgraded", () => {
	const folder = join(releaseHome(), 'tables');
	for (const [length, version] of [
		[1, 1],
		[2, 3],
	]) {
		const lobby = lobbyOf({folder});
		const all = ['rae', 'sam'].map(name => comeBack(lobby, name));
		expect([all[0].party.table.length, tallyOf(all[0])]).toEqual([length, {games: 1, draws: 0, rae: 1}]);
		expect(readGame(join(folder, 'tictactoe-abkknxgw.jsonl'), definitions).version).toBe(version);
		expect([moveBy(all), lobby.logged]).toEqual([true, []]);
		lobby.close();
	}
});

test('a format 2 home gives its table and its evening', () => {
	const folder = scratch();
	cpSync('test/saved-games/format-2/home', folder, {recursive: true});
	const ann = arrive(lobbyOf({folder: join(folder, 'tables')}), 'ann');
	expect([placesOf(ann), tallyOf(ann), ann.party.table.length]).toEqual([
		{ann: 'seated', cy: 'seated', Robo: 'seated'},
		{games: 1, draws: 0, ann: 1},
		6,
	]);
	expect(moveOnce(ann.table).journal.problem).toBeUndefined();

	vi.spyOn(Date, 'now').mockReturnValue(JSON.parse(readFileSync(join(folder, 'evening.json'), 'utf8')).played);
	const home = homeIn(folder);
	home.setUp(uno);
	expect(tallyOf(home)).toEqual({games: 2, draws: 1, Ann: 1});
});
