import {range} from '../source/utils/lists.js';
import {until} from '../test/support/until.js';
import {CLI} from './program.js';
import {releaseCli, releases} from './release.js';
import {ms, row} from './report.js';
import {type Listener, SERVE, Server} from './server.js';

/** Untimed, so that the compiler has met the code. */
const WARM_UP_GAMES = 3;
const MOVES = 60;

/** The server's CPU for a move of UNO, until every watcher in line mode has been told of it. Each move is a draw. */
async function costOfMove(cli: string, count: number): Promise<number> {
	const server = await Server.start([cli, ...SERVE]);
	const players = [await server.listen(), await server.listen()];
	const [host, guest] = players as [Listener, Listener];
	host.type('new uno');
	const [, code] = await host.hears(/with the code ([A-Z]+)/);
	guest.type(`join ${code}`);
	await host.hears('visitor2 is here');
	for (const line of ['rules simple', 'start']) host.type(line);
	const watchers: Listener[] = [];
	for (const _ of range(1, count)) {
		const watcher = await server.listen();
		watcher.type(`watch ${code}`);
		await watcher.hears('Waiting for');
		watchers.push(watcher);
	}
	const play = async (): Promise<void> => {
		for (let move = 0; move < MOVES; move++) {
			for (const watcher of watchers) watcher.text = '';
			players[move % 2]?.type('draw');
			await until(() => watchers.every(({text}) => text.includes('Waiting for')));
		}
	};
	for (const _ of range(1, WARM_UP_GAMES)) {
		await play();
		for (const watcher of watchers) watcher.text = '';
		for (const line of ['end', 'start']) host.type(line);
		await until(() => watchers.every(({text}) => text.includes('Waiting for')));
	}
	const before = await server.program.cpu();
	await play();
	const after = await server.program.cpu();
	await server.program.stop();
	return (after.cpuMs - before.cpuMs) / MOVES;
}

export async function benchWatchers(): Promise<void> {
	for (const [label, cli] of Object.entries({[releases.second]: releaseCli(releases.second), now: CLI})) {
		const [few, many] = [await costOfMove(cli, 19), await costOfMove(cli, 190)];
		row(`A move, ${label}`, `${ms(few)} with 19 watchers`, `${ms(many)} with 190`, `${(many / few).toFixed(1)} times`);
	}
}
