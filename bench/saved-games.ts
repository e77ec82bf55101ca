import {cpSync, statSync} from 'node:fs';
import {join} from 'node:path';
import type {Rules} from '../source/core/rule-book.js';
import {uno} from '../source/games/uno/definition.js';
import {cardOf} from '../source/games/uno/model/decks/card-texts.js';
import {moveText, parseMove} from '../source/games/uno/model/move.js';
import {type UnoView, unoPresets} from '../source/index.js';
import {seatFor} from '../source/party/evening.js';
import {newPlan} from '../source/party/plan.js';
import {newPerson} from '../source/party/seating.js';
import {Archive} from '../source/storage/games/archive.js';
import {Table} from '../source/table/table.js';
import {systemClock} from '../source/utils/clock.js';
import {itemAt, range} from '../source/utils/lists.js';
import {seededRandom} from '../source/utils/random.js';
import {KEY} from '../test/support/screen.js';
import {opponents} from './opponents.js';
import {CLI, Program, scratch} from './program.js';
import {heapMb, median, ms, percentile, row} from './report.js';
import {timeLaunches} from './start.js';

const archiveIn = (home: string): Archive => new Archive(join(home, 'games'), {games: [uno], isSaving: true});

/** Saves a game of four that has ended, or has had that many moves, and returns its file. */
function saveGame(home: string, rules: Rules, most: number): string {
	const id = `game-${most}`;
	const people = ['A', 'B', 'C', 'D'].map(name => newPerson(name));
	const setup = {
		game: uno,
		players: people.map(person => seatFor(person, {game: uno, rules})),
		rules: uno.ruleBook.resolve(rules),
		seed: 'bench',
		number: 0,
	};
	const {log, journal} = archiveIn(home).open({id, setup}, {id, people, plan: newPlan(uno, rules), games: 0, draws: 0});
	const table = new Table(
		log,
		{clock: systemClock, pace: 0, onError: console.error, onPlay: () => {}, onTip: () => {}},
		journal,
	);
	const random = seededRandom('bench');
	const randomMove = ({hand, moves}: UnoView): string =>
		moveText(opponents.random(hand.map(cardOf), moves.map(parseMove), random));
	while (!log.standing.outcome && log.length < most) {
		const {turn} = log.standing;
		if (turn === undefined) table.proceed();
		else table.move(turn, randomMove(log.view(turn) as UnoView), table.version);
	}
	table.close();
	return join(home, 'games', `${id}.jsonl`);
}

export async function benchLongGames(): Promise<void> {
	const home = scratch();
	const archive = archiveIn(home);
	const games = [1000, 10_000].map(moves => ({
		file: saveGame(home, {...unoPresets.official, target: 10_000}, moves),
		times: [] as number[],
	}));
	for (let run = 0; run < 21; run++) {
		for (const {file, times} of games) {
			const start = performance.now();
			archive.read(file);
			times.push(performance.now() - start);
		}
	}

	let short: {time: number; memory: number} | undefined;
	for (const {file, times} of games) {
		const before = heapMb();
		const copies = Array.from({length: 5}, () => archive.read(file).log);
		const cost = {time: median(times), memory: (heapMb() - before) / copies.length};
		short ??= cost;
		const moves = copies[0]?.length;
		row(
			`Opening ${moves} moves (${(statSync(file).size / 2 ** 20).toFixed(1)} MB)`,
			`${ms(cost.time)} (${(cost.time / short.time).toFixed(1)} times)`,
			`${cost.memory.toFixed(1)} MB (${(cost.memory / short.memory).toFixed(1)} times)`,
		);

		const replay = new Program([CLI, 'replay', file]);
		await replay.screen.sees('Move 0 of');
		await replay.screen.press(KEY.end);
		const steps: number[] = [];
		for (let step = 1; step <= 300; step++) {
			steps.push(await replay.timeKey(KEY.left));
			await replay.screen.sees(`Move ${(moves ?? 0) - step} of`);
		}
		await replay.stop();
		row(`A step back among ${moves} moves`, `median ${ms(median(steps))}`, `p99 ${ms(percentile(steps, 0.99))}`);
	}
}

/** All are finished, which is the worst case: the menu looks through them for one to continue. */
export async function benchManyGames(): Promise<void> {
	const home = scratch();
	const file = saveGame(home, unoPresets.official, Number.POSITIVE_INFINITY);
	const copyTo = (folder: string, count: number): string => {
		for (const copy of range(1, count)) cpSync(file, join(folder, 'games', `copy-${copy}.jsonl`));
		return folder;
	};
	const homes = new Map([
		[500, copyTo(scratch(), 500)],
		[10_000, copyTo(scratch(), 10_000)],
	]);
	copyTo(home, 999);

	const menu = {words: [CLI], writes: 'help'};
	const [none = 0, ...times] = await timeLaunches(
		[menu, ...[...homes.values()].map(each => ({...menu, home: each}))],
		61,
	);
	row('The menu with no saved game', ms(none));
	for (const [index, count] of [...homes.keys()].entries()) {
		const time = itemAt(times, index);
		row(`The menu with ${count}`, ms(time), `${(100 * (time / none - 1)).toFixed(0)}% slower`);
	}

	const program = new Program([CLI], {home});
	await program.screen.pointAt('Saved games');
	const opening = await program.timeKey(KEY.enter);
	await program.screen.sees('1000 games');
	await program.stop();
	row('A list of 1,000 opens', ms(opening));
}
