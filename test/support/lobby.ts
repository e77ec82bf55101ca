import {onTestFinished} from 'vitest';
import {Lobby} from '../../source/ssh/lobby.js';
import {Visitor} from '../../source/ssh/visitor.js';
import {scratch} from './folders.js';
import {definitions} from './tables.js';

const HOUR = 3_600_000;

export function lobbyOf(options = {}) {
	const logged = [];
	const defaults = {
		games: definitions,
		isSaving: true,
		seed: 'test',
		pace: 0,
		graceMs: HOUR,
		idleMs: HOUR,
		maxPerAddress: 32,
	};
	const lobby = new Lobby({
		...defaults,
		folder: options.folder ?? scratch(),
		log: line => logged.push(line),
		...options,
	});
	onTestFinished(() => lobby.close());
	return Object.assign(lobby, {logged});
}

/** A visitor without a connection. Their key is named after them; `key: null` makes a guest. */
export function visitorOf(username, key = username) {
	const visitor = new Visitor({username, fingerprint: key ?? undefined}, 'here', farewell =>
		Object.assign(visitor, {farewell}),
	);
	return visitor;
}

export function planOf(game, rules = {}, more = {}) {
	return {game, rules: game.ruleBook.resolve(rules, 2), isListed: true, clock: 0, ...more};
}
