import {once} from 'node:events';
import {setTimeout} from 'node:timers/promises';
import ssh2 from 'ssh2';
import {range} from '../source/core/lists.js';
import {KEY, type Screen} from '../test/support/screen.js';
import {openTable, openTerminal} from '../test/support/visitor.js';
import {type Keystroke, nextKeystroke} from './keystrokes.js';
import {bundled, CLI, Program} from './program.js';
import {median, ms, percentile, progress, row} from './report.js';

type Visitor = Screen & {readonly client: ssh2.Client};

const SECONDS = 40;
const LOST_AFTER_MS = 10_000;
const MOST_PLAYERS = 800;

const serve = [CLI, 'serve', '--open', '--port', '0', '--max-connections', '1000', '--max-per-address', '1000'];

/** A server on this machine's loopback, which is the only place that the load goes. */
class Server {
	readonly program: Program;
	readonly #port: number;
	#visits = 0;

	static async start(words: readonly string[]): Promise<Server> {
		const program = new Program(words, {isProbed: true});
		const [, port] = await program.screen.until(() => /ssh -p (\d+) /.exec(program.screen.raw));
		return new Server(program, Number(port));
	}

	constructor(program: Program, port: number) {
		this.program = program;
		this.#port = port;
	}

	async visit(code?: string): Promise<Visitor> {
		const client = new ssh2.Client().on('error', () => client.destroy());
		client.connect({host: '127.0.0.1', port: this.#port, username: `visitor${++this.#visits}`, tryKeyboard: true});
		await once(client, 'ready');
		return openTerminal(client.setNoDelay(true), {code});
	}

	/** Four people at a table of official UNO that has begun. */
	async seatTable(hasBot: boolean): Promise<Visitor[]> {
		const host = await this.visit();
		await host.sees('Lobby');
		while (!host.text.includes('▶ New UNO table')) await host.moveCursor(KEY.down);
		const code = await openTable(host, 'UNO');
		const guests = await Promise.all(range(1, 3).map(() => this.visit(code)));
		await host.sees('4 here');
		// One round, which a new table suggests, would be over before the load is.
		await host.pointAt('Length');
		while (!host.text.includes('500')) await host.press(KEY.right);
		if (hasBot) {
			await host.pointAt('Add a bot');
			await host.press(KEY.right);
			await host.press(KEY.enter);
			await host.sees('hard bot');
		}
		await host.press(KEY.home);
		await host.choose('Start the game');
		await Promise.all([host, ...guests].map(visitor => visitor.sees("'s hand")));
		return [host, ...guests];
	}
}

/** Milliseconds until the key has had its effect on the screen; `undefined` if it never does. */
function time(visitor: Visitor, {key, hasWorked}: Keystroke): Promise<number | undefined> {
	return new Promise(resolve => {
		const start = performance.now();
		const timer = globalThis.setTimeout(resolve, LOST_AFTER_MS);
		visitor.onFrame = () => {
			if (!hasWorked()) return;
			visitor.onFrame = undefined;
			clearTimeout(timer);
			resolve(performance.now() - start);
		};
		visitor.send(key);
	});
}

/** Has each visitor press a key a second, at a moment of its own, and returns the p99. */
async function load(
	label: string,
	{program}: Server,
	visitors: readonly Visitor[],
	next: (visitor: Visitor) => Keystroke,
): Promise<number> {
	const times: number[] = [];
	const before = await program.usage();
	const start = performance.now();
	let [lost, moves] = [0, 0];
	const type = async (visitor: Visitor, index: number): Promise<void> => {
		for (let second = 1; second <= SECONDS; second++) {
			await setTimeout(Math.max(0, start + 1000 * (second - Math.random()) - performance.now()));
			const keystroke = next(visitor);
			const taken = await time(visitor, keystroke);
			if (taken === undefined) lost++;
			else times.push(taken);
			if (keystroke.key === KEY.enter) moves++;
			visitor.raw = '';
			if (index === 0) progress(label, second, SECONDS);
		}
	};
	await Promise.all(visitors.map(type));
	const elapsed = performance.now() - start;
	const share = ((await program.usage()).cpuMs - before.cpuMs) / elapsed;
	const p99 = percentile(times, 0.99);
	row(
		label,
		`median ${ms(median(times))}, p99 ${ms(p99)}`,
		`${lost} of ${times.length + lost} keys lost, ${moves} were Enter`,
		`${(100 * share).toFixed(0)}% of a core`,
	);
	return p99;
}

async function reportMemory(label: string, {program}: Server, work: () => Promise<number>): Promise<void> {
	const before = await program.usage();
	const connections = await work();
	const after = await program.usage();
	const each = (kind: 'heapMb' | 'residentMb'): string => ((after[kind] - before[kind]) / connections).toFixed(2);
	row(label, `${each('heapMb')} MB of heap`, `${each('residentMb')} MB resident`);
}

async function benchEcho(): Promise<void> {
	const server = await Server.start([await bundled('bench/echo-server.ts')]);
	await reportMemory('A connection to bare ssh2', server, async () => {
		const visitors: Visitor[] = [];
		while (visitors.length < 100) visitors.push(await server.visit());
		await load('100 clients of bare ssh2', server, visitors, () => ({key: 'a', hasWorked: () => true}));
		return visitors.length;
	});
	await server.program.stop();
}

/** Adds players until the slowest hundredth of the keys takes over half a second. */
async function benchPlayers(): Promise<void> {
	const server = await Server.start(serve);
	const visitors: Visitor[] = [];
	const play = async (players: number): Promise<number> => {
		while (visitors.length < players) visitors.push(...(await server.seatTable(visitors.length % 20 === 0)));
		return load(`${players} players at ${players / 4} tables`, server, visitors, nextKeystroke);
	};
	await reportMemory('A connection to Parlor', server, async () => {
		await play(100);
		return visitors.length;
	});
	for (let players = 200; players <= MOST_PLAYERS && (await play(players)) < 500; players += 100);
	await server.program.stop();
}

/** Every tenth visitor starts a game against a bot, and is cut off in the middle of it. */
async function benchVisits(): Promise<void> {
	const server = await Server.start(serve);
	const before = await server.program.usage();
	for (let number = 1; number <= 2000; number++) {
		const visitor = await server.visit();
		await visitor.sees('Lobby');
		if (number % 10 === 0) {
			await openTable(visitor, 'UNO');
			for (const choice of ['Add a bot', 'Start the game']) await visitor.choose(choice);
		}
		await once(visitor.client.end(), 'close');
		progress('Visits', number, 2000);
	}
	await server.program.screen.sees('"visitor2000" left');
	const after = await server.program.usage();
	await server.program.stop();
	row('Heap over 2,000 visits', `${before.heapMb.toFixed(1)} MB before`, `${after.heapMb.toFixed(1)} MB after`);
}

export async function benchSsh(): Promise<void> {
	await benchEcho();
	await benchPlayers();
	await benchVisits();
}
