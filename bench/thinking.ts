import {setTimeout} from 'node:timers/promises';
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
export async function benchThinking(): Promise<void> {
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
