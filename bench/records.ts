import {spawnSync} from 'node:child_process';
import {copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {setTimeout} from 'node:timers/promises';
import {inPlay} from '../source/core/view.js';
import {games} from '../source/games/index.js';
import {seatFor} from '../source/party/evening.js';
import {newPlan} from '../source/party/plan.js';
import {newPerson} from '../source/party/seating.js';
import {Archive} from '../source/storage/games/archive.js';
import {Table} from '../source/table/table.js';
import {systemClock} from '../source/utils/clock.js';
import {itemAt, range} from '../source/utils/lists.js';
import {pick, seededRandom} from '../source/utils/random.js';
import {KEY} from '../test/support/screen.js';
import {CLI, Program, scratch} from './program.js';
import {median, ms, row} from './report.js';

const definitions = games.map(({definition}) => definition);
const NAMES = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'];
const SAMPLES = 100;

/** Plays every game of the registry in turn, under each of its presets, among changing people. Returns the files. */
async function saveSamples(): Promise<string[]> {
	const folder = scratch();
	const archive = new Archive(folder, {games: definitions, isSaving: true});
	const random = seededRandom('records');
	for (const number of range(0, SAMPLES - 1)) {
		const game = itemAt(definitions, number % definitions.length);
		const {presets} = game.ruleBook;
		const names = range(0, Math.min(3, game.seats.most - 1)).map(seat => itemAt(NAMES, (number + seat) % NAMES.length));
		const people = names.map(name => newPerson(name));
		const rules = game.ruleBook.resolve(presets.length > 0 ? pick(presets, random).rules : {});
		const setup = {game, players: people.map(person => seatFor(person, {game, rules})), rules, seed: 'bench', number};
		const id = `${number}`;
		const {log, journal} = archive.open({id, setup}, {id, people, plan: newPlan(game, rules), games: 0, draws: 0});
		const options = {clock: systemClock, pace: 0, onError: console.error, onPlay: () => {}, onTip: () => {}};
		const table = new Table(log, options, journal);
		for (let {turn, interval} = log.standing; turn !== undefined; {turn, interval} = log.standing) {
			table.move(turn, interval ?? (await game.think('easy', inPlay(log.view(turn)), random)), table.version);
		}
		table.close();
	}
	return readdirSync(folder).map(name => join(folder, name));
}

/** In milliseconds. On a busy machine only the CPU time means much. */
interface Cost {
	readonly time: number;
	readonly cpu: number;
}

/** From Enter in the main menu until the table is there. */
async function timeScreen(home: string): Promise<Cost> {
	const program = new Program([CLI], {home, isProbed: true});
	await program.screen.pointAt('Records');
	const before = await program.usage();
	const start = performance.now();
	program.screen.send(KEY.enter);
	await program.timeToWrite('Streak');
	const cost = {time: performance.now() - start, cpu: (await program.usage()).cpuMs - before.cpuMs};
	await program.stop();
	return cost;
}

/** The whole process, with its start. */
function timeCommand(home: string, word: string): Cost {
	const env = {PARLOR_HOME: home, TIMEFORMAT: '%R %U %S'};
	const words = ['--norc', '-c', 'time "$@" >/dev/null', 'bash', process.execPath, CLI, word];
	const {status, stderr} = spawnSync('bash', words, {env, encoding: 'utf8'});
	if (status !== 0 || !/^[\d. ]+\n$/.test(stderr)) throw new Error(`parlor ${word} said: ${stderr}`);
	const [time = 0, user = 0, system = 0] = stderr.split(' ').map(seconds => 1000 * Number(seconds));
	return {time, cpu: user + system};
}

function copyUnsealed(from: string, to: string): void {
	writeFileSync(to, readFileSync(from, 'utf8').replace(/,"seal":"\w+"/, ''));
}

export async function benchRecords(): Promise<void> {
	const samples = await saveSamples();
	const firsts = new Map<string, Cost>();
	for (const [count, kind, copy, runs] of [
		[1000, 'games', copyFileSync, 3],
		[10_000, 'games', copyFileSync, 1],
		[1000, 'games without a seal, as in format 1', copyUnsealed, 1],
	] as const) {
		const home = scratch();
		mkdirSync(join(home, 'games'));
		const files = range(0, count - 1).map(number => join(home, 'games', `${number}.jsonl`));
		for (const [number, file] of files.entries()) copy(itemAt(samples, number % SAMPLES), file);
		const megabytes = files.reduce((sum, file) => sum + statSync(file).size, 0) / 2 ** 20;
		console.log(`${count} ${kind} (${megabytes.toFixed(0)} MB)`);
		// A file that has only just been written is not cached.
		await setTimeout(2100);
		const measure = async (label: string, isCold: boolean, run: () => Cost | Promise<Cost>): Promise<void> => {
			const costs: Cost[] = [];
			while (costs.length < runs) {
				if (isCold) rmSync(join(home, 'records-cache.json'), {force: true});
				costs.push(await run());
			}
			const cost = {time: median(costs.map(({time}) => time)), cpu: median(costs.map(({cpu}) => cpu))};
			const first = firsts.get(label) ?? cost;
			firsts.set(label, first);
			const figure = (kind: keyof Cost): string => `${ms(cost[kind])} (${(cost[kind] / first[kind]).toFixed(1)} times)`;
			row(`  ${label}`, figure('time'), `CPU ${figure('cpu')}`);
		};
		await measure('parlor games, as a baseline', false, () => timeCommand(home, 'games'));
		await measure('parlor stats, cold', true, () => timeCommand(home, 'stats'));
		await measure('parlor stats, cached', false, () => timeCommand(home, 'stats'));
		await measure('The screen, cold', true, () => timeScreen(home));
		await measure('The screen, cached', false, () => timeScreen(home));
		rmSync(home, {recursive: true});
	}
}
