import {cpSync, readFileSync} from 'node:fs';
import {scratch} from '../support/folders.js';
import {arrive} from '../support/lobby.js';

const HOME = 'test/saved-games/format-1/home';

export const people = JSON.parse(readFileSync(`${HOME}/people.json`, 'utf8'));

/** A copy of the home that the first release wrote. */
export function releaseHome() {
	const home = scratch();
	cpSync(HOME, home, {recursive: true});
	return home;
}

/** One of its people connects again: by their key, or the guest by their code. */
export function comeBack(lobby, name) {
	const code = name === people.guest.name ? people.guest.code : undefined;
	return arrive(lobby, name, {key: people.fingerprints[name] ?? null, code});
}
