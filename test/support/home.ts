import {onTestFinished, vi} from 'vitest';
import {Home} from '../../source/home/home.js';
import {scratch} from './folders.js';
import {sendingAs} from './lobby.js';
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
	onTestFinished(() => home.leave());
	// The member is the home's own business, but every command shows it.
	const partyOf = vi.spyOn(home, 'partyOf');
	home.client.send({type: 'stopReview'});
	const [member] = partyOf.mock.lastCall;
	partyOf.mockRestore();
	return Object.defineProperties(Object.assign(home, sendingAs(member, home)), {
		party: {get: () => home.partyOf(member)},
		table: {get: () => home.partyOf(member)?.table},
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
