import {join} from 'node:path';
import {expect, test} from 'vitest';
import {Settings} from '../../source/storage/settings/settings.js';
import {range} from '../../source/utils/lists.js';
import {scratch} from '../support/folders.js';
import {definitions} from '../support/tables.js';

test('of too many people, the one who has changed nothing for longest is forgotten', () => {
	const file = join(scratch(), 'settings.json');
	const settings = new Settings(file, definitions, true);
	const avatar = {color: 'blue', animal: 'owl'};
	for (const number of [...range(1, 200), 1, 201]) settings.rememberAvatar(`Guest ${number}`, avatar);
	const reopened = new Settings(file, definitions, true);
	expect([1, 2, 3].map(number => reopened.recallAvatar(`Guest ${number}`))).toEqual([avatar, undefined, avatar]);
});
