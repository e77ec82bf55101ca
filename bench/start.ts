import {CLI, Program} from './program.js';
import {releaseCli} from './release.js';
import {median, ms, progress, row} from './report.js';

interface Launch {
	readonly words: readonly string[];
	/** The last text of its first frame. */
	readonly writes: string;
	readonly home?: string;
}

/** The median time to each program's first frame. They take turns, so that a busy moment slows them alike. */
export async function timeLaunches(
	launches: readonly Launch[],
	runs = Number(process.env.RUNS ?? 41),
): Promise<number[]> {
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
	const commands = Object.entries({release: releaseCli(), now: CLI});
	const screens = Object.entries({'The menu': [], 'An UNO table': ['uno', 'Ann']});
	const launches = [
		...screens.flatMap(([screen, words]) =>
			commands.map(([version, cli]) => ({label: `${screen}, ${version}`, words: [cli, ...words], writes: 'help'})),
		),
		{label: 'The menu, in Hungarian', words: [CLI, '--language', 'hu'], writes: 'súgó'},
	];
	const [bare = 0, ...times] = await timeLaunches([
		{words: ['--eval', 'console.log("ready")'], writes: 'ready'},
		...launches,
	]);
	row('Bare node prints a line', ms(bare));
	for (const [index, time] of times.entries())
		row(launches[index].label, ms(time), `${(time / bare).toFixed(1)} times bare node`);
}
