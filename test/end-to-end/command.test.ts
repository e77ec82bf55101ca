import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {createInterface} from 'node:readline';
import {describe, expect, onTestFinished, test} from 'vitest';
import {parseArguments} from '../../source/command/parsing/arguments.js';
import {IllegalArgumentException} from '../../source/core/errors.js';
import {english} from '../../source/messages/translate.js';
import {pick, seededRandom} from '../../source/utils/random.js';
import {run, start} from '../support/command.js';
import {scratch} from '../support/folders.js';
import {isLongRun} from '../support/long-run.js';
import {definitions} from '../support/tables.js';

const X_WINS = '0 0\n1 0\n1 1\n2 0\n2 2\n';
const parse = line => parseArguments(line.split(' ').filter(Boolean), definitions, '1', english);

describe('the command line', () => {
	test.each([
		['', {kind: 'menu', flags: {plain: false, color: true, save: true}}],
		['--seed 1 --no-color', {kind: 'menu', flags: {seed: '1', color: false}}],
		['ttt', {kind: 'game', game: {id: 'tictactoe'}, players: [], rules: undefined}],
		[
			'--plain uno Ann --pace 5 Bob --no-save',
			{players: [{name: 'Ann'}, {name: 'Bob'}], flags: {plain: true, pace: 5, save: false}},
		],
		[
			'uno --rule hand-size=5 --rules party --rule seven-zero=off',
			{rules: {handSize: 5, sevenZero: false, stacking: 'mixed'}},
		],
		['tictactoe --rule size=9 --rule line=5', {rules: {size: 9, line: 5}}],
		['resume abc', {kind: 'resume', reference: 'abc'}],
		['serve', {kind: 'serve', listen: {port: 2222, maxConnections: 200, maxPerAddress: 32}}],
		['host --port 0 --open', {kind: 'host', listen: {port: 0, open: true}}],
	])('parlor %s', (line, request) => {
		expect(parse(line)).toMatchObject(request);
	});

	test.each([
		['unno', 'Did you mean uno?'],
		['help unno', 'Did you mean uno?'],
		['serve --host \t', 'Use an address'],
		['uno --sed 1', 'Did you mean --seed?'],
		['--bogus', "Unknown option '--bogus'"],
		['uno --seed', 'argument missing'],
		['uno --pace fast', 'whole number'],
		['uno --rules pro', 'simple, official, party, no-mercy or flip'],
		['uno --rules constructor', 'simple, official, party, no-mercy or flip'],
		['uno --rule speed=on', 'hand-size, opening, draw'],
		['uno --rule stacking=all', 'off, same, mixed or higher'],
		['uno --rule call-uno=true', 'off or on'],
		['uno --rule target', 'write target=VALUE'],
		['uno --rule hand-size=0', 'from 1 to 15'],
		['uno a b c d e f --rule hand-size=13', 'hand size of 1 to 12'],
		['uno a b c d e f g h i j k', '2 to 10 players'],
		['uno Ann bot:expert', 'easy, normal or hard'],
		['uno Ann ann', 'is taken'],
		['ttt a b c', 'takes 2 players'],
		['ttt --rules party', 'Use classic or five-in-a-row'],
		['ttt --rule line=4', "doesn't fit"],
		['games extra', 'Too many arguments'],
		['serve --port 70000', '0 to 65535'],
		['serve --open --authorized-keys f', 'cannot be used with'],
	])('parlor %s is a wrong call', (line, reason) => {
		expect(() => parse(line)).toThrow(IllegalArgumentException);
		expect(() => parse(line)).toThrow(reason);
	});

	test('a wrong call exits 2 and any other failure 1, each with one line that holds no escape code', () => {
		expect(run(['--\x1b[2J'])).toMatchObject({
			status: 2,
			stdout: '',
			stderr: expect.stringMatching(/^parlor: [ -~]+\n$/),
		});
		expect(run(['resume'])).toMatchObject({
			status: 1,
			stderr: expect.stringMatching(/^parlor: There is no unfinished game.+\n$/),
		});
		expect(run(['replay', 'no\x1bpe'])).toMatchObject({
			status: 1,
			stderr: expect.stringContaining('no saved game or file "no?pe"'),
		});
	});

	test("the help shows examples and a game's rules, and the version is the package's", () => {
		expect(run(['--help'])).toMatchObject({
			status: 0,
			stdout: expect.stringMatching(/UNO, Tic-tac-toe and Ultimate[\s\S]*tictactoe\|ttt[\s\S]*serve[\s\S]*Examples:/),
		});
		expect(run(['uno', '--help']).stdout).toMatch(
			/--seed[\s\S]*party[\s\S]*take-four +free, challenge or strict[\s\S]*Examples:/,
		);
		expect(run(['--version']).lastLine).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
	});
});

describe('plain mode', () => {
	test('plays tic-tac-toe from a pipe, and with --no-save writes nothing', () => {
		const home = scratch();
		const {status, stdout, lastLine} = run(['tictactoe', '--no-save'], {home, input: X_WINS});
		expect([status, lastLine, stdout.includes('\x1b'), readdirSync(home)]).toEqual([0, 'x wins!', false, []]);
	});

	test('reads lines as people type them, and explains those that make no sense', () => {
		const input = `\ufeff(0, 0)\r\n\r\n0 0\n${'1'.repeat(5000)}\nwhat\x1b[2J\n 1;0 \nLOOK\nhelp\ntip\n1,1\n2\t0\n2 2`;
		const {stdout, lastLine} = run(['ttt', 'Ann', 'Bob'], {input});
		expect(stdout).toMatch(
			/already occupied[\s\S]*over 1,000 characters[\s\S]*"what\?\[2J" is not a position[\s\S]*Ann \(x\) has marked 0 0[\s\S]*Type look[\s\S]*Tip: \d \d/,
		);
		expect(lastLine).toBe('Ann wins!');
	});

	test('takes short commands, and a call with its card', () => {
		const args = ['uno', 'Ann', 'Bob', '--rules', 'party', '--rule', 'hand-size=2', '--seed', '5', '--no-save'];
		const {stdout, status} = run(args, {input: 'Hand\nuno 1\nq\nd\n'});
		expect(stdout).toMatch(/Ann's cards:[\s\S]*Ann's cards:[\s\S]*Ann called UNO!\nAnn played/);
		expect([status, /Bob drew|input ended/.test(stdout)]).toEqual([0, false]);
	});

	test('--ascii leaves nothing else, while the locale does not touch what goes down a pipe', () => {
		const args = ['ttt', 'Zoë', 'Bob', '--rule', 'size=4'];
		expect(run([...args, '--ascii']).stdout).toMatch(/^Tic-tac-toe, 4 x 4, 4 in a row: Zoe, Bob\.[ -~\n]+$/);
		expect(run(args, {env: {LANG: 'C'}}).stdout).toContain("Zoë's turn (x).");
	});

	test('asks for the game and the names', () => {
		const {stdout} = run([], {input: '7\n1\nAnn, ann\nMary Ann, bot:easy\nquit\n'});
		expect(stdout).toMatch(/1: UNO[\s\S]*not on the menu[\s\S]*Who plays[\s\S]*is taken[\s\S]*Mary Ann's cards:/);
	});

	test.each(['simple', 'official', 'party'])(
		'a game of %s UNO is played to its end, the same for the same seed',
		preset => {
			const input = '1\nr\nRobo\n2\n3\n4\n5\n6\n\n'.repeat(1500);
			const rules = ['--rules', preset, ...(preset === 'official' && !isLongRun ? ['--rule', 'target=200'] : [])];
			const play = () => run(['uno', 'Ann', 'bot', 'bot:easy', ...rules, '--seed', 's', '--no-save'], {input});
			const {stdout, lastLine} = play();
			expect(lastLine).toMatch(/^\w+ wins!$/);
			expect(stdout).not.toContain("Robo's cards");
			expect(play().stdout).toBe(stdout);
		},
	);

	test('says how to resume when the input ends, and undo and redo survive that', () => {
		const home = scratch();
		const first = run(['ttt'], {home, input: 'undo\n0 0\n1 0\nundo\n'});
		expect(first.stdout).toMatch(/nothing to undo[\s\S]*o's move was undone[\s\S]*The input ended/);
		const id = /parlor resume (\S+)$/.exec(first.lastLine)[1];
		expect(JSON.parse(run(['games', '--json'], {home}).stdout)).toMatchObject([
			{id, game: 'tictactoe', players: ['x', 'o'], moves: 1, finished: false, winner: null, practice: false},
		]);
		expect(run(['resume', id], {home, input: 'redo\n1 1\n2 0\n2 2\n'})).toMatchObject({status: 0, lastLine: 'x wins!'});
		expect(run(['games'], {home}).lastLine).toMatch(/ 5 +x won +x, o$/);
		expect(run(['replay'], {home}).stdout).toMatch(
			/x marked 0 0\.\no marked 1 0\.\nMove 2 was a mistake: o threw away a draw\. Better was 1 1\.\nx marked[\s\S]*x wins!\n$/,
		);
		expect(run(['review'], {home}).stdout).toMatch(/by x\.[\s\S]*Move 2: o chose 1 0 and threw away a draw/);
		expect(run(['resume', '--from', '4'], {home, input: '2 2\n'}).lastLine).toBe('x wins!');
		expect(run(['games'], {home}).stdout).toMatch(/x won \(practice\) +x, o\n.* x won +x, o\n$/);
	});

	test('a saved game whose names look alike still opens and plays', () => {
		const home = scratch();
		run(['ttt', 'Ann', 'Bob'], {home, input: 'a1\n'});
		const file = `${home}/games/${readdirSync(`${home}/games`).find(name => name.endsWith('.jsonl'))}`;
		writeFileSync(file, readFileSync(file, 'utf8').replace('"Bob"', '"Ann\u200B"'));
		expect(run(['resume'], {home, input: 'b1\na2\nb2\nc3\nb3\n'}).lastLine).toBe('Ann\u200B wins!');
	});

	test('a closed output pipe ends it quietly', async () => {
		const game = start(['uno', 'bot', 'bot', '--rules', 'official', '--rule', 'target=10000']);
		await game.says(/played/);
		game.child.stdout.destroy();
		expect([await game.exited, game.stderr]).toEqual([0, '']);
	});

	test.each([
		['uno', 'A', 'B', 'bot', '--rules', 'party', '--rule', 'target=10000'],
		['ttt', '--rule', 'size=9'],
	])('random lines never crash or hang %s', (...args) => {
		const random = seededRandom('lines');
		const words = [
			'',
			'1',
			'2',
			'3',
			'8',
			'0',
			'-1',
			'r',
			'red',
			'wild',
			'+4',
			'swap',
			'uno',
			'catch',
			'undo',
			'redo',
			'look',
			'A',
			'cancel',
			'(',
			',',
			'\0',
			'\x1b[A',
			'🦊',
			'%s',
			'__proto__',
		];
		const line = () => Array.from({length: 1 + random() * 2.5}, () => pick(words, random)).join(' ');
		const noise = Buffer.from(Array.from({length: 3000}, () => random() * 256));
		const {status, stdout, stderr} = run(args, {
			input: Buffer.concat([Buffer.from(Array.from({length: isLongRun ? 3000 : 600}, line).join('\n')), noise]),
		});
		expect([status, stderr, /[^\n\P{Cc}]/u.test(stdout)]).toEqual([0, '', false]);
	});
});

const examples = [...readFileSync('docs/library.md', 'utf8').matchAll(/```js\n([\s\S]*?)```/g)].map(match => match[1]);

test.runIf(isLongRun).each(examples.map((example, index) => [index + 1, example]))(
	"the manual's library example %i runs, and lets the process end while its input is still open",
	async (_number, example) => {
		const child = spawn(process.execPath, ['--input-type=module', '-e', example]);
		onTestFinished(() => child.kill());
		const printed = [];
		createInterface(child.stdout).on('line', line => {
			printed.push(line);
			if (line.startsWith('Name a colour')) child.stdin.write('red\n');
			else if (line.includes("'s turn.")) child.stdin.write(`${/that fit: (\d+)/.exec(line)?.[1] ?? ''}\n`);
		});
		expect(await once(child, 'close')).toEqual([0, null]);
		expect(printed.at(-1)).toMatch(/^Well played|^\[ \d+, \d+ \]$|\|/);
	},
);
