import {onTestFinished} from 'vitest';
import {Home} from '../../source/home/home.js';
import {scratch} from './folders.js';
import {definitions, tableOptions} from './tables.js';

/** Play at one keyboard, without a screen. `party` and `table` reach behind the client, to set a position up or to check it. */
export function homeIn(folder = scratch(), options = {}) {
	const home = new Home({
		...tableOptions,
		games: definitions,
		folder,
		seed: 'test',
		isSaving: true,
		username: 'Pat',
		...options,
	});
	const partyOf = home.partyOf.bind(home);
	let party: ReturnType<Home['partyOf']>;
	home.partyOf = member => {
		party = partyOf(member);
		return party;
	};
	onTestFinished(() => home.leave());
	Object.defineProperty(home, 'party', {
		get() {
			home.client.send({type: 'recall', number: -1, length: 0});
			return party;
		},
	});
	return Object.defineProperty(home, 'table', {
		get: () => home.party?.table,
	});
}

/** Starts a game, and returns its table. */
export function startIn(home, game, choices) {
	home.start(game, choices);
	return home.table;
}

export function resumeIn(home, reference) {
	home.resume(reference);
	return home.table;
}
