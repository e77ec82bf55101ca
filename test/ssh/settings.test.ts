import {existsSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {KEY} from '../support/screen.js';
import {host, newKey, serve, visit} from '../support/ssh.js';

test.each([true, false])("a key's settings outlast the server, if it saves (%s)", async save => {
	const privateKey = newKey();
	const first = await host({open: true, save});
	const screen = await visit(first, 'ann', {privateKey});
	await screen.choose('Settings');
	screen.send(KEY.down, KEY.enter, 'Annie', KEY.enter);
	await screen.sees(/Name +Annie/);
	await screen.choose('Motion');
	await screen.sees(/Annie[\s\S]*Motion +◄ off/);
	await first.close();
	expect(existsSync(join(first.home, 'visitors.json'))).toBe(save);
	if (!save) return;

	const second = await host({open: true, home: first.home});
	const again = await visit(second, 'ann', {privateKey});
	await again.choose('Settings');
	await again.sees(/Annie[\s\S]*Motion +off/);
	await (await visit(second, 'ann')).sees(/Name +ann\b/);
});

test('a server that was started with --no-motion has it off for every visitor, and says so', async () => {
	const screen = await visit(await serve(['--open', '--no-motion']), 'ann');
	await screen.choose('Settings');
	await screen.pointAt('Motion');
	await screen.sees(/Motion[ ◄]+off[\s\S]*The server has set this/);
});

test("a key's avatar outlasts the server", async () => {
	const way = {privateKey: newKey(), code: 'plain'};
	const first = await host({open: true});
	const screen = await visit(first, 'ann', way);
	await screen.sees("Parlor's lobby");
	screen.send('avatar teal penguin\r');
	await screen.sees('ann is the teal penguin.');
	await first.close();
	const again = await visit(await host({open: true, home: first.home}), 'ann', way);
	await again.sees("Parlor's lobby");
	again.send('avatar\r');
	await again.sees('ann is the teal penguin.');
});
