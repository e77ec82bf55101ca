import {cpSync, readFileSync, utimesSync} from 'node:fs';
import {join} from 'node:path';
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

/** A later release's home, and what was recorded beside it. */
export function releaseIn(format) {
	const folder = `test/saved-games/${format}/release`;
	const recorded = name => JSON.parse(readFileSync(`${folder}/${name}.json`, 'utf8'));
	function copyOfHome() {
		const home = scratch();
		cpSync(`${folder}/home`, home, {recursive: true});
		// When a game was last played is its file's date, which git does not keep.
		for (const {id, played} of recorded('games')) {
			// The middle of the millisecond, since a number of seconds cannot hold its start exactly.
			const seconds = (Date.parse(played) + 0.4) / 1000;
			utimesSync(join(home, 'games', `${id}.jsonl`), seconds, seconds);
		}
		return home;
	}
	return {recorded, copyOfHome};
}
