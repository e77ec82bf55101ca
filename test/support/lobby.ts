import {onTestFinished} from 'vitest';
import {reasonOf, refusalOf} from '../../source/core/errors.js';
import {english} from '../../source/messages/translate.js';
import {execute} from '../../source/party/commands/index.js';
import {Lobby} from '../../source/party/lobby/lobby.js';
import {clientOf} from '../../source/party/local-client.js';
import {Member} from '../../source/party/member.js';
import {answerQuery} from '../../source/party/queries.js';
import {Archive} from '../../source/storage/games/archive.js';
import {PartyFiles} from '../../source/storage/parties/party-files.js';
import {systemClock} from '../../source/utils/clock.js';
import {scratch} from './folders.js';
import {definitions} from './tables.js';
import {said, textsOf} from './words.js';

export function lobbyOf({folder = scratch(), isSaving = true, ...options} = {}) {
	const logged = [];
	const files = {games: definitions, isSaving, log: line => logged.push(line)};
	const lobby = new Lobby({
		...files,
		gameStore: new Archive(folder, files),
		store: new PartyFiles(folder, {...files, notice: message => logged.push(english(message))}),
		clock: systemClock,
		seed: 'test',
		pace: 0,
		maxPerAddress: 32,
		...options,
	});
	onTestFinished(() => lobby.close());
	return Object.assign(lobby, {logged, folder});
}

/** A member's commands and queries without a client in between, so that a test of the party need not wait. */
export function sendingAs(member, venue) {
	const send = command => ({refusal: said(refusalOf(() => execute(member, venue, command)))});
	return {
		send,
		/** Sends a command that must be obeyed. */
		do(command) {
			const {refusal} = send(command);
			if (refusal) throw new Error(`${member.name}'s ${command.type} was refused: ${refusal}`);
		},
		ask(query) {
			try {
				return {answer: answerQuery(member, venue, query)};
			} catch (error) {
				return {refusal: said(reasonOf(error))};
			}
		},
	};
}

/** Somebody who logs in without a connection. Their key is named after them; `key: null` makes a guest. */
export function arrive(lobby, username, {key = username, code = undefined, roundTrip = 0} = {}) {
	const hangUp = farewell => Object.assign(caller, {farewell: said(farewell)});
	const member = new Member({
		username,
		fingerprint: key ?? undefined,
		network: 'here',
		roundTrip: () => caller.roundTrip,
		hangUp,
	});
	const client = clientOf(member, lobby);
	const caller = {
		client,
		member,
		roundTrip,
		...sendingAs(member, lobby),
		drop: () => lobby.farewell(member),
		get party() {
			return client.snapshot().party;
		},
		get told() {
			return textsOf(client.snapshot().feed);
		},
		/** Reaches behind the client, to set a position up or to check it. */
		get table() {
			return lobby.partyOf(member)?.table;
		},
	};
	lobby.welcome(member, code);
	return caller;
}
