import {monitorEventLoopDelay} from 'node:perf_hooks';
import {setTimeout} from 'node:timers/promises';
import {perform} from '../source/games/tic-tac-toe/move.js';
import {Game, TicTacToe, ticTacToeBot, unoBot, unoPresets} from '../source/index.js';
import {KEY} from '../test/support/screen.js';
import {CLI, Program} from './program.js';
import {median, ms, percentile, progress, row} from './report.js';

const KEYS = 500;

const tables: Record<string, string> = {
	'nobody thinks': 'uno Ann Bob',
	'2 hard bots play UNO': 'uno bot:hard bot:hard --rules official --rule target=10000',
	'10 hard bots play party UNO': `uno ${'bot:hard '.repeat(10)}--rules party --rule target=10000`,
	'2 hard bots play 9 x 9': 'ttt bot:hard bot:hard --rule size=9',
};

/** Times keys in the game's menu, behind which the bots think without a pause. Nothing else paints there. */
async function benchKeys(): Promise<void> {
	for (const [label, words] of Object.entries(tables)) {
		const times: number[] = [];
		// A game of tic-tac-toe lasts only a few seconds, so each program takes a short run of keys.
		while (times.length < KEYS) {
			const program = new Program([CLI, ...words.split(' '), '--pace', '0', '--seed', `${times.length}`]);
			await program.screen.sees('help');
			program.screen.send(KEY.escape);
			await program.screen.sees('Continue');
			for (let key = 0; key < 50; key++) {
				await setTimeout(10);
				times.push(await program.timeKey(KEY.down));
			}
			await program.stop();
			progress(label, times.length, KEYS);
		}
		const figures = {median: median(times), p99: percentile(times, 0.99), worst: Math.max(...times)};
		row(`Key to paint while ${label}`, ...Object.entries(figures).map(([name, time]) => `${name} ${ms(time)}`));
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
