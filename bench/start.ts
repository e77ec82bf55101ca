import {CLI, Program} from './program.js';
import {median, ms, progress, row} from './report.js';

interface Launch {
	readonly words: readonly string[];
	/** The last text of its first frame. */
	readonly writes: string;
	readonly home?: string;
}

/** The median time to each program's first frame. They take turns, so that a busy moment slows them alike. */
export async function timeLaunches(launches: readonly Launch[], runs = 41): Promise<number[]> {
	const times = launches.map((): number[] => []);
	for (let run = 1; run <= runs; run++) {
		for (const [index, {words, writes, home}] of launches.entries()) {
			const program = new Program(words, {home});
			times[index]?.push(await program.timeToWrite(writes));
			await program.stop();
		}
		progress('Starting', run, runs);
	}
	return times.map(median);
}

export async function benchStart(): Promise<void> {
	const [bare = 0, menu = 0, table = 0] = await timeLaunches([
		{words: ['--eval', 'console.log("ready")'], writes: 'ready'},
		{words: [CLI], writes: 'help'},
		{words: [CLI, 'uno', 'Ann'], writes: 'help'},
	]);
	row('Bare node prints a line', ms(bare));
	row('First frame of the menu', ms(menu), `${(menu / bare).toFixed(1)} times bare node`);
	row('First frame of an UNO table', ms(table), `${(table / bare).toFixed(1)} times bare node`);
}
