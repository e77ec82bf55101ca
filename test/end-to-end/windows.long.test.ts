// What Windows does differently, acted out on any system. `.ci/check-platforms` runs Windows' own Node.

import {linkSync, readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {listenError} from '../../source/ssh/listen-errors.js';
import {launch, run, start} from '../support/command.js';
import {savedFiles, scratch} from '../support/folders.js';
import {preloading} from '../support/preload.js';
import {serve} from '../support/ssh.js';
import {until} from '../support/until.js';
import {isWgl4} from '../support/wgl4.js';

const X_WINS = '0 0\n1 0\n1 1\n2 0\n2 2\n';
const onWindows = preloading(`Object.defineProperty(process, 'platform', {value: 'win32'})`);

describe('a file that another program holds', () => {
	/** Each of these calls fails so many times, on each file that it is given, before it works. */
	const holding = (calls, code, times, ending = '') =>
		preloading(`import fs from 'node:fs';
			import {syncBuiltinESMExports} from 'node:module';
			for (const call of ${JSON.stringify(calls)}) {
				const [real, failures] = [fs[call], new Map()];
				fs[call] = (file, ...rest) => {
					const count = failures.get(file) ?? 0;
					const isHeld = String(file).endsWith('${ending}') && fs.existsSync(file) && count < ${times};
					failures.set(file, isHeld ? count + 1 : 0);
					if (isHeld) throw Object.assign(new Error('held'), {code: '${code}'});
					return real(file, ...rest);
				};
			}
			syncBuiltinESMExports();`);

	test.each(['EPERM', 'EBUSY', 'EACCES'])('is replaced and deleted once it is free, after %s', code => {
		const home = scratch();
		run(['ttt'], {home, input: X_WINS, env: holding(['renameSync', 'unlinkSync'], code, 2)});
		expect(JSON.parse(readFileSync(join(home, 'evening.json'), 'utf8')).evening.games).toBe(1);
		expect(readdirSync(home)).toContain('settings.json');
		expect(readdirSync(home, {recursive: true}).filter(name => /\.(lock|new)$/.test(name))).toEqual([]);
	});

	test('is read once it is free', () => {
		const home = scratch();
		run(['ttt'], {home, input: '0 0\n'});
		const [file] = savedFiles(home);
		expect(run(['replay', file], {home, env: holding(['openSync'], 'EBUSY', 2, '.jsonl')})).toMatchObject({
			status: 0,
			stdout: expect.stringContaining('x marked'),
		});
	});

	test('for ever stops no game', () => {
		const env = holding(['renameSync'], 'EPERM', Number.POSITIVE_INFINITY);
		expect(run(['ttt'], {input: X_WINS, env})).toMatchObject({status: 0, lastLine: 'x wins!'});
	});
});

test('a game is locked under a hard link in another folder too, whichever name is opened first', async () => {
	const home = scratch();
	run(['ttt'], {home, input: '0 0\n'});
	const names = [savedFiles(home)[0], join(scratch(), 'link.jsonl')];
	linkSync(...names);
	for (const [first, second] of [names, names.toReversed()]) {
		const holder = start(['resume', first], {home});
		await holder.says(/turn/);
		expect(run(['resume', second], {home}).stderr).toContain('open in another Parlor');
		holder.child.stdin.end();
		await holder.exited;
	}
});

describe('Ctrl-Break', () => {
	// Only Windows can send it. Like the real one, this kills a process that does not listen for it.
	const env = preloading(`process.on('SIGUSR2', () => process.emit('SIGBREAK', 'SIGBREAK') || process.exit(149))`);

	test('restores the terminal', async () => {
		const screen = launch(['ttt', 'Ann', 'Bob'], {env});
		await screen.sees('Ann');
		screen.child.kill('SIGUSR2');
		expect(await screen.exited).toBe(0);
		await screen.until(() => screen.isRestored);
	});

	test('says how to go on in plain mode', async () => {
		const game = start(['ttt'], {env});
		game.child.stdin.write('0 0\n');
		await game.says(/x marked/);
		game.child.kill('SIGUSR2');
		expect([await game.exited, game.stdout]).toEqual([0, expect.stringContaining('parlor resume')]);
	});

	test('stops a server, which lets its home go', async () => {
		const server = await serve(['--open'], {env});
		server.child.kill('SIGUSR2');
		expect(await server.exited).toBe(0);
		expect(readdirSync(server.home).filter(name => name.endsWith('.lock'))).toEqual([]);
	});

	test('is heard wherever Ctrl-C is, since one file listens for both', () => {
		const files = readdirSync('source', {recursive: true}).filter(file => /\.tsx?$/.test(file));
		expect(files.filter(file => readFileSync(join('source', file), 'utf8').includes("'SIGINT'"))).toEqual([
			'terminal/signals.ts',
		]);
	});
});

test.each([['uno'], ['ttt'], ['ultimate']])('the classic console is sent only glyphs that it has: %s', async game => {
	const foreignGlyphs = async env => {
		const screen = launch([game, 'Ann', 'bot', '--seed', 'glyphs', '--no-motion'], {env: {...onWindows, ...env}});
		await screen.sees('Ann');
		return [...screen.lines.join('')].filter(glyph => !isWgl4(glyph));
	};
	expect(await foreignGlyphs({})).toEqual([]);
	expect(await foreignGlyphs({WT_SESSION: 'id'})).not.toEqual([]);
});

describe('Git Bash without a console', () => {
	const env = {...onWindows, TERM_PROGRAM: 'mintty'};

	test('gets one hint, on the standard error', async () => {
		const game = start(['ttt'], {env});
		await until(() => game.stderr);
		game.child.stdin.end(X_WINS);
		expect(await game.exited).toBe(0);
		expect(game.stderr).toMatch(/^This Git Bash has no console.*winpty.*\n$/);
		expect(game.stdout).toMatch(/x wins!\n$/);
	});

	test('gets none when a script pipes the moves', () => {
		expect(run(['ttt'], {env, input: X_WINS})).toMatchObject({stderr: '', lastLine: 'x wins!'});
	});

	// The process ends of itself after the time for a hint, on the same clock.
	const quittingLater = `process.stdin.once('resume', () => setTimeout(() => process.exit(), 600))`;
	const waiting = more => ({
		...env,
		NODE_OPTIONS: `${env.NODE_OPTIONS} ${preloading(quittingLater).NODE_OPTIONS}`,
		...more,
	});

	test.each([
		['nothing else is given', [], {env: waiting()}, true],
		['--plain is given', ['--plain'], {env: waiting()}, false],
		['the terminal is another', [], {env: waiting({TERM_PROGRAM: ''})}, false],
		['the output goes to a file', [], {env: waiting(), through: 'exec "$@" > "$HOME/out"'}, false],
	])('with a silent input, when %s', async (_title, flags, options, isHinted) => {
		const game = start(['ttt', ...flags], options);
		expect([await game.exited, game.stderr !== '']).toEqual([0, isHinted]);
	});
});

test.each([
	['linux', 22, 'Choose one above 1023 with --port.'],
	['linux', 2222, 'Choose another with --port.'],
	['win32', 2222, 'reserved by Windows. Choose one far from it with --port.'],
	['win32', 22, 'reserved by Windows. Choose one far from it with --port.'],
])('on %s, the advice for a refused port %i', (platform, port, advice) => {
	const error = Object.assign(new Error('permission denied'), {code: 'EACCES'});
	expect(listenError(error, '127.0.0.1', port, platform).message).toContain(advice);
});
