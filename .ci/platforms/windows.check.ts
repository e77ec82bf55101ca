import {readdirSync, readFileSync} from 'node:fs';
import {basename, join} from 'node:path';
import {expect, test} from 'vitest';
import {savedFiles} from '../../test/support/folders.js';
import {preloading} from '../../test/support/preload.js';
import {visit} from '../../test/support/ssh.js';
import {BOTS_PLAY_UNO, X_WINS} from './games.js';
import {newHome, runOnWindows, startOnWindows} from './wine.js';

const won = {status: 0, stdout: expect.stringMatching(/wins!\n$/), stderr: ''};
const leftovers = home => readdirSync(home, {recursive: true}).filter(name => /\.(lock|new)$/.test(name));

test('a game is saved and resumed in plain mode, with lines that end in CR LF', async () => {
	const home = newHome();
	const moves = X_WINS.replaceAll('\n', '\r\n');
	expect(await runOnWindows(['ttt'], {home, input: moves.slice(0, 10)})).toMatchObject({status: 0, stderr: ''});
	expect(await runOnWindows(['resume'], {home, input: moves.slice(10)})).toEqual(won);
	expect(await runOnWindows(BOTS_PLAY_UNO, {home})).toEqual(won);
	const listed = JSON.parse((await runOnWindows(['games', '--json'], {home})).stdout);
	expect(listed).toMatchObject([0, 1].map(() => ({finished: true, file: expect.stringMatching(/^C:\\/)})));
	expect(leftovers(home)).toEqual([]);
});

test('the evening is saved though its file is held open at first', async () => {
	const home = newHome();
	const evening = () => readFileSync(join(home, 'evening.json'), 'utf8');
	await runOnWindows(['ttt', 'Ann', 'Bob'], {home, input: X_WINS});
	// Like a scanner, this has the file open. It lets go once Windows has refused to replace it.
	const env = preloading(`import fs from "node:fs";
		import {syncBuiltinESMExports} from "node:module";
		const held = fs.openSync(process.env.PARLOR_HOME + "/evening.json");
		const {renameSync} = fs;
		fs.renameSync = (...names) => {
			try {
				renameSync(...names);
			} catch (error) {
				console.error(error.code);
				fs.closeSync(held);
				throw error;
			}
		};
		syncBuiltinESMExports();`);
	expect(await runOnWindows(['ttt', 'Cleo', 'Dan'], {home, input: X_WINS, env})).toEqual({...won, stderr: 'EPERM\n'});
	expect(evening()).toContain('Cleo');
	expect(leftovers(home)).toEqual([]);
});

test('a game is locked in any letter case, until its process dies', async () => {
	const home = newHome();
	const first = startOnWindows(['uno', 'bot', 'bot', '--rules', 'official', '--pace', '500'], {home});
	// The file is made with the first move, and a +2 as the first card makes somebody draw before that.
	await first.says(/ played /);
	const id = basename(savedFiles(home)[0], '.jsonl');
	for (const spelling of [id, id.toUpperCase()]) {
		const stderr = expect.stringContaining('open in another Parlor');
		expect(await runOnWindows(['resume', spelling], {home})).toMatchObject({status: 1, stderr});
	}
	await first.kill();
	expect(await runOnWindows(['resume', id.toUpperCase()], {home})).toEqual(won);
	expect(leftovers(home)).toEqual([]);
});

test('the SSH server draws for a visitor, takes keys, and keeps a second server out of its home', async () => {
	const home = newHome();
	const serve = ['serve', '--host', '127.0.0.1', '--port', '0', '--open'];
	const [, port] = await startOnWindows(serve, {home}).says(/ssh -p (\d+)/);
	const ann = await visit({port: Number(port)}, 'ann');
	await ann.sees('UNO');
	await ann.press('\x1b[B');
	const stderr = expect.stringContaining('Another server');
	expect(await runOnWindows(serve, {home})).toMatchObject({status: 1, stderr});
});
