import {execFileSync} from 'node:child_process';
import {pathToFileURL} from 'node:url';
import {CLI} from './program.js';
import {releaseCli} from './release.js';
import {median, progress, row} from './report.js';

const RUNS = 9;

/** The engines take turns, and each run is set against the peer's next to it. */
export function benchEngine(): void {
	const libraryOf = (cli: string): string[] => ['Parlor', new URL('index.js', pathToFileURL(cli)).href];
	const engines = Object.entries({release: libraryOf(releaseCli()), 'uno-engine': ['uno-engine'], now: libraryOf(CLI)});
	const runs: {rate: number; moves: number}[][] = [];
	while (runs.length < RUNS) {
		runs.push(
			engines.map(([, words]) =>
				JSON.parse(execFileSync(process.execPath, ['scripts/run.js', 'bench/rounds.ts', ...words], {encoding: 'utf8'})),
			),
		);
		progress('Engines', runs.length, RUNS);
	}
	for (const [index, [label]] of engines.entries()) {
		row(
			`Random rounds, ${label}`,
			`${Math.round(median(runs.map(run => run[index].rate)))} per CPU second`,
			`${median(runs.map(run => run[index].moves)).toFixed(0)} moves each`,
			`${median(runs.map(run => run[index].rate / run[1].rate)).toFixed(2)} times the peer`,
		);
	}
}
