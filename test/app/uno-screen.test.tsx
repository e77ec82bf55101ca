import {describe, expect, test} from 'vitest';
import {withPreset} from '../../source/core/rule-book.js';
import {labelOf} from '../../source/games/uno/ui/cards/labels.js';
import {symbolPicture} from '../../source/games/uno/ui/cards/pictures.js';
import {unoPresets} from '../../source/index.js';
import {english} from '../../source/messages/translate.js';
import {Log} from '../../source/table/log.js';
import {mountTable, unoLog} from '../support/app.js';
import {KEY} from '../support/screen.js';
import {playOn, setupOf, uno} from '../support/tables.js';
import {names} from '../support/uno.js';
import {alone, hotSeat, play, seatOf} from '../support/uno-table.js';

const {enter, escape: esc, left, right, up, down, tab} = KEY;
const {official, party} = unoPresets;
/** Wide enough for the story at the side. */
const WIDE = {columns: 120, rows: 30};

describe('the hand', () => {
	test('is coloured, raises the cards that fit, and starts the cursor on one', () => {
		const {screen} = alone({hands: ['G1 B5 R9', 'Y1']});
		const rowOf = label =>
			screen
				.text()
				.split('\n')
				.findIndex(line => line.includes(label));
		expect([rowOf('B 5'), rowOf('R 9')]).toEqual([rowOf('G 1') - 1, rowOf('G 1') - 1]);
		for (const color of [28, 26, 160]) expect(screen.ink.lastFrame()).toContain(`48;5;${color}m`);
		expect(screen.text()).toContain('Enter play BLUE 5');
		expect(screen.text()).toContain('Your turn. Play a red card or a 5.');
	});

	test('arrows and hjkl wrap round, Tab finds the next fit, and up and down change rows', async () => {
		const {screen} = alone({hands: ['G1 B5 Y2 R9', 'Y1']});
		const hints = [];
		for (const key of [left, 'h', right, tab, tab, down, 'j', up])
			hints.push(/Enter (.+?) {2}/.exec(await screen.press(key))[1]);
		expect(hints).toEqual([
			'why not GREEN 1?',
			'play RED 9',
			'why not GREEN 1?',
			'play BLUE 5',
			'play RED 9',
			'draw',
			'play RED 9',
			'draw',
		]);
	});

	test('with no fit the cursor starts on Draw, and the drawn card is marked', async () => {
		const {screen} = alone({hands: ['G1', 'Y1'], pile: 'B2'});
		expect(screen.text()).toContain('  Draw ◄');
		expect(await screen.press(enter)).toMatch(/new[\s\S]*Robo's turn/);
		expect(await screen.press(enter)).toContain("It's Robo's turn.");
	});

	test('a card that does not fit is refused with the reason', async () => {
		const {screen, table} = alone({hands: ['B1 R5', 'Y1'], top: 'B3', rules: official});
		expect(await screen.press(right, enter)).toMatch(/RED 5 doesn't fit on BLUE 3\. Play a blue\s+card or a 3\./);
		expect(table.log.length).toBe(0);
	});

	test('after a draw, Enter offers no other card', async () => {
		const {screen} = alone({hands: ['G1 Wild', 'Y1'], pile: 'B2', rules: official});
		expect(await screen.press('d', up, right)).toContain('Enter why not Wild?');
	});

	test('capitals work like small letters, and a letter of another script gets a hint', async () => {
		const {screen, table} = alone({hands: ['G1 R1', 'Y1']});
		expect(await screen.press('в')).toContain('Shortcuts are Latin letters.');
		expect(await screen.press('H')).toMatch(/Your turn[\s\S]*why not GREEN 1/);
		await screen.press('D');
		expect(table.log.length).toBe(1);
		expect(await screen.press('Z')).toContain('nothing to redo');
		expect(await screen.press('Q', 'J')).toContain('► Keep playing');
		await screen.press('Y');
		expect(screen.hasQuit).toBe(true);
	});

	test('under misplay: draw, Enter warns first and a second one draws', async () => {
		const {screen, table} = alone({hands: ['G1 R1', 'Y1']});
		expect(await screen.press(left, enter)).toContain('Press Enter again to draw instead');
		await screen.press(right, left, enter);
		expect(table.log.length).toBe(0);
		expect(await screen.press(enter)).toMatch(/Ann's hand.*drew 1/);
	});
});

describe('lists', () => {
	test('cancelling the colour list leaves the card in the hand, and the game goes on', async () => {
		const {screen, table} = alone({hands: ['G1 Wild', 'Y1']}, WIDE);
		expect(await screen.press(enter)).toMatch(/Name a colour[\s\S]*Ann's hand/);
		expect(await screen.press(esc)).toContain('Enter play Wild');
		expect(table.log.view(0).hand).toEqual(['GREEN 1', 'Wild']);
		expect(await screen.press(enter, down, enter)).toContain('Ann played Wild (BLUE)');
	});

	test('the status and the hints are about the list, in which a digit chooses nothing', async () => {
		const {screen, table} = alone({hands: ['G1 Wild', 'Y1']});
		const text = await screen.press(enter, '1', '2');
		expect([table.log.length, text.includes('Esc menu')]).toEqual([0, false]);
		expect(text).toContain('Name a colour for your Wild. Esc keeps the card.');
	});

	test("a colour's letter chooses it", async () => {
		expect(await alone({hands: ['G1 +4', 'Y1']}, WIDE).screen.press(enter, 'y')).toContain('Ann played +4 (YELLOW)');
	});

	test("an opening wild's colour is asked at once", async () => {
		const {screen} = alone({hands: ['B1 B2', 'Y1'], top: 'Wild', rules: official}, WIDE);
		expect(await screen.press(enter)).toMatch(/Ann named BLUE[\s\S]*Enter play BLUE 1/);
	});

	test("a 7's partner is chosen by name, and can be cancelled", async () => {
		const {screen, table} = alone({hands: ['R7 G1 G2', 'Y1 Y2', 'B1'], rules: party}, WIDE);
		expect(await screen.press(enter)).toMatch(/Swap hands with[\s\S]*► Chip +1 card/);
		expect(await screen.press(esc, enter, up, enter)).toContain('Ann swapped hands with');
		expect(table.log.view(0).hand).toEqual(['YELLOW 1', 'YELLOW 2']);
	});
});

describe('at one keyboard', () => {
	test('only Space or Right lifts the curtain, not the wheel, and neither plays', async () => {
		const {screen, table} = hotSeat({hands: ['R1 R2', 'R3 R4']});
		expect(await screen.press(enter, enter, 'd', 'j', up, down, tab, 't')).not.toContain("'s hand");
		expect(screen.text()).toMatch(/Pass the keyboard to Ann\.\s+Space or → shows your cards\./);
		expect(await screen.press(' ', ' ')).toContain("Ann's hand");
		expect(await screen.press(enter, enter)).toContain('Pass the keyboard to Bob');
		expect(await screen.press(right)).toContain("Bob's hand");
		expect(table.log.length).toBe(1);
	});

	test('Enter at the curtain says which key lifts it', async () => {
		const {screen} = hotSeat({hands: ['R1', 'R3']});
		expect(await screen.press(enter)).toContain('Ann, press Space to see your cards.');
	});

	test.each([
		['R5', 'Challenge if Ann held red.'],
		['Y5', 'Challenge if Ann held yellow.'],
	])('a challenge on %s is explained by the colour that was in force', async (top, words) => {
		const {screen} = hotSeat({hands: ['+4 B8 B9', 'G1'], top, rules: official});
		expect(await screen.press(' ', enter, 'g', ' ')).toContain(words);
		expect(screen.text()).toContain('Right: they draw 4. Wrong: you draw 6.');
	});

	test('a drawn card stays until Enter, and the last moves do not name it', async () => {
		const {screen} = hotSeat({hands: ['G1', 'G2'], pile: 'Y9'});
		expect(await screen.press(' ', 'd', ' ', down)).toMatch(/Ann's hand[\s\S]*new[\s\S]*Y 9/);
		expect(await screen.press(enter)).toMatch(/Ann[\s\S]*drew 1[\s\S]*Pass the keyboard to Bob/);
		expect(screen.text() + screen.change(WIDE)).not.toMatch(/YELLOW|Y 9/);
	});

	test('whoever moves again keeps their cards showing', async () => {
		expect(await hotSeat({hands: ['Rskip R1', 'G2']}).screen.press(' ', right, enter)).toContain("Ann's hand");
	});

	test('a penalty, a challenge and its outcome are plain to see, the hand for the challenger alone', async () => {
		const {screen} = hotSeat({hands: ['+4 B8 Y9', 'G1'], rules: official});
		expect(await screen.press(' ', enter, 'g', ' ')).toMatch(
			/\+4 to take[\s\S]*Bob's hand[\s\S]*► \+▌+ Take 4 ◄ {2}\[ +\? +Challenge \]/,
		);
		expect(await screen.press(right, enter)).toMatch(/took 6[\s\S]*No bluff\. Ann held B 8 Y 9/);
		expect(screen.change(WIDE)).toMatch(/Ann was not bluffing[\s\S]*Bob drew 6 cards[\s\S]*Ann held B 8 Y 9/);
		await screen.press(down);
		expect(screen.change({columns: 40, rows: 16})).toContain('No bluff. Ann held B 8 Y 9');
		expect(await screen.press(enter)).not.toContain('Ann held');
	});

	test('UNO is called and caught by key', async () => {
		const {screen} = hotSeat({hands: ['R1 R2', 'R3 R4'], rules: official});
		expect(await screen.press(' ')).toContain('[ UNO! ]');
		expect(await screen.press(enter, ' ')).toMatch(/1 left[\s\S]*\[ Catch \]/);
		expect(screen.text()).not.toContain('forgot');
		expect(await screen.press('c')).toContain('Bob caught Ann without UNO: +2');
		await screen.press('u', enter);
		expect(seatOf(screen, 'Bob').text).toContain('1 UNO!');
	});

	test('undo asks first, and both it and redo go through the curtain', async () => {
		const {screen, table} = hotSeat({hands: ['Rskip R1 R2', 'G2']});
		expect(await screen.press(' ', left, enter, 'z')).toMatch(/Undo the last move\?.+\s+Ann played RED skip\./);
		await screen.press(esc);
		expect(table.log.length).toBe(1);
		expect(await screen.press('z', enter)).toMatch(/Ann's move was undone[\s\S]*Pass the keyboard to Ann/);
		expect(await screen.press(' ', 'Z')).toMatch(/Ann's move was redone[\s\S]*Pass the keyboard to Ann/);
	});

	test('it says who is out of cards and about to win', async () => {
		expect(await hotSeat({hands: ['R1', 'G2']}).screen.press(' ', enter)).toContain(
			'Ann is out of cards and about to win!',
		);
	});

	test("a round's end shows the hands, the points and the standings, and the deal drops the curtain", async () => {
		const {screen} = hotSeat({hands: ['R1', 'G9 Wild', 'Bskip'], rules: official});
		const text = await screen.press(' ', enter);
		expect(text).toMatch(/1 Ann +\S+ +79 +went out, \+79\s+2 Cy +·+ +0 +20 {2}B skip\s+2 Bob +·+ +0 +59 {2}G 9 wild/);
		expect(text).toContain('Ann wins round 1 and 79 points.');
		expect(await screen.press(enter, enter)).toMatch(/Round 2[\s\S]*Pass the keyboard/);
	});
});

describe('against bots', () => {
	test('a bot waits with its deal until the scores have been read', async () => {
		const screen = mountTable(unoLog(['Ann', 'bot'], {hands: ['R1', 'G9'], rules: official}));
		expect(await screen.press(enter)).toContain('► Deal ◄');
		expect(await screen.press(enter)).toContain('Round 2');
	});

	test('a tip moves the cursor and plays nothing', async () => {
		const {screen, table} = alone({hands: ['R1 R2', 'G9'], rules: official});
		await screen.press('t');
		await screen.sees('Tip: uno ');
		expect(screen.text()).toMatch(/► ?UNO! ?◄/);
		expect(table.log.length).toBe(0);
	});

	test('a table of bots alone is watched to its end, with no hand shown', async () => {
		const screen = mountTable(unoLog(['bot', 'bot'], {hands: ['R1 R2', 'R3 R4 R6']}));
		await screen.sees('Robo wins!');
		expect(screen.ink.frames.join()).not.toContain("'s hand");
	});
});

test.each([2, 6, 10])('with %i players, the top card on screen is always the real one', async seats => {
	const screen = mountTable(new Log(setupOf(uno, names(seats), party)), {columns: 60, rows: 20});
	const {table} = screen;
	for (let length = 1; length <= 20 && !table.log.standing.outcome; length++) {
		playOn(table, log => log.length === length);
		const corner = screen.change({}).split('\n')[6].slice(50).replace(/[▀▄]/g, '').trim();
		const {top} = table.log.view(undefined);
		const symbol = top.replace(/\(?(GREEN|BLUE|YELLOW|RED)\)?/, '').trim();
		expect(corner).toBe(`${/GREEN|BLUE|YELLOW|RED/.exec(top)[0][0]} ${symbol.toLowerCase().replace('reverse', 'rev')}`);
	}
});

test('? explains the keys and the rules in force', async () => {
	const {screen} = alone({hands: ['R1', 'G9'], rules: party});
	expect(await screen.press('?')).toContain('Call UNO before you play');
	expect(await screen.press('\x1b[6~')).toContain('A 7 swaps hands');
	expect(await screen.press(esc)).toContain("Ann's hand");
});

test.each([
	[['uno', 'RED 1'], false],
	[['RED 1'], true],
])('after %j, the curtain offers the call and the catch: %s', (moves, isOffered) => {
	const {screen} = hotSeat({hands: ['R1 R2', 'G1 G2 G3'], rules: official});
	const text = play(screen, ...moves);
	expect([text.includes('u UNO!'), text.includes('c catch')]).toEqual([isOffered, isOffered]);
});

test('what befell the own seat is set apart from its count', () => {
	const {screen} = alone({hands: ['R1 R2 R3', 'Rskip G2 G3']});
	expect(play(screen, 'RED 1', 'RED skip')).toContain('2 cards  was skipped');
});

test('a skip is a circle with a slash, in five pixels and in seven', () => {
	expect(symbolPicture('RED skip', 5, 5)).toEqual([' ### ', '#  ##', '# # #', '##  #', ' ### ']);
	expect(symbolPicture('RED skip', 7, 7).slice(2, 5)).toEqual(['#   # #', '#  #  #', '# #   #']);
});

test('a narrow label has a sign, and no misspelt word', () => {
	expect([6, 5, 4, 2].map(width => labelOf('RED skip', english, width))).toEqual(['R skip', 'Rskip', 'R ⊖', 'R⊖']);
	expect([4, 3].map(width => labelOf('Wild', english, width))).toEqual(['wild', 'W']);
});

test('another preset keeps the mode and the length, and nothing else', () => {
	const chosen = {...official, mode: 'teams', target: 200, jumpIn: true};
	expect(withPreset(uno.ruleBook, chosen, uno.ruleBook.presets[2])).toEqual(
		uno.ruleBook.resolve({...party, mode: 'teams', target: 200}),
	);
});
