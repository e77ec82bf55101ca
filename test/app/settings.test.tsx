import {existsSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {overridesOf} from '../../source/command/overrides.js';
import {Preferences} from '../../source/settings/preferences.js';
import {MAX_VISITORS, VisitorSettings} from '../../source/storage/settings/visitor-settings.js';
import {mountCaller, mountHome} from '../support/app.js';
import {scratch} from '../support/folders.js';
import {homeIn} from '../support/home.js';
import {converse} from '../support/lines.js';
import {arrive, lobbyOf} from '../support/lobby.js';
import {KEY} from '../support/screen.js';
import {ticTacToe} from '../support/tables.js';
import {until} from '../support/until.js';

const {enter, escape: esc, down, left} = KEY;
const AGAINST_A_BOT = {players: [{name: 'Pat'}, {name: 'Robo', bot: 'easy'}], rules: {}};

const stored = folder => JSON.parse(readFileSync(join(folder, 'settings.json'), 'utf8'));
const namesIn = home => home.client.snapshot().party.people.map(({name}) => name);

async function opened(home, look = {}) {
	const screen = mountHome(home, {preferences: home.preferences, ...look});
	await screen.choose('Settings');
	return screen;
}

test('every setting is remembered beside the set-ups', async () => {
	const folder = scratch();
	const home = homeIn(folder);
	home.start(ticTacToe, AGAINST_A_BOT);
	home.leave();
	const screen = await opened(home, {columns: 40, rows: 16});
	await screen.press(down, enter, ...'Zoë', enter);
	for (const label of ["Bots' speed", 'Motion', 'Bell', 'Colours', 'Background', 'Characters']) {
		await screen.pointAt(label);
		await screen.press(left);
	}
	expect(screen.change({rows: 24})).toMatch(/Zoë[\s\S]*slow[\s\S]*off[\s\S]*off[\s\S]*none[\s\S]*light[\s\S]*ASCII/);
	const preferences = {
		name: 'Zoë',
		speed: 'slow',
		motion: false,
		bell: false,
		colors: 0,
		background: 'light',
		ascii: true,
	};
	expect(stored(folder)).toMatchObject({preferences, setups: {tictactoe: {players: AGAINST_A_BOT.players}}});

	const next = homeIn(folder);
	next.setUp(ticTacToe);
	expect(namesIn(next)).toEqual(['Zoë', 'Robo']);
	next.send({type: 'start'});
	expect(stored(folder).preferences).toEqual(preferences);
});

test('a flag or NO_COLOR wins for its run, says so, and is not saved', async () => {
	const folder = scratch();
	homeIn(folder).preferences.change({colors: 16});
	const overrides = overridesOf({color: true, motion: false}, {NO_COLOR: '1'});
	const screen = await opened(homeIn(folder, {overrides}));
	expect(await screen.choose('Motion')).toMatch(/Motion +off[\s\S]*--no-motion has set this/);
	await screen.choose('Bell');
	expect(await screen.choose('Colours')).toMatch(/Colours +none[\s\S]*NO_COLOR has set this/);
	expect(stored(folder).preferences).toEqual({colors: 16, bell: false});
});

test('a damaged value costs only itself, and nothing is written without saving', () => {
	const folder = scratch();
	homeIn(folder, {isSaving: false}).preferences.change({bell: false});
	expect(existsSync(join(folder, 'settings.json'))).toBe(false);
	writeFileSync(
		join(folder, 'settings.json'),
		'{"setups":{},"preferences":{"speed":9,"bell":false,"name":"a\\u001b"}}',
	);
	expect(homeIn(folder).settings.readPreferences()).toEqual({bell: false, name: 'a?'});
});

test("from a game's menu, the speed holds for the next move and a name for the next evening", async () => {
	const home = homeIn(scratch(), {pace: () => (home.preferences.get('speed') ? 0 : 3_600_000)});
	home.start(ticTacToe, AGAINST_A_BOT);
	const screen = mountHome(home, {preferences: home.preferences});
	await screen.press(esc);
	await screen.choose('Settings');
	expect(await screen.press(down, enter, ...'Al', enter)).toContain('goes on calling you Pat');
	await screen.choose("Bots' speed");
	await screen.press(esc, esc, enter);
	await until(() => home.table.log.length === 2);
	home.leave();
	home.setUp(ticTacToe);
	expect(namesIn(home)).toEqual(['Al', 'Robo']);
});

test("a visitor is not offered the bots' speed, on a screen or in lines", async () => {
	const caller = {...arrive(lobbyOf(), 'ann'), preferences: new Preferences()};
	const text = await mountCaller(caller).choose('Settings');
	expect(text).toContain('Motion');
	expect(text).not.toContain('speed');
	const talker = converse(caller);
	expect(await talker.type('speed fast')).toEqual([expect.stringContaining('the same for everybody')]);
	expect(await talker.type('bell off')).toEqual(['The bell is off.']);
});

test('line mode has words for the name, the speed and the bell', async () => {
	const home = homeIn();
	home.setUp(ticTacToe);
	const talker = converse(home);
	expect(await talker.type('name Al')).toContain('You are Al now.');
	expect(await talker.type('speed warp')).toEqual(['It can be slow, normal, fast or instant, but not "warp".']);
	await talker.type('speed fast');
	expect(await talker.type('settings')).toEqual(["You are Al. The bots' speed is fast. The bell is on."]);
});

test('a server keeps the settings of a bounded number of visitors, whatever their names', () => {
	const file = join(scratch(), 'visitors.json');
	const settings = new VisitorSettings(file);
	const name = `a${'\u20d0'.repeat(319)}`;
	for (let id = 0; id <= MAX_VISITORS; id++) settings.remember(`${id}`.padStart(64), {name, bell: false});
	settings.flush();
	const again = new VisitorSettings(file);
	expect([0, 1, MAX_VISITORS].map(id => again.recall(`${id}`.padStart(64)).bell)).toEqual([undefined, false, false]);
});
