import {once} from 'node:events';
import {setTimeout} from 'node:timers/promises';
import {openTable} from '../test/support/visitor.js';
import {type Keystroke, nextKeystroke} from './keystrokes.js';
import {bundled, CLI} from './program.js';
import {releaseCli, releases} from './release.js';
import {median, ms, percentile, progress, row} from './report.js';
import {SERVE, Server, type Visitor} from './server.js';

const TURNS = 4;
const EVENING_TURNS = 60;
const TURN_SECONDS = 10;

/** Untimed, so that the compiler has met the code, and the deal's motion is over. */
const WARM_UP_SECONDS = 20;
const LOST_AFTER_MS = 5000;

/** Of the keys out of turn. It makes about a message a minute for each player. */
const TALK_SHARE = 1 / 40;

const ECHO: Keystroke = {key: 'a', kind: 'look', hasWorked: () => true};

interface Load {
	readonly words: readonly string[];
	readonly players: number;
	readonly kind: 'echo' | 'talk';
}

interface Pressed {
	readonly kind: Keystroke['kind'];
	readonly taken: number | undefined;
}

interface Cost {
	readonly p99: number;
	readonly cpuMsEach: number;
	readonly mainMsEach: number;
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
async function press(
	visitors: readonly Visitor[],
	seconds: number,
	next: (visitor: Visitor) => Keystroke,
): Promise<Pressed[]> {
	const pressed: Pressed[] = [];
	const start = performance.now();
	const type = async (visitor: Visitor): Promise<void> => {
		for (let second = 1; second <= seconds; second++) {
			await setTimeout(Math.max(0, start + 1000 * (second - Math.random()) - performance.now()));
			const keystroke = next(visitor);
			pressed.push({kind: keystroke.kind, taken: await time(visitor, keystroke)});
			visitor.raw = '';
		}
	};
	await Promise.all(visitors.map(type));
	return pressed;
}

/** A server with its visitors, and what has been measured of them. */
async function gather({words, players, kind}: Load) {
	// Node would shrink its heap while the others have their turns, as it never does in a server that stays busy.
	const server = await Server.start(['--no-memory-reducer', ...words]);
	const empty = await server.program.usage();
	const visitors: Visitor[] = [];
	while (visitors.length < players) {
		if (kind === 'echo') visitors.push(await server.visit());
		else visitors.push(...(await server.seatTable(visitors.length % 20 === 0)));
	}
	const next = (visitor: Visitor): Keystroke =>
		kind === 'echo' ? ECHO : nextKeystroke(visitor, Math.random() < TALK_SHARE);
	await press(visitors, WARM_UP_SECONDS, next);
	const pressed: Pressed[] = [];
	let [cpuMs, mainMs, elapsed] = [0, 0, 0];
	const residentMbEach = async (): Promise<string> =>
		(((await server.program.usage()).residentMb - empty.residentMb) / players).toFixed(2);
	return {
		async takeTurn(): Promise<void> {
			const before = await server.program.cpu();
			const start = performance.now();
			pressed.push(...(await press(visitors, TURN_SECONDS, next)));
			elapsed += performance.now() - start;
			const after = await server.program.cpu();
			cpuMs += after.cpuMs - before.cpuMs;
			mainMs += after.mainMs - before.mainMs;
		},
		residentMbEach,
		async report(label: string): Promise<Cost> {
			const each = await residentMbEach();
			await server.program.stop();
			const times = pressed.flatMap(({taken}) => taken ?? []);
			const count = (wanted: Keystroke['kind']): number => pressed.filter(key => key.kind === wanted).length;
			const cost = {
				p99: percentile(times, 0.99),
				cpuMsEach: cpuMs / pressed.length,
				mainMsEach: mainMs / pressed.length,
			};
			row(label, `median ${ms(median(times))}, p99 ${ms(cost.p99)}`);
			row(
				'  CPU',
				`${ms(cost.cpuMsEach)} a key`,
				`${ms(cost.mainMsEach)} on the main thread`,
				`${((100 * cpuMs) / elapsed).toFixed(0)}% of a core`,
			);
			row('  A connection', `${each} MB resident`);
			const lost = `${pressed.length - times.length} without effect`;
			row(`  ${pressed.length} keys`, `${count('move')} moves`, `${count('talk')} messages`, lost);
			return cost;
		},
	};
}

/** The servers take turns, so that a busy spell of the machine slows them alike. */
export async function compare(loads: Record<string, Load>): Promise<Cost[]> {
	const running = new Map<string, Awaited<ReturnType<typeof gather>>>();
	for (const [label, load] of Object.entries(loads)) running.set(label, await gather(load));
	for (let turn = 1; turn <= TURNS; turn++) {
		for (const each of running.values()) await each.takeTurn();
		progress('Turns', turn, TURNS);
	}
	const costs: Cost[] = [];
	for (const [label, each] of running) costs.push(await each.report(label));
	return costs;
}

/** Whether a full server's memory grows as play goes on. It counts every thread's. */
export async function benchEvening(): Promise<void> {
	const server = await gather({words: [CLI, ...SERVE], players: 200, kind: 'talk'});
	const sizes: string[] = [];
	for (let turn = 1; turn <= EVENING_TURNS; turn++) {
		await server.takeTurn();
		if (turn % (EVENING_TURNS / 5) === 0) sizes.push(await server.residentMbEach());
		progress('An evening', turn, EVENING_TURNS);
	}
	row('A connection after each fifth', `${sizes.join(', ')} MB resident`);
	await server.report('200 players');
}

/** Every tenth visitor starts a game against a bot, and is cut off in the middle of it. */
export async function benchVisits(): Promise<void> {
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
	const [old, now] = [releaseCli(releases.second), CLI].map(cli => [cli, ...SERVE]);
	const [, release, present] = await compare({
		'200 clients of bare ssh2': {words: [await bundled('bench/echo-server.ts')], players: 200, kind: 'echo'},
		[`200 players, ${releases.second}`]: {words: old, players: 200, kind: 'talk'},
		'200 players, now': {words: now, players: 200, kind: 'talk'},
	});
	const share = (part: number, whole: number): string => `${(part / whole).toFixed(2)} of the release's`;
	row("The main thread's CPU a key", share(present.mainMsEach, release.cpuMsEach));
	row("All threads' CPU a key", share(present.cpuMsEach, release.cpuMsEach));
	row('p99', share(present.p99, release.p99));
}
