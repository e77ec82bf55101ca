import {describe, expect, test} from 'vitest';
import {unoPresets} from '../../source/index.js';
import {Preferences} from '../../source/settings/preferences.js';
import {palette} from '../../source/terminal/palette.js';
import {personFills, personInks} from '../../source/widgets/people/colors.js';
import {mountCaller, mountHome} from '../support/app.js';
import {homeIn} from '../support/home.js';
import {layoutFaults} from '../support/layout.js';
import {gathered} from '../support/party.js';
import {KEY} from '../support/screen.js';
import {expectSameAsStockInk} from '../support/stock-ink.js';
import {ticTacToe, uno} from '../support/tables.js';

const {enter, escape: esc, left, right, down, tab} = KEY;

function setUp({
	players = [{name: 'Ann'}, {name: 'Bob'}, {name: 'Cy'}, {name: 'Robo', bot: 'hard'}],
	rules = {},
	look = {},
} = {}) {
	const home = homeIn();
	home.settings.remember(uno, {players, rules: {...unoPresets.official, target: 0, ...rules}});
	home.setUp(uno);
	return mountHome(home, look);
}

const partyOf = screen => screen.home.client.snapshot().party;
const orderOf = screen => partyOf(screen).people.map(({name}) => name);
const codeOf = swatch => `8;5;${/\d+(?=\))/.exec(palette[swatch])[0]}m`;

describe('colours and animals', () => {
	test("Left and Right on a person's screen change the portrait at once, and the name in the list", async () => {
		// Without colours, a picture is all characters.
		const screen = setUp({look: {colors: 0}});
		const before = await screen.press(tab, enter, down, down);
		const {color, animal} = partyOf(screen).people[0].avatar;
		expect(before).toContain(`◄ ${animal} ►`);
		const portraitIn = text =>
			text
				.split('\n')
				.map(line => line.slice(0, 30))
				.join('\n');
		expect(portraitIn(await screen.press(right))).not.toBe(portraitIn(before));
		screen.change({colors: 256});
		await screen.press(KEY.up, left);
		const changed = partyOf(screen).people[0].avatar;
		expect([changed.color === color, changed.animal === animal]).toEqual([false, false]);
		expect(screen.ink.lastFrame()).toContain(codeOf(personFills[changed.color]));
		await screen.press(esc);
		expect(
			screen.ink
				.lastFrame()
				.split('\n')
				.find(line => /►.*Ann/.test(line)),
		).toContain(codeOf(personInks[changed.color]));
	});

	test('Settings changes your own', async () => {
		const screen = mountHome();
		await screen.choose('Settings');
		await screen.choose('Your animal');
		const before = screen.home.client.snapshot().avatar;
		await screen.press(right, down, right);
		const {color, animal} = screen.home.client.snapshot().avatar;
		expect([color === before.color, animal === before.animal]).toEqual([false, false]);
		expect(await screen.press(esc)).toMatch(new RegExp(`► Your animal +${color} ${animal}`));
	});

	test("among friends, somebody else's are not on offer", async () => {
		const screen = mountCaller(gathered('uno').ann);
		expect(await screen.press(tab, enter)).toMatch(/Colour[\s\S]*Animal/);
		expect(await screen.press(esc, down, enter)).not.toMatch(/Colour|Animal|Calling UNO/);
	});
});

test("the bots' remarks can be turned off", async () => {
	const preferences = new Preferences({});
	const screen = mountHome(homeIn(), {preferences});
	await screen.choose('Settings');
	expect(await screen.choose("Bots' remarks")).toMatch(/remarks +◄ off ►/);
	expect(preferences.get('remarks')).toBe(false);
});

describe('the seats', () => {
	test("are in order, with people's keys and bots' faces, under their portraits", () => {
		const text = setUp().text();
		expect(text).toMatch(/ 1 +Ann +2 +Bob +3 +Cy +Robo[\s\S]*Next game/);
		expect(text).toMatch(/Ann +1 +│\n.*Bob +2 +│\n.*Cy +3 +│\n.*Robo +\{>_<\} hard bot/);
	});

	test('the tenth key is 0', () => {
		expect(setUp({players: [...'ABCDEFGHIJ'].map(name => ({name}))}).text()).toMatch(/ I +9 +│\n.* J +0 +│/);
	});

	test('two keys move somebody, and the cursor goes along', async () => {
		const screen = setUp();
		expect(await screen.press(tab, '+', '+')).toMatch(/► Ann +3 [\s\S]*- \+ seat/);
		expect(orderOf(screen)).toEqual(['Bob', 'Cy', 'Ann', 'Robo']);
		expect(await screen.press('-')).toMatch(/► Ann +2 /);
	});

	test('the arrows and Enter do it too', async () => {
		const screen = setUp();
		await screen.press(tab, enter);
		await screen.pointAt('Seat');
		expect(await screen.press(left)).toMatch(/◄ 4 of 4 ►[\s\S]*In order: Bob, Cy, Robo and Ann\./);
	});

	test('teams are chosen beside the rules, and the pairs follow the order', async () => {
		const screen = setUp();
		await screen.pointAt('Mode');
		expect(await screen.press(left)).toMatch(/Ann +1 +with Cy[\s\S]*Bob +2 +with Robo[\s\S]*Robo .* hard, with Bob/);
		expect(await screen.press(tab, '+')).toMatch(/► Ann +2 +with Robo/);
		await screen.press(KEY.home);
		expect(await screen.choose('House rules')).not.toContain('Mode');
	});
});

describe('for small children', () => {
	test('UNO is called for one person, who starts with fewer cards', async () => {
		const screen = setUp();
		await screen.press(tab, enter);
		expect(await screen.choose('Calling UNO')).toContain('◄ done for them ►');
		expect(await screen.choose('Starts with')).toContain('◄ 6 cards ►');
		expect(await screen.press(right)).toContain('◄ a full hand ►');
		await screen.press(left, left, left);
		expect(
			partyOf(screen)
				.people.slice(0, 2)
				.map(({aids}) => aids),
		).toEqual([
			{isUnoCalled: true, handSize: 4},
			{isUnoCalled: false, handSize: undefined},
		]);
		expect(await screen.press(esc)).toMatch(/► Ann +1 +4 cards, auto UNO/);
	});

	test('an aid that would change nothing is not offered', async () => {
		const screen = setUp({rules: unoPresets.simple});
		expect(await screen.press(tab, enter)).not.toContain('Calling UNO');
		expect(await screen.press(esc, down, down, down, enter)).not.toMatch(/Starts with|Animal/);
		const home = homeIn();
		home.setUp(ticTacToe);
		expect(mountHome(home).text()).not.toMatch(/Open hands|Curtain/);
	});

	test("open hands and the curtain are in the set-up and in the game's menu", async () => {
		const screen = setUp();
		expect(await screen.choose('Open hands')).toMatch(/Open hands +◄ on ►/);
		await screen.press(KEY.home, enter, esc);
		expect(await screen.choose('Curtain')).toMatch(/Curtain +◄ off ►/);
		expect(await screen.choose('Open hands')).toMatch(/Open hands +◄ off ►/);
		expect(partyOf(screen).plan).toMatchObject({hasCurtain: false, hasOpenHands: false});
	});
});

test.each([
	{columns: 40, rows: 16, colors: 0, ascii: true},
	{columns: 45, rows: 20},
	{columns: 80, rows: 24},
	{columns: 160, rows: 50},
])("the set-up and a person's screen fit %j", async look => {
	const players = ['東京都千代田区永田町の山田太郎左衛門之助', 'Wolfeschlegelsteinha', 'Cy', 'Di'].map(name => ({
		name,
	}));
	const screen = setUp({players, rules: {mode: 'teams'}, look});
	for (const keys of [[tab], [enter, down, down, down, down, down]]) {
		const text = await screen.press(...keys);
		expect(layoutFaults(screen.root.current, look), text).toEqual([]);
		// The testing library's terminal ends there.
		if (look.columns <= 100) await expectSameAsStockInk(screen.root.current, look);
	}
	expect(screen.text()).toMatch(/► Calling UNO +◄ by themselves ►/);
});
