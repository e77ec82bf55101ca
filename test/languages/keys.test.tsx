import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {loadLanguage} from '../../source/messages/languages.js';
import {english} from '../../source/messages/translate.js';
import {intents, withoutCharacters} from '../../source/settings/keymap.js';
import {Preferences} from '../../source/settings/preferences.js';
import {clashIn, keymapFor, rebindable} from '../../source/settings/rebinding.js';
import {mountHome} from '../support/app.js';
import {scratch} from '../support/folders.js';
import {homeIn} from '../support/home.js';
import {KEY} from '../support/screen.js';
import {hotSeat} from '../support/uno-table.js';

function homeWith(settings) {
	const folder = scratch();
	writeFileSync(join(folder, 'settings.json'), settings);
	return homeIn(folder);
}

test('all but Enter, Esc and Backspace can be rebound, and the usual keys do not clash', () => {
	expect(intents.filter(intent => !rebindable.includes(intent))).toEqual(['choose', 'back', 'erase']);
	expect(rebindable.flatMap(intent => clashIn({}, english, intent) ?? [])).toEqual([]);
});

test('a key is rebound in Settings, refused if it is taken, remembered, and put back', async () => {
	const folder = scratch();
	const home = homeIn(folder);
	const screen = mountHome(home, {preferences: home.preferences});
	await screen.choose('Settings');
	await screen.choose('Keys');
	await screen.choose('Undo');
	expect(await screen.press('d')).toContain(`d can't be both "Undo" and "Draw a card".`);
	expect(await screen.press(KEY.up)).toContain('Choose a letter');
	expect(await screen.press('ж')).toMatch(/► Undo +ж/);
	expect(JSON.parse(readFileSync(join(folder, 'settings.json'), 'utf8')).preferences).toEqual({keys: {undo: 'ж'}});
	expect(homeIn(folder).preferences.get('keys')).toEqual({undo: 'ж'});
	await screen.choose('Redo');
	expect(await screen.press('z')).toMatch(/Undo +ж\n +► Redo +z/);
	expect(await screen.press(KEY.up, KEY.backspace)).toContain(`z can't be both "Undo" and "Redo".`);
	expect(await screen.press(KEY.down, KEY.backspace, KEY.up, KEY.backspace)).toMatch(/► Undo +z\n +Redo +Z/);
});

test('a direction can lose its letter, and keeps its arrow', () => {
	expect(keymapFor({up: '', left: 'a', reveal: 'o'}, english)).toMatchObject({
		up: ['up'],
		left: ['left', 'a'],
		reveal: ['o', 'right'],
	});
});

test.each([
	['{undo: "d", draw: "z"}', {undo: 'd', draw: 'z'}, undefined],
	[
		'{Undo: "y", quit: "None", tip: "e\u0301", person1: 0, person10: "space", reveal: "o", callOrCatch: ","}',
		{undo: 'y', quit: '', tip: 'é', person1: '0', person10: ' ', reveal: 'o', callOrCatch: ','},
		undefined,
	],
	['{undo: "d", tip: "i"}', {tip: 'i'}, /"undo" and "draw" are both on the key "d"/],
	['{undo: "Enter", back: "b", help: "none", tip: "i"}', {tip: 'i'}, /"keys.undo", "keys.back" and "keys.help"/],
])('settings.json with the keys %s', (keys, chosen, problem) => {
	const home = homeWith(`{keys: ${keys}}`);
	expect(home.preferences.get('keys')).toEqual(chosen);
	expect(home.settings.problem && english(home.settings.problem)).toEqual(problem && expect.stringMatching(problem));
});

test('among friends a letter stays talk, whatever it was chosen for', () => {
	const keymap = withoutCharacters(keymapFor({help: 'e', callOrCatch: 'a', talk: ';', undo: ','}, english));
	expect(keymap).toMatchObject({help: ['?'], callOrCatch: [' '], talk: [';'], undo: []});
});

test("a colour's key follows the language, and goes before a shortcut while the colour is named", async () => {
	await loadLanguage('hu');
	for (const [key, top] of [
		['k', 'Wild (BLUE)'],
		['z', 'Wild (GREEN)'],
	]) {
		const {screen, table} = hotSeat({hands: ['Wild G2', 'B3 B4']}, {preferences: new Preferences({language: 'hu'})});
		expect(await screen.press(' ', KEY.enter)).toContain('z k s p');
		await screen.press(key);
		expect(table.log.view(0).top).toBe(top);
	}
});

test('a call keeps its chosen key when a language would give that to a colour', async () => {
	expect(keymapFor({callUno: 'p'}, await loadLanguage('hu'))).toMatchObject({callUno: ['p'], red: [], blue: ['k']});
});
