import {spawnSync} from 'node:child_process';
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, onTestFinished, test} from 'vitest';
import {parsePlayers} from '../../source/table/setup.js';
import {pick, seededRandom} from '../../source/utils/random.js';
import {mountHome} from '../support/app.js';
import {inTerminal, launch} from '../support/command.js';
import {scratch} from '../support/folders.js';
import {homeIn} from '../support/home.js';
import {CLI} from '../support/paths.js';
import {playUno} from '../support/players.js';
import {KEY} from '../support/screen.js';
import {drawnByStockInk} from '../support/stock-ink.js';
import {uno} from '../support/tables.js';

const UNO = ['uno', 'Ann', '--seed', 'test'];

async function opened(args = UNO, options = {}) {
	const screen = launch(args, options);
	await screen.sees('? help');
	return screen;
}

const REPORT =
	'process.on("SIGUSR2",()=>process.stderr.write("\\x1b]0;<"+process.getActiveResourcesInfo().filter(kind=>/Timeout|Immediate/.test(kind)).length+" timers>\\x07"))';

/** Once the deal's motion is over: the command has said, in its window's title, that it has no timer running. */
async function atRest() {
	const env = {NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(REPORT)}`};
	const screen = await opened(UNO, {env});
	await reportsNoTimer(screen);
	return screen;
}

function reportsNoTimer(screen) {
	const {length} = screen.raw;
	return screen.until(() => screen.raw.includes('<0 timers>', length) || screen.child.kill('SIGUSR2'));
}

describe('the terminal is restored', () => {
	/** Runs the command in a shell that compares the terminal's modes before and after. */
	async function between(nodeOptions = '') {
		const script = `before=$(stty -g); sh -c 'echo $$ > "$HOME/pid"; exec "$@"' sh "$@"; status=$?; [ "$before" = "$(stty -g)" ] && echo "same modes, status $status"; cat`;
		const screen = inTerminal('sh', ['-c', script, 'sh', process.execPath, CLI, ...UNO], {
			env: {NODE_OPTIONS: nodeOptions},
		});
		await screen.sees('? help');
		expect(screen.terminal.buffer.active.type).toBe('alternate');
		return Object.assign(screen, {pid: Number(readFileSync(join(screen.home, 'pid'), 'utf8'))});
	}

	test.each([
		['quitting', screen => screen.send('q', KEY.enter)],
		['Ctrl-C', screen => screen.send('\x03')],
		['SIGTERM', screen => process.kill(screen.pid, 'SIGTERM')],
		['SIGHUP', screen => process.kill(screen.pid, 'SIGHUP')],
	])('by %s', async (_title, end) => {
		const screen = await between();
		end(screen);
		await screen.sees('same modes, status 0');
		expect(screen.isRestored).toBe(true);
	});

	test('by a crash, which shows its cause and no stack trace', async () => {
		const screen = await between(
			`--import=data:text/javascript,${encodeURIComponent('process.on("SIGUSR2",()=>{throw Error("boom")})')}`,
		);
		process.kill(screen.pid, 'SIGUSR2');
		expect((await screen.sees('same modes')).trim()).toBe('parlor: boom\nsame modes, status 1');
		expect(screen.isRestored).toBe(true);
	});

	test.each([['--help'], ['--version'], ['uno', '--rules', 'x'], ['resume']])(
		'and %s sets no mode at all',
		async (...args) => {
			const screen = launch(args);
			await screen.until(() => screen.raw.includes('\n'));
			await screen.exited;
			expect(screen.raw).not.toContain('\x1b');
		},
	);
});

test('Ctrl-Z suspends cleanly, and fg repaints at the size that the window has by then', async () => {
	const screen = inTerminal('bash', ['--norc', '-i'], {env: {PS1: 'prompt> '}});
	screen.send(`'${process.execPath}' '${CLI}' ${UNO.join(' ')}\r`);
	await screen.sees('? help');
	screen.send('\x1a');
	await screen.sees(/Stopped[\s\S]*prompt>/);
	expect(screen.terminal.buffer.active.type).toBe('normal');
	screen.resize(100, 30);
	screen.send('fg\r');
	const fresh = await opened(UNO, {columns: 100, rows: 30});
	await screen.until(() => screen.text === fresh.text);
	screen.send('?');
	await screen.sees('Keys');
	screen.send('\x03');
	await screen.sees('prompt>');
});

test('Ctrl-L repaints', async () => {
	const screen = await atRest();
	const {picture} = screen;
	screen.feed('\x1b[5;5Hscribble\x1b[22;1Hand more');
	await screen.sees('scribble');
	screen.send('\x0c');
	await screen.until(() => `${screen.picture}` === `${picture}`);
});

test('after any series of resizes the screen equals a fresh one, and was never cleared', async () => {
	const [screen, fresh] = await Promise.all([opened(), opened(UNO, {columns: 90, rows: 26})]);
	for (const [columns, rows, sign] of [
		[20, 5, 'Parlor needs'],
		[200, 60, '▲▲▲▲▲▲▲▲▲'],
		[40, 16, '* fits'],
	]) {
		screen.resize(columns, rows);
		await screen.sees(sign);
	}
	for (const [columns, rows] of [
		[1, 1],
		[133, 17],
		[41, 50],
		[90, 26],
	])
		screen.resize(columns, rows);
	await screen.until(() => `${screen.picture}` === `${fresh.picture}`);
	expect(screen.raw).not.toMatch(/\[[23]J/);
});

test('a size of 0 × 0 means 80 × 24', async () => {
	const screen = inTerminal('sh', ['-c', 'stty rows 0 cols 0; exec "$@"', 'sh', process.execPath, CLI, ...UNO]);
	const usual = await opened();
	await screen.until(() => screen.text === usual.text);
	expect(screen.text).toContain('? help');
});

test('keys sent in one burst, byte by byte or one by one give the same result', async () => {
	const keys = [
		KEY.down,
		KEY.enter,
		'\x1bOB',
		KEY.tab,
		KEY.enter,
		KEY.enter,
		'Z',
		'o',
		'x',
		'\b',
		'y',
		KEY.backspace,
		'ë',
		'\x1bOM',
		'j',
		' ',
		'k',
		KEY.tab,
		'j',
		'\x1bOA',
		KEY.enter,
		KEY.left,
		KEY.enter,
	];
	const ways = [
		screen => screen.send(...keys, '\x1b[1;5P'),
		async screen => {
			for (const byte of Buffer.from(keys.join(''))) {
				screen.child.write(Buffer.of(byte));
				await new Promise(setImmediate);
			}
		},
		async screen => {
			for (const key of keys) await screen.press(key);
		},
	];
	const texts = await Promise.all(
		ways.map(async send => {
			const screen = await opened([]);
			await send(screen);
			return screen.sees('Zoë marked a2');
		}),
	);
	expect(new Set(texts).size).toBe(1);
});

test('a move of the cursor along the hand writes under 250 bytes', async () => {
	const screen = await atRest();
	for (let card = 0; card < 6; card++) {
		const {length} = screen.raw;
		await screen.moveCursor(KEY.right);
		expect(Buffer.byteLength(screen.raw.slice(length))).toBeLessThan(250);
	}
});

test('no key is lost in a long burst', async () => {
	const screen = await opened(['ttt', 'Ann', 'Bob', '--rule', 'size=7']);
	screen.send(KEY.right.repeat(400), KEY.enter);
	await screen.sees('Ann marked e4');
});

test('a paste fills a name, and never plays, chooses or quits', async () => {
	const paste = text => `\x1b[200~${text}\x1b[201~`;
	const screen = await opened(['ttt']);
	screen.send(
		paste('q'),
		paste('\r\r\x03'),
		KEY.tab,
		KEY.enter,
		KEY.enter,
		paste('Mary\rAnn\r'),
		'!',
		KEY.enter,
		KEY.tab,
		KEY.enter,
	);
	screen.send(paste('\r q\r'), KEY.left, KEY.enter);
	expect(await screen.sees('Mary Ann! marked')).toContain('Mary Ann! marked a2');
});

test('wide names keep the columns aligned', async () => {
	const screen = await opened([
		'uno',
		'山田太郎',
		'🦊 Fox 👩‍👩‍👧',
		'Zoe\u0301',
		'東京都千代田区永田町の山田太郎左衛門之助',
		// The cards that are being dealt would fly over the ring.
		'--no-motion',
	]);
	const sidesOfRing = row =>
		[22, 57].map(column => screen.terminal.buffer.active.getLine(row).getCell(column).getChars()).join('');
	for (let row = 5; row <= 11; row++) expect(sidesOfRing(row), screen.text).toMatch(/^[│▲][│▼]$/);
	expect(screen.lines[10]).toMatch(/Fox.*東京都.*…/);
});

test.each([
	['16 colours', {TERM: 'xterm'}, [], /8;5;/],
	['no colour', {NO_COLOR: '1'}, [], /\[[\d;]*(3|4|9|10)\d[\d;]*m/],
	['ASCII', {}, ['--ascii'], /\P{ASCII}/u],
	['CI=true', {CI: 'true'}, [], /\[[23]J/],
])('%s gives a complete game with a visible cursor', async (_title, env, flags, forbidden) => {
	const screen = await opened([...UNO, '--pace', '0', '--rule', 'hand-size=3', ...flags], {env});
	const look = () => expect(screen.text).toMatch(/▲▲|\^\^|[►>] ?\w+/);
	await playUno([screen], {look});
	expect(screen.raw).not.toMatch(forbidden);
});

test.skipIf(spawnSync('tmux', ['-V']).error)('it plays the same inside tmux', async () => {
	const socket = join(scratch(), 'tmux');
	onTestFinished(() => spawnSync('tmux', ['-S', socket, 'kill-server']));
	const inside = inTerminal('tmux', ['-u', '-f', '/dev/null', '-S', socket, 'new', process.execPath, CLI, ...UNO], {
		rows: 25,
	});
	const outside = await opened();
	await inside.sees('? help');
	for (const screen of [inside, outside]) screen.send(KEY.right, KEY.down);
	await outside.sees(/► .* Draw ◄/);
	await inside.until(() => inside.lines.slice(0, 24).join('\n') === outside.text);
});

test('an idle screen has no timer running, and writes nothing', async () => {
	const screen = await atRest();
	const {length} = screen.raw;
	await reportsNoTimer(screen);
	expect(screen.raw.slice(length).replaceAll('\x1b]0;', '').replaceAll('\x07', '')).toMatch(/^(<0 timers>)+$/);
});

test.each([
	[[]],
	[['uno', 'Ann', 'Bob', 'bot', '--rules', 'party']],
	[['ttt', 'Ann']],
	[['uno']],
	[['replay', 'test/saved-games/format-1/uno-party.jsonl']],
])('random bytes do nothing bad to %j', async args => {
	const random = seededRandom('bytes', ...args);
	const screen = await opened([...args, '--pace', '0']);
	const keys = [...Object.values(KEY), KEY.enter, KEY.enter, ' ', '?', 'z', 'Z', 'd', 'x'].map(key => Buffer.from(key));
	const noise = () =>
		Buffer.from([random() * 256, random() * 256].filter(byte => ![3, 12, 26].includes(Math.floor(byte))));
	screen.child.write(Buffer.concat(Array.from({length: 500}, () => (random() < 0.6 ? pick(keys, random) : noise()))));
	// Ctrl-C would pass the queue. A repaint waits its turn, and wipes the window as quitting does.
	const wipes = () => screen.raw.split('\x1b[24;1H\x1b[2K').length;
	const before = wipes();
	screen.send('\x0c');
	await screen.until(() => wipes() > before);
	// The bytes may have quit, and then Ctrl-C would be a signal to a process that is already ending.
	if (screen.terminal.buffer.active.type === 'alternate') screen.send('\x03');
	expect(await screen.exited).toBe(0);
	await screen.until(() => screen.isRestored);
});

test("the built command, with its stand-ins for parts of Ink, draws what Ink's own renderer does", async () => {
	const names = ['Ann', 'bot', 'bot'];
	const built = await opened(['uno', ...names, '--seed', 'test']);
	const home = homeIn();
	home.start(uno, {players: parsePlayers(names), rules: {}});
	const stock = mountHome(home);
	for (const key of [KEY.right, KEY.down, '?', KEY.enter, KEY.escape]) {
		await stock.press(key);
		built.send(key);
		const expected = await drawnByStockInk(stock.root.current, {columns: 80, rows: 24});
		await built.until(() => `${built.picture}` === `${expected.picture}`);
	}
});
