import {performance as processPerformance} from 'node:perf_hooks';
import {PassThrough, Writable} from 'node:stream';
import {stripVTControlCharacters} from 'node:util';
import {Text} from 'ink';
import stringWidth from 'string-width';
import {afterEach, beforeEach, describe, expect, onTestFinished, test, vi} from 'vitest';
import {unoPresets} from '../../source/index.js';
import {standardTerminal, useTerminal} from '../../source/terminal/context.js';
import {Session} from '../../source/terminal/session.js';
import {FRAME_MS} from '../../source/widgets/art/use-motion.js';
import {placedBoxes} from '../support/layout.js';
import {KEY} from '../support/screen.js';
import {alone, hotSeat, play, seatOf} from '../support/uno-table.js';
import {until} from '../support/until.js';

const {enter, right} = KEY;
const {official, party} = unoPresets;
const HANDS = ['R1 R2 Rrev Rskip R+2 R7 +4', 'R3 R4 Y4', 'R1 B1 B2', 'R6 Y2 Y3'];
const FRAMES_IN_HALF_A_SECOND = Math.floor(499 / FRAME_MS);

function pass(screen, milliseconds = FRAME_MS) {
	vi.advanceTimersByTime(milliseconds);
	return screen.change({});
}

/** A table at rest after its deal. In ASCII, a moment is a word that can be read. */
function dealt(position, look = {}, seating = alone) {
	const {screen} = seating(position, {mayMove: () => true, ...look});
	pass(screen, 1000);
	return screen;
}

/** The frames from now on that differ from the screen at rest, which must come within half a second. A moment stays longer. */
function film(screen) {
	const shot = () => ({frame: screen.ink.lastFrame(), text: screen.text(), boxes: placedBoxes(screen.root.current)});
	const shots = [shot()];
	for (let count = 0; count < FRAMES_IN_HALF_A_SECOND; count++) {
		pass(screen);
		shots.push(shot());
	}
	const rest = shots.at(-1);
	expect(pass(screen)).toBe(rest.text);
	for (let second = 0; second < 3; second++) pass(screen, 1000);
	// What moves is drawn last, over all that stays.
	return shots
		.filter(({frame}) => frame !== rest.frame)
		.map(({boxes, ...still}) => ({
			...still,
			cards: boxes
				.slice(-8)
				.filter(box => isFlying(box, rest.boxes))
				.map(box => ({...box, text: box.text.replace(/[▀▄█]/g, '').trim()})),
		}));
}

const isFlying = (box, resting) =>
	box.width > 3 &&
	box.height > 1 &&
	box.height < 6 &&
	!resting.some(({x, y, width}) => x === box.x && y === box.y && width === box.width);
const distance = (one, other) =>
	Math.hypot(one.x + one.width / 2 - other.x - other.width / 2, one.y + one.height / 2 - other.y - other.height / 2);
const isFalling = values => values.length > 1 && values.every((value, at) => at === 0 || value < values[at - 1]);

describe('motion', () => {
	beforeEach(() => vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout', 'performance']}));
	afterEach(() => vi.useRealTimers());

	test('the deal sends cards, face down, to every seat', () => {
		const {screen} = alone({hands: HANDS}, {mayMove: () => true});
		const cards = film(screen).flatMap(shot => shot.cards);
		expect(cards.filter(({text}) => text !== '')).toEqual([]);
		for (const name of ['Robo', 'Chip', 'Gizmo'])
			expect(Math.min(...cards.map(card => distance(card, seatOf(screen, name)))), name).toBeLessThan(8);
	});

	test('a card flies from its seat, and is the top card only once it has landed', () => {
		const screen = dealt({hands: HANDS});
		play(screen, 'RED 1');
		pass(screen, 1000);
		play(screen, 'RED 3');
		const shots = film(screen);
		expect(shots.map(({cards}) => cards.map(({text}) => text.slice(0, 3)))).toEqual([['R 3'], ['R 3'], ['R 3']]);
		expect(isFalling(shots.map(({cards}) => -distance(cards[0], seatOf(screen, 'Robo'))))).toBe(true);
		expect(shots[0].text.match(/R 3/g)).toHaveLength(1);
		expect(screen.text().match(/R 3/g)).toHaveLength(1);
	});

	test('a drawn card flies to its seat, face down', () => {
		const screen = dealt({hands: HANDS});
		play(screen, 'RED 1');
		pass(screen, 1000);
		play(screen, 'draw');
		const cards = film(screen).flatMap(shot => shot.cards);
		expect(cards.map(({text}) => text)).toEqual(['', '', '']);
		expect(isFalling(cards.map(card => distance(card, seatOf(screen, 'Robo'))))).toBe(true);
	});

	test('a reverse sends the arrows round the ring the other way', () => {
		const screen = dealt({hands: HANDS});
		play(screen, 'RED reverse');
		const edges = film(screen).map(({text}) => text.split('\n').find(row => row.includes('╭')));
		expect(new Set(edges).size).toBe(edges.length);
		expect(edges.length).toBeGreaterThan(3);
		expect(edges.filter(edge => !edge.includes('◄◄'))).toEqual([]);
	});

	test('swapped hands cross', () => {
		const screen = dealt({hands: HANDS, rules: party});
		play(
			screen,
			screen.table.log.view(0).moves.find(move => move.startsWith('RED 7')),
		);
		const pairs = film(screen).filter(({cards}) => cards.length === 2);
		const ways = [0, 1].map(index => pairs.map(({cards}) => distance(cards[index], seatOf(screen, 'Robo'))));
		expect([isFalling(ways[0]), isFalling(ways[1].toReversed())]).toEqual([true, true]);
	});

	test.each([
		{columns: 40, rows: 16, colors: 0},
		{columns: 45, rows: 20, colors: 256},
		{columns: 80, rows: 24, colors: 0},
	])('every frame stays inside %j, and leaves the hand and the keys alone', look => {
		const screen = dealt({hands: HANDS, rules: {...official, jumpIn: true}}, look);
		for (const move of ['RED 1', [2, 'RED 1'], 'RED 6', '+4 (BLUE)', 'challenge']) {
			play(screen, move);
			const shots = film(screen);
			expect(shots).not.toEqual([]);
			for (const {text} of shots) {
				const rows = text.split('\n');
				expect([rows.length, rows.some(row => stringWidth(row) > look.columns)], text).toEqual([look.rows, false]);
				const resting = screen.text().split('\n');
				const hand = resting.findIndex(row => row.includes("Ann's hand")) + 1;
				expect(hand).toBeGreaterThan(0);
				expect(rows.slice(hand), text).toEqual(resting.slice(hand));
			}
		}
	});

	test('the bars of a result grow', () => {
		const screen = dealt({hands: ['R1', 'Wild G9'], rules: {...official, target: 70}});
		play(screen, 'RED 1');
		const bars = film(screen).map(({text}) => /Ann +■*(·+)/.exec(text)[1].length);
		expect(isFalling(bars)).toBe(true);
	});

	test('however quick the moves, no more than three moments appear in a second', () => {
		const screen = dealt({hands: ['Rskip Rskip Gskip Gskip Bskip Bskip Yskip Yskip R1', 'G1']}, {ascii: true});
		const isShown = ['RED', 'GREEN', 'BLUE', 'YELLOW']
			.flatMap(color => [color, color])
			.flatMap(color => [play(screen, `${color} skip`), pass(screen, 62), pass(screen, 62)])
			.map(text => /│ *Skip *│/i.test(text));
		const appearances = isShown.filter((shown, at) => shown && !isShown[at - 1]).length;
		expect(appearances).toBeGreaterThan(0);
		expect(appearances).toBeLessThanOrEqual(3);
	});

	test('keys work in the middle of it', async () => {
		const screen = dealt({hands: ['Rskip R1 R2', 'G1 G2']}, {ascii: true});
		play(screen, 'RED skip');
		expect(await screen.press(right)).toContain('Enter play RED 2');
		await screen.press(enter);
		expect(screen.table.log.view(0).hand).toEqual(['RED 1']);
	});

	test('it does not begin while the terminal may not move, and stops as soon as it may not', () => {
		let mayMove = false;
		const screen = dealt({hands: ['Rskip Rskip R1', 'G1']}, {mayMove: () => mayMove});
		play(screen, 'RED skip');
		expect(film(screen)).toEqual([]);
		mayMove = true;
		play(screen, 'RED skip');
		mayMove = false;
		expect(film(screen)).toHaveLength(1);
	});

	test('once it is over, nothing more is drawn', async () => {
		const screen = dealt({hands: HANDS});
		play(screen, 'RED +2');
		film(screen);
		const drawn = screen.ink.frames.length;
		await vi.advanceTimersByTimeAsync(60_000);
		expect(screen.ink.frames).toHaveLength(drawn);
	});

	test.each([
		['a resize', alone, screen => screen.change({columns: 45, rows: 20}), FRAMES_IN_HALF_A_SECOND - 1],
		['an undo', alone, screen => screen.press('z'), 0],
		['the curtain', hotSeat, screen => screen.press(' '), FRAMES_IN_HALF_A_SECOND - 1],
	])('%s in the middle of it leaves the screen as it would be without it', async (_, seating, interrupt, wait) => {
		const screens = [true, false].map(moves => dealt({hands: HANDS}, {mayMove: () => moves}, seating));
		const frames = count => {
			for (let frame = 0; frame < count; frame++) {
				vi.advanceTimersByTime(FRAME_MS);
				for (const screen of screens) screen.change({});
			}
			return screens.map(({ink}) => ink.lastFrame());
		};
		for (const screen of screens) play(screen, 'RED +2');
		expect(new Set(frames(1)).size).toBe(2);
		for (const screen of screens) await interrupt(screen);
		const [moving, still] = frames(wait);
		expect(moving).toBe(still);
	});

	test.each([
		['a player', alone, own => own],
		['the curtain', hotSeat, (_, color) => `R7 R+2 ${color}0 ${color}8`],
	])('no frame for %s depends on cards that are hidden there', (_, seating, handOf) => {
		const films = ['G', 'B'].map(color => {
			const hands = [handOf('R7 R+2 Y0 Y8', color), `${color}1 ${color}2`, `R7 ${color}3 ${color}4`, 'Y1 Y2'];
			const pile = [5, 6, 7].map(number => `${color}${number}`).join(' ');
			const {screen} = seating({hands, pile, rules: {sevenZero: true}}, {mayMove: () => true});
			const shots = film(screen);
			play(screen, 'RED +2');
			shots.push(...film(screen));
			play(
				screen,
				screen.table.log.view(2).moves.findLast(move => move.startsWith('RED 7')),
			);
			shots.push(...film(screen));
			play(screen, 'draw');
			return [...shots, ...film(screen)].map(({frame}) => frame);
		});
		expect(films[0].length).toBeGreaterThan(15);
		expect(films[0].map(frame => stripVTControlCharacters(frame))).toEqual(
			films[1].map(frame => stripVTControlCharacters(frame)),
		);
		expect(films[0]).toEqual(films[1]);
	});
});

test('a terminal may not move while its link has lately stalled, or its server is busy', async () => {
	const load = vi.spyOn(processPerformance, 'eventLoopUtilization');
	const work = share => load.mockReturnValue({idle: 5000 * (1 - share), active: 5000 * share, utilization: share});
	onTestFinished(() => vi.restoreAllMocks());
	let terminal = standardTerminal;
	function Probe() {
		terminal = useTerminal();
		return <Text>{terminal.columns}</Text>;
	}
	let isStalled = false;
	const output = new Writable({write: (_bytes, _encoding, done) => isStalled || done()});
	const session = new Session({
		input: new PassThrough(),
		output,
		window: {columns: 80, rows: 24},
		look: {colors: 256, ascii: false},
		onInterrupt: () => {},
		onError: error => expect.unreachable(String(error)),
	});
	onTestFinished(() => session.close());
	session.start(<Probe />);
	await until(() => terminal !== standardTerminal);

	work(0.9);
	expect(terminal.mayMove()).toBe(false);
	// Each look is five seconds after the one before.
	work(0.1);
	expect([terminal.mayMove(), terminal.mayMove()]).toEqual([false, true]);

	isStalled = true;
	output.write(Buffer.alloc(output.writableHighWaterMark));
	session.resize({columns: 90, rows: 24});
	await until(() => terminal.columns === 90);
	expect(terminal.mayMove()).toBe(false);
	vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 11_000);
	expect(terminal.mayMove()).toBe(true);
});
