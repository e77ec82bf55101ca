import {pathToFileURL} from 'node:url';
import {expect, test} from 'vitest';
import {loadLanguage} from '../../source/messages/languages.js';
import {FEW_SCREENS} from '../../source/ssh/screens/pool.js';
import {range} from '../../source/utils/lists.js';
import {arrive} from '../support/lobby.js';
import {moveBy} from '../support/party.js';
import {place} from '../support/players.js';
import {KEY} from '../support/screen.js';
import {host, newKey, visit} from '../support/ssh.js';
import {until} from '../support/until.js';
import {openTable} from '../support/visitor.js';

/** A server whose next visitor is drawn on another thread. */
async function crowded(options = {}) {
	const server = await host({open: true, workers: 2, ...options});
	await Promise.all(range(1, FEW_SCREENS).map(number => visit(server, `idler${number}`, {columns: 40, rows: 16})));
	expect(server.screens.threads).toEqual([]);
	return server;
}

test('a screen on another thread plays a game, and gets a fresh one with nothing lost if that thread dies', async () => {
	const server = await crowded();
	const ann = await visit(server, 'ann');
	const [first] = server.screens.threads;
	const bob = arrive(server.lobby, 'bob');
	bob.do({type: 'join', code: await openTable(ann, 'Tic-tac-toe')});
	await ann.sees('2 here');
	ann.send(KEY.enter);
	await ann.sees('Your turn');
	// Typed ahead: each key is for a screen that only the reply to an earlier one brings about.
	ann.send(KEY.up, KEY.left, KEY.enter, 'jó éjt 🦊', KEY.enter);
	await until(
		() => bob.told.includes('jó éjt 🦊'),
		() => ann.text,
	);
	expect(bob.told.slice(-2)).toEqual(['ann marked 0 0', 'jó éjt 🦊']);

	await first.terminate();
	for (const [theirs, ours] of [
		['1 0', [0, 1]],
		['1 1', [0, 2]],
	]) {
		moveBy([bob], theirs);
		await ann.sees('Your turn');
		await place(ann, ours);
	}
	await ann.sees('You win!');
	expect(bob.told.join()).not.toContain('away');
	expect(server.screens.threads).toEqual([expect.toSatisfy(thread => thread !== first)]);
	await ann.pressButton('Replay');
	ann.send(KEY.right, KEY.right, KEY.right);
	await ann.sees('Move 3 of 5');

	ann.send('\x03');
	await ann.closed;
	await ann.until(() => ann.isRestored);
	expect(server.screens.threads).toEqual([]);
});

test('it has its language, its size and its settings, can become line mode, and is restored at a stop', async () => {
	const [server, privateKey, hu] = [await crowded(), newKey(), await loadLanguage('hu')];
	const ann = await visit(server, 'ann', {privateKey});
	await ann.choose('Settings');
	await ann.sees('► Language');
	ann.send(KEY.right, KEY.right, KEY.escape);
	await ann.sees(hu('lobby.enterCode'));
	ann.terminal.resize(30, 10);
	ann.channel.setWindow(10, 30);
	await ann.sees('30 × 10');

	const again = await visit(server, 'ann', {privateKey});
	await again.choose(hu('lobby.lineMode'));
	await again.sees(hu('line.lobbyPrompt').slice(0, 20));
	again.send('tables\r');
	await again.sees(hu('line.noTables'));
	await server.close();
	await ann.until(() => ann.isRestored);
	expect(ann.raw.match(/\?1049l/g)).toHaveLength(1);
});

test('where no thread can start, the main one draws and the log says why', async () => {
	const server = await crowded({screensScript: pathToFileURL('dist/missing.js')});
	await (await visit(server, 'ann')).sees('Lobby');
	await server.says(/a thread that draws screens failed: Cannot find module/);
});
