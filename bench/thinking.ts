import {execFileSync} from 'node:child_process';
import {monitorEventLoopDelay} from 'node:perf_hooks';
import {setTimeout} from 'node:timers/promises';
import {perform} from '../source/games/tic-tac-toe/move.js';
import {Game, TicTacToe, ticTacToeBot, unoBot, unoPresets} from '../source/index.js';
import {KEY} from '../test/support/screen.js';
import {CLI, Program, scratch} from './program.js';
import {releaseCli} from './release.js';
import {median, ms, percentile, progress, row} from './report.js';

const RUNS = 16;
const KEYS_A_RUN = 50;

type Case = [label: string, run: (seed: number) => Promise<number[]>];

const IDLE = 'nobody thinks';

const tables: Record<string, string> = {
	[IDLE]: 'uno Ann Bob',
	'2 hard bots play UNO': 'uno bot:hard bot:hard --rules official --rule target=10000',
	'10 hard bots play party UNO': `uno ${'bot:hard '.repeat(10)}--rules party --rule target=10000`,
	'2 hard bots play 9 x 9': 'ttt bot:hard bot:hard --rule size=9',
};

/** A short run of keys, since a game of tic-tac-toe or a review lasts only a few seconds. */
async function timeKeys(program: Program, timeKey: () => Promise<number>): Promise<number[]> {
	const times: number[] = [];
	while (times.length < KEYS_A_RUN) {
		await setTimeout(10);
		times.push(await timeKey());
	}
	await program.stop();
	return times;
}

/** In the game's menu, behind which the bots think without a pause. Nothing else paints there. */
async function inMenu(cli: string, words: string, seed: number): Promise<number[]> {
	const program = new Program([cli, ...words.split(' '), '--pace', '0', '--seed', `${seed}`]);
	await program.screen.sees('help');
	program.screen.send(KEY.escape);
	await program.screen.sees('Continue');
	return timeKeys(program, () => program.timeKey(KEY.down));
}

/** Stepping through a review of a long game, while that is being worked out or once it is whole. */
async function inReview(home: string, isWhole: boolean): Promise<number[]> {
	const program = new Program([CLI, 'review'], {home});
	await program.screen.sees(isWhole ? /made \w+ mistake/ : 'help');
	const {screen} = program;
	// The review's progress paints too.
	const moveShown = (): string | undefined => /(before )?move \d+/.exec(screen.rows(0, 1))?.[0];
	const timeStep = async (): Promise<number> => {
		const [start, before] = [performance.now(), moveShown()];
		let end: number | undefined;
		screen.onOutput = () => {
			if (moveShown() !== before) end ??= performance.now();
		};
		screen.send(KEY.right);
		return (await screen.until(() => end)) - start;
	};
	return timeKeys(program, timeStep);
}

/** The cases take turns, so that a busy moment slows them alike. */
async function benchKeys(): Promise<void> {
	const home = scratch();
	execFileSync(process.execPath, [CLI, ...'ultimate bot bot --seed bench'.split(' ')], {env: {PARLOR_HOME: home}});
	const inMenus = (cli: string): Case[] =>
		Object.entries(tables).map(([label, words]) => [label, seed => inMenu(cli, words, seed)]);
	const groups: Record<string, Case[]> = {
		Release: inMenus(releaseCli()),
		Now: inMenus(CLI),
		Review: [
			[IDLE, () => inReview(home, true)],
			['it is worked out', () => inReview(home, false)],
		],
	};
	const cases = Object.entries(groups).flatMap(([group, all]) =>
		all.map(([label, run]) => ({group, label, run, times: [] as number[]})),
	);
	for (let seed = 1; seed <= RUNS; seed++) {
		for (const {run, times} of cases) times.push(...(await run(seed)));
		progress('Keys', seed, RUNS);
	}
	let idle = 0;
	for (const {group, label, times} of cases) {
		const p99 = percentile(times, 0.99);
		if (label === IDLE) idle = p99;
		row(
			`${group}: a key while ${label}`,
			`median ${ms(median(times))}`,
			`p99 ${ms(p99)}`,
			`${(p99 / idle).toFixed(2)} of idle`,
		);
	}
}

/** The bots' own part in that: how long they keep the event loop, with no screen to draw. */
async function benchStalls(): Promise<void> {
	const stalls = monitorEventLoopDelay({resolution: 1});
	stalls.enable();
	for (let round = 0; round < 20; round++) {
		const game = new Game(Array(round % 2 === 0 ? 2 : 10).fill('bot'), {rules: unoPresets.party});
		game.startGame();
		for (let moves = 0; moves < 100 && game.moves().length > 0; moves++) {
			game.perform(await unoBot('hard')(game.view(game.actualPlayer)));
			await setTimeout(0);
		}
		const board = new TicTacToe({size: 9});
		for (let moves = 0; moves < 10 && !board.isFinished(); moves++) perform(board, await ticTacToeBot('hard')(board));
		progress('Thinking', round + 1, 20);
	}
	stalls.disable();
	row('The event loop waits for a hard bot', `p99 ${ms(stalls.percentile(99) / 1e6)}`, `worst ${ms(stalls.max / 1e6)}`);
}

export async function benchThinking(): Promise<void> {
	await benchKeys();
	await benchStalls();
}
