import {join} from 'node:path';
import {MessageChannel, Worker} from 'node:worker_threads';
import {build} from 'esbuild';
import {expect, onTestFinished, test} from 'vitest';
import {bundleOptions} from '../../scripts/bundle.js';
import {serveOverPort} from '../../source/client/port.js';
import {scratch} from '../support/folders.js';
import {arrive, lobbyOf} from '../support/lobby.js';
import {moveBy} from '../support/party.js';
import {place} from '../support/players.js';
import {KEY, Screen} from '../support/screen.js';
import {until} from '../support/until.js';

test('a full screen in a worker thread plays against a party on the main one', async () => {
	const outfile = join(scratch(), 'screen.mjs');
	await build({...bundleOptions(), entryPoints: ['test/support/screen-worker.tsx'], jsx: 'automatic', outfile});
	const lobby = lobbyOf();
	const [ann, bob] = [arrive(lobby, 'ann'), arrive(lobby, 'bob')];
	const {port1, port2: port} = new MessageChannel();
	const worker = new Worker(outfile, {
		workerData: {port, first: serveOverPort(ann.client, port1)},
		transferList: [port],
	});
	onTestFinished(() => worker.terminate());
	const screen = new Screen(keys => worker.postMessage(keys));
	worker.on('message', frame => screen.feed(frame));

	await screen.choose('New Tic-tac-toe table');
	await screen.sees('Friends join');
	bob.do({type: 'join', code: ann.party.code});
	await screen.sees('2 here');
	// Typed ahead: each key is for a screen that only the reply to an earlier one brings about.
	screen.send(KEY.enter, KEY.up, KEY.left, KEY.enter, 'well then', KEY.enter);
	await until(
		() => bob.told.includes('well then'),
		() => screen.text,
	);
	expect(bob.told.slice(-2)).toEqual(['ann marked 0 0', 'well then']);

	for (const [theirs, ours] of [
		['1 0', [0, 1]],
		['1 1', [0, 2]],
	]) {
		moveBy([bob], theirs);
		await screen.sees('Your turn');
		await place(screen, ours);
	}
	await screen.sees('You win!');
	await screen.pressButton('Replay');
	screen.send(KEY.right, KEY.right, KEY.right);
	await screen.sees('Move 3 of 5');
});
