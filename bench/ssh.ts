import {once} from 'node:events';
import {setTimeout} from 'node:timers/promises';
import {openTable} from '../test/support/visitor.js';
import {type Keystroke, nextKeystroke} from './keystrokes.js';
import {bundled, CLI} from './program.js';
import {releaseCli} from './release.js';
import {median, ms, percentile, progress, row} from './report.js';
import {SERVE, Server, type Visitor} from './server.js';

const SECONDS = 40;

/** Untimed, so that the compiler has met the code, and the deal's motion is over. */
const WARM_UP_SECONDS = 10;
const LOST_AFTER_MS = 5000;

/** Of the keys out of turn. It makes about a message a minute for each player. */
const TALK_SHARE = 1 / 40;

interface Cost {
	readonly p99: number;
	readonly cpuMsEach: number;
}

/** Milliseconds until the key has had its effect on the screen; `undefined` if it never does. */
function time(visitor: Visitor, {key, hasWorked}: Keystroke): Promise<number | undefined> {
	return new Promise(resolve => {
		const start = performance.now();
		const timer = globalThis.setTimeout(resolve, LOST_AFTER_MS);
		visitor.onOutput = () => {
			if (!hasWorked()) return;
			visitor.onOutput = undefined;
			clearTimeout(timer);
			resolve(performance.now() - start);
		};
		visitor.send(key);
	});
}

/** Has each visitor press a key a second, at a moment of its own. */
async function press(visitors: readonly Visitor[], seconds: number, next: (visitor: Visitor) => Keystroke) {
	const pressed: {kind: Keystroke['kind']; taken: number | undefined}[] = [];
	const start = performance.now();
	const type = async (visitor: Visitor, index: number): Promise<void> => {
		for (let second = 1; second <= seconds; second++) {
			await setTimeout(Math.max(0, start + 1000 * (second - Math.random()) - performance.now()));
			const keystroke = next(visitor);
			pressed.push({kind: keystroke.kind, taken: await time(visitor, keystroke)});
			visitor.raw = '';
			if (index === 0) progress('Pressing keys', second, seconds);
		}
	};
	await Promise.all(visitors.map(type));
	return pressed;
}

async function load(
	label: string,
	{program}: Server,
	visitors: readonly Visitor[],
	next: (visitor: Visitor) => Keystroke,
): Promise<Cost> {
	await press(visitors, WARM_UP_SECONDS, next);
	const before = await program.usage();
	const start = performance.now();
	const pressed = await press(visitors, SECONDS, next);
	const elapsed = performance.now() - start;
	const cpuMs = (await program.usage()).cpuMs - before.cpuMs;
	const times = pressed.flatMap(({taken}) => taken ?? []);
	const count = (wanted: Keystroke['kind']): number => pressed.filter(({kind}) => kind === wanted).length;
	const cost = {p99: percentile(times, 0.99), cpuMsEach: cpuMs / pressed.length};
	row(
		label,
		`median ${ms(median(times))}, p99 ${ms(cost.p99)}`,
		`${ms(cost.cpuMsEach)} of CPU a key, ${((100 * cpuMs) / elapsed).toFixed(0)}% of a core`,
		`${pressed.length} keys: ${count('move')} moves, ${count('talk')} messages, ${pressed.length - times.length} without effect`,
	);
	return cost;
}

/** Also reports what a connection costs. */
async function withServer(
	words: readonly string[],
	label: string,
	gather: (server: Server) => Promise<Visitor[]>,
	next: (visitor: Visitor) => Keystroke,
): Promise<Cost> {
	const server = await Server.start(words);
	const before = await server.program.usage();
	const visitors = await gather(server);
	const cost = await load(label, server, visitors, next);
	const after = await server.program.usage();
	const each = (kind: 'heapMb' | 'residentMb'): string => ((after[kind] - before[kind]) / visitors.length).toFixed(2);
	row('  A connection', `${each('heapMb')} MB of heap`, `${each('residentMb')} MB resident`);
	await server.program.stop();
	return cost;
}

async function benchEcho(): Promise<void> {
	const gather = async (server: Server): Promise<Visitor[]> => {
		const visitors: Visitor[] = [];
		while (visitors.length < 100) visitors.push(await server.visit());
		return visitors;
	};
	const words = [await bundled('bench/echo-server.ts')];
	await withServer(words, '100 clients of bare ssh2', gather, () => ({key: 'a', kind: 'look', hasWorked: () => true}));
}

export function benchPlayers(players: number, how: 'release' | 'motion off' | 'motion and talk'): Promise<Cost> {
	const gather = async (server: Server): Promise<Visitor[]> => {
		const visitors: Visitor[] = [];
		while (visitors.length < players)
			visitors.push(...(await server.seatTable(visitors.length % 20 === 0, how === 'release')));
		return visitors;
	};
	const words = [how === 'release' ? releaseCli() : CLI, ...SERVE, ...(how === 'motion off' ? ['--no-motion'] : [])];
	return withServer(words, `${players} players, ${how}`, gather, visitor =>
		nextKeystroke(visitor, how === 'motion and talk' && Math.random() < TALK_SHARE),
	);
}

/** Every tenth visitor starts a game against a bot, and is cut off in the middle of it. */
async function benchVisits(): Promise<void> {
	const server = await Server.start([CLI, ...SERVE]);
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
	const release = await benchPlayers(100, 'release');
	const still = await benchPlayers(100, 'motion off');
	row('  CPU a key', `${(still.cpuMsEach / release.cpuMsEach).toFixed(2)} of the release's`);
	await benchPlayers(100, 'motion and talk');
	await benchPlayers(200, 'release');
	const twice = await benchPlayers(200, 'motion and talk');
	row('  p99', `${(twice.p99 / release.p99).toFixed(2)} of the release's with 100`);
	await benchVisits();
}
