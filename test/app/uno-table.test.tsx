import {afterEach, describe, expect, onTestFinished, test, vi} from 'vitest';
import {Card} from '../../source/games/uno/ui/cards/card.js';
import {TopCard} from '../../source/games/uno/ui/cards/top-card.js';
import {factsOf} from '../../source/games/uno/ui/result/facts.js';
import {Seat} from '../../source/games/uno/ui/table/seat.js';
import {unoPresets} from '../../source/index.js';
import {Preferences} from '../../source/settings/preferences.js';
import {Log} from '../../source/table/log.js';
import {Banner} from '../../source/widgets/art/banner.js';
import {Frame} from '../../source/widgets/page/frame.js';
import {mount, mountCaller, mountTable} from '../support/app.js';
import {placedBoxes} from '../support/layout.js';
import {arrive, lobbyOf} from '../support/lobby.js';
import {KEY} from '../support/screen.js';
import {playOn, setupOf, uno} from '../support/tables.js';
import {names} from '../support/uno.js';
import {alone, hotSeat, play, seatOf} from '../support/uno-table.js';
import {said} from '../support/words.js';

const {enter, escape: esc, right} = KEY;
const {official} = unoPresets;
const SMALL = {columns: 45, rows: 20};
const WIDE = {columns: 120, rows: 30};
const FOUR = ['R1 R2 Rrev G3', 'R3 R4 Y4', 'R+2 Rskip B2', 'R6 Y2 Y3'];

function shared(count, look = {}) {
	const lobby = lobbyOf();
	const all = names(count).map(name => arrive(lobby, name));
	const [ann, ...others] = all;
	ann.do({type: 'open', game: 'uno'});
	for (const other of others) other.do({type: 'join', code: ann.party.code});
	ann.do({type: 'start'});
	return {lobby, all, screen: Object.assign(mountCaller(ann, look), {table: ann.table})};
}

describe('seats', () => {
	test.each([2, 4, 10])('%i go clockwise round the table, from the next player on the left', count => {
		const {screen} = hotSeat({hands: ['R1', 'R2', 'R3', 'R4', 'R6', 'G1', 'G2', 'G3', 'G4', 'G6'].slice(0, count)});
		const bearings = names(count)
			.slice(1)
			.map(name => seatOf(screen, name))
			.map(({x, y, width}) => Math.atan2(x + width / 2 - 40, 16 - y));
		expect(bearings).toEqual(bearings.toSorted((one, other) => one - other));
		expect(bearings[0]).toBeCloseTo(-bearings.at(-1), 0);
		expect(new Set(bearings).size).toBe(count - 1);
	});

	test('each has its backs, its count, and what it did since your last turn', () => {
		const {screen} = alone({hands: FOUR}, {preferences: new Preferences({remarks: false})});
		const seats = () => ['Robo', 'Chip', 'Gizmo'].map(name => seatOf(screen, name).text);
		play(screen, 'RED 1', 'RED 3', 'RED +2');
		expect(seats()).toEqual(['Robo normal 2 played RED 3', 'Chip normal 2 played RED +2', 'Gizmo normal 5 took 2']);
		expect(screen.text()).toMatch(/(?<!▌)▌{5} +5/);
		play(screen, 'RED 2', 'draw');
		expect(seats()).toEqual(['Robo normal 3 drew 1', '► Chip normal 2 is thinking', 'Gizmo normal 5']);
		play(screen, 'RED skip');
		expect(seats()[2]).toBe('Gizmo normal 5 was skipped');
	});

	test('what was done before your last turn does not come back when you move again', () => {
		const {screen} = alone({hands: ['R1 R2 R7 G3', 'R3 Rrev Y4', 'R8 B1 B2', 'R6 Y2 Y3']});
		play(screen, 'RED 1', 'RED 3', 'RED 8', 'RED 6', 'RED 2', 'RED reverse');
		expect(seatOf(screen, 'Chip').text).toBe('Chip normal 2');
		play(screen, 'RED 7');
		expect(seatOf(screen, 'Chip').text).toBe('Chip normal 2');
	});

	test.each([
		['simple', {}],
		['official', official],
	])('one card left stands out under %s rules', (_, rules) => {
		const {screen} = alone({hands: ['R1 R2 R3', 'G1', 'G2 G3'], rules});
		for (const size of [{}, SMALL]) {
			screen.change(size);
			expect(['Robo', 'Chip'].map(name => seatOf(screen, name).text.includes('1 left'))).toEqual([true, false]);
		}
	});

	test('long names that begin alike are told apart in a small window', () => {
		const players = ['Ann', ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map(digit => `Maximiliana Wilhelm${digit}`)];
		const screen = mountTable(new Log(setupOf(uno, players)), {columns: 45, rows: 16});
		const endings = screen.text().match(/M\w*…\d/g);
		expect(new Set(endings.map(name => name.at(-1))).size).toBe(9);
	});

	test('only the partner is marked as one', () => {
		const {screen} = alone({hands: FOUR, rules: {mode: 'teams'}});
		for (const size of [{}, SMALL]) {
			screen.change(size);
			const marks = ['Robo', 'Chip', 'Gizmo'].map(name => /partner|★/.test(seatOf(screen, name).text));
			expect(marks).toEqual([false, true, false]);
		}
	});

	test('whoever is out shows their place', () => {
		const {screen} = alone({hands: ['R1 R2 G1', 'R3', 'R4', 'R6 Y1'], rules: {...official, mode: 'places'}});
		play(screen, 'RED 1', 'RED 3', 'RED 4');
		expect([seatOf(screen, 'Robo').text, seatOf(screen, 'Chip').text]).toEqual([
			expect.stringContaining('1st'),
			expect.stringContaining('2nd'),
		]);
	});

	test('a penalty waits at the seat that faces it, and grows as it is passed on', () => {
		const {screen} = alone({hands: ['R+2 R1 R2', 'G+2 G1 G2', 'B1 B2'], rules: unoPresets.party});
		play(screen, 'RED +2');
		expect(seatOf(screen, 'Robo').text).toContain('+2 to take');
		play(screen, 'GREEN +2');
		expect(seatOf(screen, 'Robo').text).toContain('played GREEN +2');
		expect(seatOf(screen, 'Chip').text).toContain('+4 to take');
	});

	const NINE = [1, 2, 3, 4, 5, 6, 7, 8, 9].map(digit => `G${digit} B${digit}`);
	const ELEVEN = 'Y1 Y2 Y3 Y4 Y6 Y7 Y8 Y9 Y0 R3 R4';

	test.each([
		[45, 20, '', /2 GREEN 1$/, /3 drew 1$/],
		[40, 16, '', /2 played G 1$/, /3 drew 1$/],
		[45, 16, `${ELEVEN} R6 R7`, /G 1 2$/, /\+1 3$/],
	])('ten seats show what they did at %i × %i', (columns, rows, more, played, drew) => {
		const hands = [`G5 R1 R2 ${more}`.trim(), 'G1 B1 B2', 'Y1 Y2', ...NINE.slice(2)];
		const {screen} = alone({hands}, {columns, rows});
		play(screen, 'GREEN 5', 'GREEN 1', 'draw');
		expect([seatOf(screen, 'Robo').text, seatOf(screen, 'Chip').text]).toEqual([
			expect.stringMatching(played),
			expect.stringMatching(drew),
		]);
	});

	test.each([45, 40])('a penalty shows among ten seats in two columns, in a window %i wide', async columns => {
		const hands = [`R+2 R1 R2 ${ELEVEN}`, ...NINE];
		const {screen} = alone({hands, rules: unoPresets.party}, {columns, rows: 16});
		play(screen, 'RED +2');
		await screen.press(right);
		expect(seatOf(screen, 'Ro').text).toMatch(/^► Ro\S* \+2 2$/);
		expect(seatOf(screen, 'Chip').text).toMatch(/^Chip( normal)? 2$/);
	});

	test('in a list of one row a seat, a bar stands for the cards', () => {
		const {screen} = alone({hands: ['R1', 'G1 G2', 'B1 B2 B3', 'Y1 Y2 Y3 Y4']}, SMALL);
		expect(screen.text()).toMatch(/Robo.* ■■ +2.*\n.*Chip.* ■■■ +3.*\n.*Gizmo.* ■■■■ +4/);
	});
});

describe('at a shared table', () => {
	afterEach(() => vi.useRealTimers());
	const stopTime = () => vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout', 'performance']});

	test.each([4, 10])('absence shows at the seat, among %i and at any size', count => {
		const {screen, all} = shared(count);
		all[3].drop();
		for (const size of [{}, SMALL, {columns: 40, rows: 16}]) {
			screen.change(size);
			expect(seatOf(screen, 'Di').text, screen.text()).toContain('away');
			expect(seatOf(screen, 'Cy').text).not.toContain('away');
		}
	});

	async function withBobOnTheClock(count) {
		stopTime();
		const {screen, all} = shared(count);
		playOn(screen.table, log => log.standing.turn === 1);
		await screen.press(esc);
		await screen.choose('Turn clock');
		return all;
	}

	test('the clock runs at the seat to move', async () => {
		const all = await withBobOnTheClock(3);
		const watcher = mountCaller(all[2]);
		expect(seatOf(watcher, 'Bob').text).toMatch(/10 s$/);
		vi.advanceTimersByTime(3000);
		watcher.change({});
		expect(seatOf(watcher, 'Bob').text).toMatch(/ 7 s$/);
		expect(seatOf(watcher, 'Ann').text).not.toMatch(/\d s$/);
	});

	test('the clock shows among ten seats in two columns', async () => {
		const all = await withBobOnTheClock(10);
		expect(seatOf(mountCaller(all[2], {columns: 45, rows: 19}), 'Bob').text).toMatch(/10s \d$/);
	});

	test('long words wrap at a seat at the side', () => {
		const {screen, all} = shared(3);
		all[1].do({type: 'say', text: 'who on earth shuffled these cards'});
		screen.change({});
		expect(seatOf(screen, 'Bob').text).toContain('"who on earth shuffled these cards"');
	});

	test('words show in the standings, also while the foot says who is waited for', () => {
		const {screen, all} = shared(2);
		playOn(screen.table);
		all[1].do({type: 'ready', at: all[1].party.table});
		all[1].do({type: 'say', text: 'good game'});
		expect(screen.change({})).toContain('Waiting for you');
		expect(screen.line('"good game"')).toContain('Bob');
	});

	test('words show by their speaker for a while, and stay in the story at the side', () => {
		stopTime();
		const {screen, all} = shared(3, WIDE);
		all[1].do({type: 'say', text: 'oh no'});
		screen.change({});
		expect(seatOf(screen, 'Bob').text).toContain('"oh no"');
		expect(seatOf(screen, 'Cy').text).not.toContain('oh no');
		vi.advanceTimersByTime(7000);
		expect(screen.change({})).toMatch(/│ Moves and talk[\s\S]*│ The first card[\s\S]*│ Bob: oh no/);
		expect(seatOf(screen, 'Bob').text).not.toContain('oh no');
	});
});

test('news in the header leaves room for the number of the game', () => {
	const news = 'A bot plays for Maximiliana Wilhelmina until she is back at the table again.';
	const details = ['Round 3', 'Game 2', 'Official rules'];
	const screen = mount(<Frame kind="table" title="UNO" details={details} corner="saved" news={news} actions={[]} />);
	expect(screen.line('UNO')).toMatch(/UNO +Round 3 · Game 2 +A bot plays for Maximiliana/);
	screen.change(SMALL);
	expect(screen.line('UNO')).toMatch(/UNO +A bot plays for Maximiliana/);
});

describe('the middle', () => {
	test('the ring gives the direction and the colour in force', () => {
		const {screen} = alone({hands: ['Rrev R1 R2', 'G1 G2', 'Wild B1 B2']});
		expect(screen.text()).toMatch(/╭─+►►[\s\S]*╰─+◄◄─+ RED ─/);
		expect(play(screen, 'RED reverse')).toMatch(/╭─+◄◄[\s\S]*╰─+►►─+ RED ─/);
		expect(play(screen, 'Wild (BLUE)')).toMatch(/╰─+►►─+ BLUE ─/);
	});

	test.each([
		[80, 24],
		[76, 24],
		[80, 22],
	])('the colour keeps clear of cards that reach the ring, at %i × %i', (columns, rows) => {
		const {screen} = alone({hands: ['Y1 R2 R3', 'G1', 'G2', 'G3'], top: 'Y5'}, {columns, rows});
		play(screen, 'YELLOW 1');
		const boxes = placedBoxes(screen.root.current);
		const label = boxes.find(({text}) => text.trim() === 'YELLOW');
		const under = boxes.find(({text}) => text === 'Y5');
		expect(label.x + label.width).toBeLessThan(under.x);
		expect(screen.text()).toMatch(/╰.* YELLOW ─+◄◄/);
	});

	test.each([256, 0])('the last cards played lie under the top one, with %i colours', async colors => {
		const {screen} = alone({hands: FOUR}, {colors});
		play(screen, 'RED 1', 'RED 3', 'RED +2');
		// A key ends the moment that lies over them.
		await screen.press(right);
		expect(screen.text()).toMatch(/R1.R3 .R \+2/);
	});

	test('the ring, the top card and the hand grow with the window', () => {
		const {screen} = alone({hands: FOUR});
		const sizes = [{}, {columns: 120, rows: 40}, {columns: 160, rows: 50}].map(size => {
			const rows = screen.change(size).split('\n');
			const hand = rows.slice(rows.findIndex(row => row.includes("Ann's hand")));
			return [/╭.*╮/.exec(screen.text())[0].length, /▲{3,}/.exec(hand.join())[0].length];
		});
		expect(sizes).toEqual([
			[36, 7],
			[43, 9],
			[58, 12],
		]);
	});

	test('a small window tells what has happened under its list of seats', async () => {
		const {screen} = alone({hands: FOUR}, SMALL);
		play(screen, 'RED 1', 'RED 3', 'RED +2');
		const text = (await screen.press(right)).replace(/\s+/g, ' ');
		expect(text).toMatch(/Since your turn: Robo played RED 3 › Chip made Gizmo take 2 ► Ann's hand/);
	});
});

describe('the hand', () => {
	test('has a large symbol on every card at 80 × 24, from 19 cards down to 1', () => {
		const numbers = 'R1 R2 R3 R4 R6 R7 R8 R9 R0 R1 R2 R3 R4 R6 R7';
		const {screen, table} = alone({hands: [`${numbers} G+2 Gskip Grev +4`, 'R8 R9'], rules: {handSize: 1}});
		const sizes = [];
		const check = () => {
			const rows = screen.text().split('\n');
			const hand = rows.slice(rows.findIndex(row => row.includes("Ann's hand")) + 1, -2);
			const starts = hand.flatMap(row => [...row.matchAll(/[RG] ?(\d|\+2|skip|⊖|rev|←)|\+4/g)].map(({index}) => index));
			starts.sort((one, other) => one - other);
			const bare = starts.filter((start, at) => !hand.some(row => /[▀▄█]/.test(row.slice(start, starts[at + 1]))));
			expect(bare, screen.text()).toEqual([]);
			sizes.push(starts.length);
		};
		check();
		while (table.log.view(0).hand.length > 1) {
			const {moves} = table.log.view(0);
			const red = moves.find(move => move.startsWith('RED'));
			const move = red ?? moves.find(each => each === '+4 (GREEN)') ?? moves.find(each => each.startsWith('GREEN'));
			table.move(0, move, table.version);
			while (table.log.standing.turn !== 0) table.move(1, 'draw', table.version);
			screen.change({});
			check();
		}
		expect(sizes).toEqual(Array.from({length: 19}, (_, index) => 19 - index));
	});

	test('seven cards that close up in a small window keep the signs for skip and reverse', () => {
		const {screen} = alone({hands: ['B0 Bskip Brev R1 R7 R9 Rrev', 'G1']}, SMALL);
		expect(screen.text()).toMatch(/▀▀▀▀▀[\s\S]*R rev[\s\S]*Bskip.B rev/);
	});

	test.each([40, 45, 80])('the curtain has room for all its words in a window %i wide', columns => {
		const {screen} = hotSeat({hands: FOUR}, {columns, rows: 20});
		expect(screen.text()).toMatch(/Pass the keyboard to Ann\.[\s\S]*Space or → shows your cards\./);
	});

	test('a cursor key draws no card or seat again', async () => {
		const spies = [Card, Seat, TopCard].map(component => vi.spyOn(component, 'type'));
		onTestFinished(() => {
			for (const spy of spies) spy.mockRestore();
		});
		const {screen} = alone({hands: FOUR});
		const renders = () => spies.map(spy => spy.mock.calls.length);
		expect(renders()).not.toContain(0);
		await screen.press(right);
		for (const spy of spies) spy.mockClear();
		await screen.press(right);
		expect(renders()).toEqual([0, 0, 0]);
	});
});

describe('the story', () => {
	test('m opens all of it, and it scrolls', async () => {
		const {screen} = alone({hands: ['G1', 'G2']});
		play(screen, ...Array(50).fill('draw'));
		expect(await screen.press('m')).toContain('Robo drew a card');
		expect(screen.text()).not.toContain('The first card');
		expect(await screen.press(KEY.home)).toContain('The first card is');
		expect(await screen.press(esc)).toContain("Ann's hand");
	});

	test('only a wide window has it at the side', () => {
		const {screen} = alone({hands: FOUR});
		expect(play(screen, 'RED 1', 'RED 3')).not.toContain('Ann played');
		expect(screen.change(WIDE)).toMatch(/│ Moves[\s\S]*│ Ann played RED 1.*\n.*│ Robo played RED 3/);
		// The margin, the table's 85 columns, and a gap.
		expect(screen.line('Moves').indexOf('│')).toBe(87);
	});
});

describe('results', () => {
	const ending = {hands: ['R1', 'G9 Wild'], rules: {...official, target: 0}};

	test('"you" is for somebody who has the screen to themselves', async () => {
		const [one, many] = [alone(ending).screen, hotSeat(ending).screen];
		expect(one.text()).toContain('Your turn.');
		expect(await many.press(' ')).toContain("Ann's turn.");
		expect(await one.press(enter)).toMatch(/You went out with +RED 1[\s\S]*You win!/);
		expect(await many.press(enter)).toMatch(/Ann went out with +RED 1[\s\S]*Ann wins!/);
		expect(many.ink.frames.join()).not.toMatch(/Your turn|You win/);
	});

	test('a loser is told who won, and a partner that they did', () => {
		const lost = play(alone({...ending, hands: ['R1 R2 G1', 'R3']}).screen, 'RED 1', 'RED 3');
		expect([lost.includes('Robo wins!'), lost.includes('You win')]).toEqual([true, false]);
		const {screen} = alone({hands: ['R1 G1 G2', 'R2 G3 G4', 'R3', 'B1'], rules: {...ending.rules, mode: 'teams'}});
		expect(play(screen, 'RED 1', 'RED 2', 'RED 3')).toContain('You and Chip win!');
	});

	test("a round's end has the race as bars, the hands, the last card and a fact", async () => {
		const {screen} = alone({hands: ['R1 R2', 'G9 Wild'], pile: 'B1', rules: {...official, target: 120}});
		play(screen, 'uno', 'RED 1', 'draw', 'pass', 'RED 2');
		const text = await screen.press();
		expect(text).toMatch(/You went out with +RED 2 +and score 60\.[\s\S]*120[\s\S]*Ann played the most cards \(2\)\./);
		const [, filled, empty] = /Ann +(■+)(·+) +60/.exec(text);
		expect(Math.abs(filled.length - empty.length)).toBeLessThanOrEqual(1);
		expect(screen.line('Robo')).toMatch(/·+ +0 +60 {2}G 9 B 1 wild/);
	});

	test('the standings have the wins tonight, and a large window the last card itself', () => {
		const {screen} = alone(ending);
		expect(play(screen, 'RED 1')).toMatch(/Wins tonight.*\n.*1 Ann +1 +went out/);
		expect(screen.text()).not.toContain('R 1');
		expect(screen.change({columns: 160, rows: 50})).toMatch(/R 1[\s\S]*You went out with/);
	});

	test('partners are named in one order, and a row stays free above the foot', () => {
		const spy = vi.spyOn(Banner, 'type');
		onTestFinished(() => spy.mockRestore());
		const hands = ['R1 R4 G2', 'R2 R8 G4', 'R3 R6', 'R7 B1 B2'];
		const {screen} = hotSeat({hands, rules: {...ending.rules, mode: 'teams'}});
		play(screen, 'RED 1', 'RED 2', 'RED 3', 'RED 7', 'RED 4', 'RED 8', 'RED 6');
		expect(spy.mock.lastCall[0].texts[0]).toBe('Ann and Cy win!');
		for (let rows = 18; rows <= 30; rows++) expect(screen.change({rows})).toMatch(/\n *\n *★ Ann and Cy win!/);
	});

	test('the columns of figures have headings, and the large letters say who took the round', () => {
		const spy = vi.spyOn(Banner, 'type');
		onTestFinished(() => spy.mockRestore());
		const {screen} = alone({hands: ['R1 R2 G1', 'R3'], rules: {...official, target: 120}});
		expect(play(screen, 'RED 1', 'RED 3')).toMatch(/first to 120 +Points left {2}Cards left/);
		expect(spy.mock.lastCall[0].texts[0]).toBe('Robo +3');
	});

	test('with ten players the large letters keep a gap above the last card', () => {
		const hands = ['R1', ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map(digit => `G${digit}`)];
		const rows = play(hotSeat({...ending, hands}).screen, 'RED 1').split('\n');
		const how = rows.findIndex(row => row.includes('went out with'));
		expect(rows[how - 2]).toMatch(/[▀▄█]/);
		expect(rows[how - 1].trim()).toBe('');
	});

	const told = (kind, seat, count) => ({text: '', cue: {kind, seat, count}});
	test.each([
		[[told('draw', 1, 1), told('penalty', 1, 2)], ['Bob drew the most cards (3).']],
		[[told('draw', 1, 2)], []],
		[[told('jump', 0), told('jump', 1)], []],
		[
			[told('skip', 0), told('skip', 0), told('catch', 1), told('bluff', 0), told('jump', 1), told('jump', 1)],
			['Bob jumped in twice.', 'Ann was caught bluffing once.', 'Bob caught a missed call.', 'Ann lost 2 turns.'],
		],
	])('facts are what one player did most, the rarest first (%#)', (story, facts) => {
		expect(factsOf(story, ['Ann', 'Bob']).map(said)).toEqual(facts);
	});
});
