import fs, {rmSync, writeFileSync} from 'node:fs';
import {syncBuiltinESMExports} from 'node:module';
import {join} from 'node:path';
import {afterEach, expect, test, vi} from 'vitest';
import {readGame} from '../../source/storage/games/read-game.js';
import {savedFiles, scratch} from '../support/folders.js';
import {homeIn, startIn} from '../support/home.js';
import {definitions, playOn, uno} from '../support/tables.js';

function fillDisk() {
	vi.spyOn(fs, 'writeSync').mockImplementation(() => {
		throw new Error('no space left on device');
	});
	syncBuiltinESMExports();
}

function restore() {
	vi.restoreAllMocks();
	syncBuiltinESMExports();
}

afterEach(restore);

test.each([
	['full', fillDisk, restore],
	['unwritable', folder => writeFileSync(folder, ''), folder => rmSync(folder)],
])('while the disk is %s a move costs the same however many are waiting, and none is lost', (_title, spoil, mend) => {
	const home = scratch();
	spoil(join(home, 'games'));
	const table = startIn(homeIn(home), uno, {players: [{name: 'Ann'}, {name: 'Bob'}], rules: {target: 10_000}});
	const spies = ['from', 'concat'].map(name => vi.spyOn(Buffer, name));
	const bytesHandledUntil = moves => {
		playOn(table, log => log.length === moves);
		return spies.flatMap(({mock}) => mock.results).reduce((sum, {value}) => sum + value.length, 0);
	};
	const first = bytesHandledUntil(200);
	expect((bytesHandledUntil(400) - first) / first).toBeLessThan(1.5);
	expect(table.journal.problem).toBeDefined();

	mend(join(home, 'games'));
	playOn(table, log => log.length === 401);
	expect(readGame(savedFiles(home)[0], definitions).log.view(0)).toEqual(table.log.view(0));
});
