import {describe, expect, test} from 'vitest';
import {unoPresets} from '../../source/index.js';
import {aboutPerson, mountHome, mountTable, unoLog} from '../support/app.js';
import {scratch} from '../support/folders.js';
import {homeIn} from '../support/home.js';
import {KEY} from '../support/screen.js';
import {ticTacToe, uno} from '../support/tables.js';

const {enter, escape: esc, right, tab} = KEY;
const NEVER = {pace: 3_600_000};

function playing(game, names, {home = homeIn(), rules = {}} = {}) {
	home.start(game, {players: names.map(name => ({name})), rules});
	return mountHome(home);
}

/** Whoever moves first takes the top row. */
function firstWins({home: {table}, press}) {
	for (const move of ['0 0', '1 0', '0 1', '1 1', '0 2']) table.move(table.log.standing.turn, move, table.version);
	return press(KEY.home);
}

describe('between games', () => {
	test('the same people change the game, and their wins stay, also after a restart', async () => {
		const folder = scratch();
		const screen = playing(ticTacToe, ['Ann', 'Bob'], {home: homeIn(folder)});
		await firstWins(screen);
		expect(await screen.press(right, enter)).toMatch(/1 game played[\s\S]*Game 1, Tic-tac-toe: Ann wins!/);
		expect(screen.text()).toMatch(/Wins tonight[\s\S]*Bob +2 +0[\s\S]*Ann +1 +★ 1/);
		await screen.pointAt('Game');
		await screen.press(KEY.left);
		expect(await screen.press(KEY.home, enter)).toMatch(/UNO .*Game 2[\s\S]*Pass the keyboard/);
		screen.home.leave();
		const restarted = mountHome(homeIn(folder));
		expect(await restarted.choose('UNO')).toMatch(/Ann +1 +★ 1/);
	});

	test('a narrow window has the plan, the people and their wins in one list', async () => {
		const screen = playing(ticTacToe, ['Ann', 'Bob']);
		await firstWins(screen);
		await screen.press(right, enter);
		expect(screen.change({columns: 45, rows: 20})).toMatch(/► Start the game\s+Game[\s\S]*Bob +2 +0\s+Ann +1 +★ 1/);
		expect(await screen.press(tab)).toContain('► Bob');
	});

	test('New game shows the standings as they were, and starts from the present players', async () => {
		const screen = mountTable(unoLog(['Ann', 'Bob'], {hands: ['R1', 'G9'], rules: unoPresets.official}));
		await screen.press(' ', enter, esc);
		expect(await screen.choose('New game')).toMatch(/UNO was ended early\..*Ann 9.*Bob 0[\s\S]*For Ann and Bob\./);
	});

	test('with more people than seats the others queue, and the winner stays on', async () => {
		const screen = playing(ticTacToe, ['Ann', 'Bob']);
		await screen.press(esc);
		await screen.choose('Players');
		await screen.choose('Add a player');
		expect(await screen.press(...'Cy', enter)).toMatch(/Cy +next up/);
		await screen.press(esc, esc);
		expect(await firstWins(screen)).toMatch(/Next: Cy and Ann\.[\s\S]*► Next game ◄/);
		expect(await screen.press(enter)).toMatch(/x Cy.*\n.* 0 wins[\s\S]*o Ann.*\n.* 1 win/);
	});

	test('long names that begin alike can still be told apart', async () => {
		const screen = playing(ticTacToe, ['Maximiliana Wilhelm1', 'Maximiliana Wilhelm2']);
		await screen.press(esc);
		expect(await screen.choose('New game')).toMatch(/│ +Max\S*1 [\s\S]*│ +Max\S*2 /);
	});

	test('the tally is reset only after asking', async () => {
		const screen = playing(ticTacToe, ['Ann', 'Bob']);
		await firstWins(screen);
		expect(await screen.press(right, enter, KEY.end, enter, enter)).toContain('★ 1');
		expect(await screen.press(enter, 'y')).not.toMatch(/★|Reset the tally/);
	});
});

describe('Players', () => {
	const hands = ['R1 R2', 'G3 G4', 'B6 B7'];

	test('the curtain says whose turn it is, and nothing about a next game', () => {
		const screen = playing(uno, ['Ann', 'Bob']);
		expect(screen.text()).toContain("Ann's turn");
		expect(screen.text()).not.toMatch(/has begun|Next:/);
	});

	test('a seat goes to a bot and on to somebody new, under their name and behind the curtain', async () => {
		const screen = mountTable(unoLog(['Ann', 'Bob', 'Cy'], {hands}), NEVER);
		await screen.press(' ');
		await aboutPerson(screen, 'Ann');
		const seen = screen.ink.frames.length;
		expect(await screen.choose('Hand the seat')).toMatch(/Ann handed the seat to a bot[\s\S]*Robo normal/);
		await aboutPerson(screen, 'Robo');
		await screen.choose('Somebody new');
		expect(await screen.press(...'Dee', enter)).toContain('Pass the keyboard to Dee');
		expect(screen.ink.frames.slice(seen).join()).not.toContain("'s hand");
		expect(await screen.press(' ')).toMatch(/Dee's hand[\s\S]*play RED 1/);
	});

	test('whoever has held a seat is offered only that one', async () => {
		const screen = mountTable(unoLog(['Ann', 'Bob', 'bot'], {hands}), NEVER);
		await aboutPerson(screen, 'Bob');
		await screen.choose('Hand the seat');
		expect(await aboutPerson(screen, 'Robo')).not.toContain('Bob takes over');
		await screen.press(esc, esc, esc);
		expect(await aboutPerson(screen, 'Chip')).toContain('► Bob takes over');
	});

	test('a visitor who takes a seat and hands it back does not leave a hand open', async () => {
		const screen = mountTable(unoLog(['Ann', 'bot'], {hands: hands.slice(0, 2)}), NEVER);
		await aboutPerson(screen, 'Robo');
		await screen.press(enter, ...'Bob', enter);
		await aboutPerson(screen, 'Bob');
		expect(await screen.choose('Hand the seat')).toContain('Pass the keyboard to Ann');
		expect(await screen.press(' ')).toContain("Ann's hand");
	});

	test("the one who is left with the bots lifts the curtain, since another's turn may be up", async () => {
		const screen = mountTable(unoLog(['Ann', 'Bob'], {hands: hands.slice(0, 2)}), NEVER);
		await screen.press(' ');
		await aboutPerson(screen, 'Ann');
		expect(await screen.choose('Hand the seat')).toContain('Pass the keyboard to Bob');
	});
});
