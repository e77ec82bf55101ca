import {spawnSync} from 'node:child_process';
import {join} from 'node:path';
import {expect, onTestFinished, test} from 'vitest';
import {environment, launch} from '../support/command.js';
import {scratch} from '../support/folders.js';
import {CLI} from '../support/paths.js';
import {KEY} from '../support/screen.js';
import {until} from '../support/until.js';

const ONE_CARD = ['uno', 'Ann', 'bot', '--rules', 'official', '--rule', 'hand-size=1', '--seed', '3'];

test.each([
	["a round's end", [], /wins? round 1[\s\S]*Enter (deal|ready)/],
	['a result', ['--rule', 'target=0'], /Enter rematch/],
])('a repeated Enter does not dismiss %s', async (_title, more, expected) => {
	const screen = launch([...ONE_CARD, ...more]);
	await screen.sees('Enter play');
	screen.send(KEY.enter, KEY.enter, ' ', KEY.enter);
	await screen.sees(expected);
	screen.send(KEY.enter);
	await screen.sees(/(Round|Game) 2/);
});

test('Alt and Ctrl edit a name, and do nothing elsewhere', async () => {
	const screen = launch(['ttt']);
	await screen.choose('Robo');
	screen.send('\x1bb', '\x1b\x1b[D', '\x1b\x7f', '\x1bq', '\x0b');
	await screen.choose('Rename');
	screen.send('Mary Bob', '\x1b\x7f', 'Ann', '\x01', 'X ', '\x15', '\x05', '!', KEY.enter);
	expect(await screen.sees('Start the game')).toMatch(/ Mary Ann! /);
});

test.skipIf(spawnSync('tmux', ['-V']).error)('without an alternate screen, no hand stays behind', async () => {
	const home = scratch();
	const tmux = (...words) =>
		`${spawnSync('tmux', ['-u', '-f', '/dev/null', '-S', join(home, 'tmux'), ...words], {env: environment(home)}).stdout}`;
	onTestFinished(() => tmux('kill-server'));
	const command = `'${process.execPath}' '${CLI}' uno Ann --seed test; echo ended; cat`;
	tmux('start', ';', 'set', '-gw', 'alternate-screen', 'off', ';', 'new', '-d', '-x', '80', '-y', '24', command);
	const pane = () => tmux('capture-pane', '-p', '-S', '-');
	await until(() => pane().includes('? help'), pane);
	tmux('send-keys', 'C-c');
	await until(() => pane().includes('ended'), pane);
	expect(pane().trim()).toBe('ended');
});
