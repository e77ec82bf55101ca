import {describe, expect, test} from 'vitest';
import {savedRecording} from '../../source/app/replay/recording.js';
import {ReviewScreen} from '../../source/app/replay/review-screen.js';
import {parsePlayers} from '../../source/table/setup.js';
import {systemClock} from '../../source/utils/clock.js';
import {mountCaller, mountHome} from '../support/app.js';
import {run} from '../support/command.js';
import {scratch} from '../support/folders.js';
import {homeIn, startIn} from '../support/home.js';
import {converse} from '../support/lines.js';
import {arrive, lobbyOf} from '../support/lobby.js';
import {KEY} from '../support/screen.js';
import {ticTacToe} from '../support/tables.js';
import {solve} from './solve.js';

const {enter, escape: esc, up, left} = KEY;

/** Its puzzle is to win in 3 at five-in-a-row. */
const THURSDAY = {clock: {...systemClock, date: () => new Date(2026, 11, 31, 12).getTime()}};

test("today's puzzle refutes a wrong move, gives hints, and starts a streak that the menu shows", async () => {
	const screen = mountHome(homeIn(scratch(), THURSDAY));
	expect(screen.text()).toMatch(/Today's puzzle +Five-in-a-row, win in 3[\s\S]*no streak yet/);
	await screen.choose('Puzzles');
	expect(await screen.press(enter)).toContain('Win in 3 moves');
	expect(await screen.press(enter)).toMatch(/Not that way: Vex holds[\s\S]*Try again/);
	expect(await screen.press(enter, 't')).toMatch(/Look in column [a-i]\./);
	expect(await screen.press('t', enter)).toContain('Good. Now win in 2.');
	expect(await screen.press('t', 't', enter, 't', 't', enter)).toMatch(/Solved! Come back tomorrow/);
	expect(await screen.press(enter)).toMatch(/Puzzle +Win in 3/);
	await screen.press(esc);
	await screen.choose('Leave the puzzle');
	expect(await screen.press(esc)).toMatch(/Today's puzzle +solved[\s\S]*1 day so far/);
});

test.each([
	[40, 16],
	[80, 24],
])("at %i × %i a visitor's puzzle of UNO shows every card of the rival's", async (columns, rows) => {
	const ann = arrive(lobbyOf(), 'ann');
	const screen = mountCaller(ann, {columns, rows});
	await screen.choose('Puzzles');
	await screen.pointAt('UNO');
	expect(await screen.press(left, enter)).toContain('Play all 5 cards');
	expect(screen.text()).not.toContain('…');
	for (const help of ['Hint', 'Show the move']) {
		await screen.press(esc);
		await screen.choose(help);
	}
	expect(ann.client.snapshot().puzzle.tip).toBeDefined();
	expect(await screen.press(esc)).not.toMatch(/Hint|Show the move/);
	await screen.choose('Leave the puzzle');
	expect(ann.client.snapshot().puzzle).toBeUndefined();
});

test('the review asks for the better move, and tells once it has had an answer', async () => {
	const home = homeIn(scratch(), THURSDAY);
	const table = startIn(home, ticTacToe, {players: parsePlayers(['Ann', 'Pat']), rules: {}});
	for (const move of ['1 1', '1 0', '0 0', '2 2', '0 2', '2 0', '0 1'])
		table.move(table.log.standing.turn, move, table.version);
	home.leave();
	const recording = savedRecording(table.log, home, table.journal.reference);
	const screen = mountHome(home, {first: <ReviewScreen recording={recording} />});
	await screen.sees('Pat made 1 mistake.');
	expect(await screen.press(enter, enter)).toMatch(/Find the better move\.\s+Pat chose b1/);
	await screen.press(esc);
	await screen.choose('Leave the puzzle');
	expect(screen.text()).not.toContain('was better');
	expect(await screen.press(enter, up, enter)).toMatch(/Not b3\. .* It comes back tomorrow/);
	expect(await screen.press(enter)).toContain('was better');
});

describe('in lines', () => {
	async function movesOf(command) {
		const moves = [];
		await solve(homeIn().client, command, moves);
		return moves;
	}

	test.each(['2027-01-04', '2027-01-05', '2027-01-06'])('parlor puzzle --date %s', async date => {
		const moves = await movesOf({type: 'dailyPuzzle', date});
		const input = ['hint', 'nonsense', 'look', ...moves, ''].join('\n');
		const {status, stdout} = run(['puzzle', '--date', date], {input});
		expect([status, stdout.trim().split('\n').at(-1)]).toEqual([0, 'Solved!']);
		expect(stdout).toContain(`Puzzle of ${date}: `);
	});

	test.each([
		['--date 2027-02-29', 2, 'The calendar has no 2027-02-29.'],
		['--date tomorrow', 2, 'is not a date'],
		['uno --date 2027-01-01', 2, 'either a date or a game'],
		['--level hard', 2, 'name a game too'],
		['chess', 2, 'no game called "chess"'],
		['uno --level casual', 2, 'no bot level'],
		['mistakes', 1, 'No mistake of yours is waiting.'],
	])('parlor puzzle %s exits %i', (words, status, reason) => {
		expect(run(['puzzle', ...words.split(' ')])).toMatchObject({status, stderr: expect.stringContaining(reason)});
	});

	test('a visitor solves one in the lobby, and is back there afterwards', async () => {
		const moves = await movesOf({type: 'dailyPuzzle', date: '2026-12-31'});
		const talker = converse(arrive(lobbyOf(), 'ann'));
		expect(await talker.typeUntil('puzzle 2026-12-31', /Type a cell/)).toMatch(
			/win in 3[\s\S]*ann \(x\) has marked h1/,
		);
		expect(await talker.typeUntil('a1', /Type a cell/)).toMatch(/Not that way[\s\S]*Back to before that move\./);
		for (const move of moves.slice(0, -1)) await talker.typeUntil(move, /Good\./);
		await talker.typeUntil(moves.at(-1), /^Solved!/m);
		await talker.type('new uno');
		expect(await talker.type('puzzle')).toEqual(['Puzzles cannot be solved at a table.']);
	});
});
