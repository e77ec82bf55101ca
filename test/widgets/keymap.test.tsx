import {expect, test} from 'vitest';
import {Preferences} from '../../source/settings/preferences.js';
import {mountHome} from '../support/app.js';
import {homeIn} from '../support/home.js';
import {KEY} from '../support/screen.js';
import {hotSeat} from '../support/uno-table.js';
import {textsOf} from '../support/words.js';

const preferences = new Preferences({keys: {up: 'w', down: 's', draw: 'j', reveal: 'o', help: '!'}});

test('a list follows the keymap, and not the keys that its library knows', async () => {
	const screen = mountHome(homeIn(), {preferences});
	const pointed = text => /► ([^│╭]*)/.exec(text)[1].trim();
	expect(pointed(await screen.press('j', 'k', 'j', '2'))).toBe('UNO');
	expect(pointed(await screen.press('s', 'S', 'w'))).toBe('Tic-tac-toe');
});

test('handlers, hints, sentences and the help all follow the keymap', async () => {
	const {screen, table} = hotSeat({hands: ['R1 G2', 'B3 B4']}, {preferences});
	expect(await screen.press(' ', KEY.enter)).toMatch(
		/o or → shows your cards[\s\S]*press o to see[\s\S]*o show my cards/,
	);
	expect(await screen.press('o', 'd')).toMatch(/j draw.*! help/);
	expect(table.log.length).toBe(0);
	expect(await screen.press('!')).toMatch(/So do h, w, s and l\.[\s\S]*j +Draw, pass/);
	await screen.press(KEY.escape, 'j');
	expect(textsOf(table.log.tell(1))).toEqual(['Ann drew a card']);
});
