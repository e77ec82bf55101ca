import {onTestFinished} from 'vitest';
import {clientOf} from '../../source/party/client.js';
import {Lobby} from '../../source/party/lobby/lobby.js';
import {Member} from '../../source/party/member.js';
import {Archive} from '../../source/storage/games/archive.js';
import {PartyFiles} from '../../source/storage/parties/party-files.js';
import {systemClock} from '../../source/utils/clock.js';
import {scratch} from './folders.js';
import {definitions} from './tables.js';

export function lobbyOf({folder = scratch(), isSaving = true, ...options} = {}) {
	const logged = [];
	const files = {games: definitions, isSaving, log: line => logged.push(line)};
	const lobby = new Lobby({
		...files,
		gameStore: new Archive(folder, files),
		store: new PartyFiles(folder, files),
		clock: systemClock,
		seed: 'test',
		pace: 0,
		maxPerAddress: 32,
		...options,
	});
	onTestFinished(() => lobby.close());
	return Object.assign(lobby, {logged, folder});
}

/** Somebody who logs in without a connection. Their key is named after them; `key: null` makes a guest. */
export function arrive(lobby, username, {key = username, code = undefined} = {}) {
	const hangUp = farewell => Object.assign(caller, {farewell});
	const member = new Member({username, fingerprint: key ?? undefined, network: 'here', hangUp});
	const client = clientOf(member, lobby);
	const caller = {
		client,
		member,
		send: client.send,
		/** Sends a command that must be obeyed. */
		do(command) {
			const reply = client.send(command);
			if (reply.refusal) throw new Error(`${username}'s ${command.type} was refused: ${reply.refusal}`);
			return reply;
		},
		drop: () => lobby.farewell(member),
		get party() {
			return client.snapshot().party;
		},
		get told() {
			return client.snapshot().feed.map(({text}) => text);
		},
		/** Reaches behind the client, to set a position up or to check it. */
		get table() {
			return lobby.partyOf(member)?.table;
		},
	};
	lobby.welcome(member, code);
	return caller;
}
