import {spawnSync} from 'node:child_process';
import {appendFileSync, readFileSync, renameSync, utimesSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {expect, test} from 'vitest';
import {storyOf} from '../../source/plain/replay.js';
import {readGame} from '../../source/storage/games/read-game.js';
import {taleOf} from '../../source/table/moment.js';
import {QUESTIONS} from '../../source/terminal/input/answers.js';
import {seededRandom} from '../../source/utils/random.js';
import {launch, run, start} from '../support/command.js';
import {savedFiles, scratch} from '../support/folders.js';
import {place} from '../support/players.js';
import {definitions} from '../support/tables.js';
import {until} from '../support/until.js';
import {said, textsOf} from '../support/words.js';

const storyIn = log => storyOf(log.setup.game, taleOf(log)).map(said);
const movesIn = lines => lines.filter(line => / (played|drew|passed)\b/.test(line));

test('a game that is killed at random moments resumes with every move that had been shown', async () => {
	const home = scratch();
	const random = seededRandom('kills');
	for (let kill = 0; kill < 6; kill++) {
		const before = kill === 0 ? undefined : readGame(savedFiles(home)[0], definitions).log;
		const game = start(
			before ? ['resume'] : ['uno', 'bot', 'bot', 'bot', '--rules', 'official', '--rule', 'target=10000'],
			{home},
		);
		const wanted = 300 + random() * 5000;
		await until(
			() => game.stdout.length > wanted,
			() => game.stderr,
		);
		game.child.kill('SIGKILL');
		await game.exited;

		const shown = movesIn(game.stdout.split('\n').slice(0, -1));
		const kept = movesIn(storyIn(readGame(savedFiles(home)[0], definitions).log));
		// A resumed game begins by telling its last move again.
		const earlier = before ? movesIn(storyIn(before)).length - movesIn(textsOf(before.tell(before.length))).length : 0;
		expect(kept.slice(earlier, earlier + shown.length)).toEqual(shown);
	}
});

test.each(['SIGKILL', 'SIGHUP'])(
	'after %s in the full screen, resume continues from the last move shown',
	async signal => {
		const first = launch(['ttt', 'Ann', 'Bob']);
		await first.sees("Ann's turn");
		await place(first, [1, 1]);
		await place(first, [1, 0]);
		await first.sees('Bob marked b1');
		first.child.kill(signal);
		await first.exited;
		expect(await launch(['resume'], {home: first.home}).sees('? help')).toMatch(/Bob marked b1[\s\S]*Ann's turn/);
	},
);

test('a second process is refused while the first lives, and not once it is dead', async () => {
	const home = scratch();
	const first = start(['ttt'], {home});
	first.child.stdin.write('0 0\n');
	await first.says(/x marked/);
	expect(run(['resume'], {home})).toMatchObject({
		status: 1,
		stderr: expect.stringContaining(`open in another Parlor (process ${first.child.pid})`),
	});
	first.child.kill('SIGKILL');
	await first.exited;

	const rivals = [0, 1, 2].map(() => start(['resume'], {home}));
	await until(() => rivals.every(rival => rival.stdout.includes('turn') || rival.stderr !== ''));
	expect(rivals.filter(rival => rival.stderr === '').length).toBeLessThanOrEqual(1);
	for (const rival of rivals) rival.child.stdin.end();
	await Promise.all(rivals.map(rival => rival.exited));
	expect(run(['resume'], {home, input: '1 1\n'}).stdout).toContain('o marked 1 1');
});

test('a torn last line gets a notice, and damage elsewhere a refusal, while other games still list', () => {
	const home = scratch();
	run(['ttt'], {home, input: '0 0\n1 1\n'});
	const [file] = savedFiles(home);
	appendFileSync(file, '{"type":"mo');
	expect(run(['resume'], {home, input: '2 2\n'}).stdout).toMatch(/cut short[\s\S]*x marked 2 2/);

	writeFileSync(join(dirname(file), 'other.jsonl'), readFileSync(file));
	appendFileSync(file, 'oops\n');
	expect(run(['resume', file], {home})).toMatchObject({
		status: 1,
		stderr: `parlor: Can't open ${file}, line 5: The line is damaged: it is not JSON.\n`,
	});
	const listed = run(['games', '--json'], {home});
	expect([listed.status, JSON.parse(listed.stdout).map(({id}) => id), listed.stderr]).toEqual([
		0,
		['other'],
		expect.stringContaining('line 5'),
	]);
	utimesSync(join(dirname(file), 'other.jsonl'), 1, 1);
	for (const command of ['resume', 'replay']) {
		expect(run([command], {home}).stdout).toMatch(/^This is an older game: tictactoe-\w+ can't be opened/);
	}
});

test("escape codes in a file's names never reach the terminal", async () => {
	const home = scratch();
	run(['ttt', 'Ann', 'Bob'], {home, input: '0 0\n'});
	const [file] = savedFiles(home);
	writeFileSync(file, readFileSync(file, 'utf8').replace('"Ann"', JSON.stringify('\x1b]0;x\x07\x9b2J\u202e')));
	renameSync(file, join(dirname(file), '\x1b[31m\x9b.jsonl'));
	for (const args of [['games'], ['games', '--json'], ['replay'], ['resume']]) {
		const {status, stdout} = run(args, {home});
		expect([status, /[^\n\P{Cc}]|\u202e/u.test(stdout)], stdout).toEqual([0, false]);
	}
	const screen = launch(['resume'], {home});
	await screen.sees('?]0;x??2J? marked a1');
	expect(screen.raw.replace(QUESTIONS, '')).not.toContain('\x1b]');
});

// The limit on a file's size fails a write half-way, as a full disk does, and holds for root too.
test.skipIf(spawnSync('prlimit', ['--version']).error)(
	'when the disk is full play goes on and says so, and once there is room nothing is missing',
	async () => {
		const home = scratch();
		const game = start(['ttt'], {home, through: 'exec prlimit --fsize=400:unlimited "$@"'});
		game.child.stdin.write('0 0\n1 0\n1 1\n');
		await game.says(/not saved: file too large[\s\S]*x marked 1 1/);
		spawnSync('prlimit', ['--pid', `${game.child.pid}`, '--fsize=unlimited']);
		game.child.stdin.end('2 0\n');
		expect(await game.exited).toBe(0);
		const {log, notice} = readGame(savedFiles(home)[0], definitions);
		expect([log.length, notice]).toEqual([4, undefined]);
	},
);
