import {spawnSync} from 'node:child_process';
import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {environment, inTerminal} from '../../test/support/command.js';
import {savedFiles, scratch} from '../../test/support/folders.js';
import {serve, visit} from '../../test/support/ssh.js';
import {BOTS_PLAY_UNO, playTicTacToe, X_WINS} from './games.js';

const CLI = join(process.env.PLATFORMS, 'package/dist/cli.js');
const nodeOf = version => join(process.env.PLATFORMS, `node-${version}/bin/node`);

function run(version, args, {input = '', home = scratch()} = {}) {
	const options = {input, env: environment(home, {TMPDIR: home}), encoding: 'utf8', timeout: 60_000} as const;
	const {status, stdout, stderr} = spawnSync(nodeOf(version), [CLI, ...args], options);
	return {status, stdout, stderr};
}

const hasResult = home => savedFiles(home).some(file => readFileSync(file, 'utf8').includes('"winner"'));
const won = {status: 0, stdout: expect.stringMatching(/wins!\n$/), stderr: ''};

test.each([[['ttt']], [['serve', '--port', '0']]])('Node 18 refuses %j', args => {
	const stderr = expect.stringMatching(/^parlor: Parlor needs Node 20 or later, and this is Node 18\.[\d.]+\n$/);
	expect(run('18', args)).toEqual({status: 1, stdout: '', stderr});
});

describe.each(['20.1', '24'])('Node %s', version => {
	function launch(args) {
		const home = scratch();
		return inTerminal(nodeOf(version), [CLI, ...args], {home, env: {TMPDIR: home}});
	}

	async function expectToQuitCleanly(screen) {
		expect(screen.terminal.buffer.active.type).toBe('alternate');
		screen.send('\x03');
		expect(await screen.exited).toBe(0);
		await screen.until(() => screen.isRestored);
		expect(screen.raw).not.toMatch(/Warning|Error/);
	}

	test('plays in plain mode, and resumes', () => {
		const home = scratch();
		expect(run(version, ['ttt'], {home, input: X_WINS.slice(0, 8)})).toMatchObject({status: 0, stderr: ''});
		expect(run(version, ['resume'], {home, input: X_WINS.slice(8)})).toEqual(won);
		expect(run(version, BOTS_PLAY_UNO, {home})).toEqual(won);
	});

	test('plays tic-tac-toe by keys on the full screen', async () => {
		const screen = launch(['ttt', 'Ann', 'bot', '--pace', '0']);
		await screen.sees('Ann');
		await playTicTacToe(screen, () => hasResult(screen.home));
		await expectToQuitCleanly(screen);
	});

	test('shows bots at UNO on the full screen', async () => {
		const screen = launch(BOTS_PLAY_UNO);
		await screen.until(() => hasResult(screen.home));
		await expectToQuitCleanly(screen);
	});

	test('serves a visitor', async () => {
		// The shell drops the usual Node and command, and runs these with the same arguments.
		const server = await serve(['--open'], {
			through: 'shift 2; TMPDIR="$HOME" exec "$NODE" "$CLI" "$@"',
			env: {NODE: nodeOf(version), CLI},
		});
		await (await visit(server, 'ann')).sees('UNO');
		expect(server.stderr).toBe('');
	});
});

test('Node 24 keeps a compile cache, but with --no-save nothing at all', () => {
	const home = scratch();
	expect(run('24', [...BOTS_PLAY_UNO, '--no-save'], {home})).toEqual(won);
	expect(readdirSync(home)).toEqual([]);
	run('24', ['--version'], {home});
	expect(readdirSync(home)).toEqual(['node-compile-cache']);
});
