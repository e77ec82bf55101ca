import {isSameName} from '../core/names.js';
import {languages} from '../messages/languages.js';
import {type Message, msg} from '../messages/message.js';
import type {Command} from '../protocol/commands.js';
import type {Snapshot} from '../protocol/snapshot.js';
import {aidsLine, avatarLines, handsLine} from './sentences.js';

/** The answer to a command whose effect a screen shows, but which no other sentence would tell. */
export function receiptFor(command: Command, snapshot: Snapshot): Message[] {
	const {name, party} = snapshot;
	if (command.type === 'setAvatar') return avatarLines(snapshot);
	if (command.type === 'setName') return [msg('receipt.name', {name})];
	if (command.type === 'setLanguage') {
		const language = command.language ? languages[command.language].name : msg('language.keyboards');
		return [msg('receipt.ownLanguage', {name: command.name, language})];
	}
	if (command.type === 'addPerson' && party?.table) return [msg('receipt.added', {name: command.name})];
	if (command.type === 'setAids')
		return party?.people.filter(person => isSameName(person.name, command.name)).map(aidsLine) ?? [];
	if (command.type === 'setOpenHands' && party) return [handsLine(party)];
	if (command.type === 'setCurtain') return [command.hasCurtain ? msg('receipt.curtainOn') : msg('receipt.curtainOff')];
	if (party?.kind !== 'shared') return [];
	switch (command.type) {
		case 'ready':
			return party.people.some(({isYours, isReady}) => isYours && isReady) ? [msg('receipt.ready')] : [];
		case 'setClosed':
			return [command.isClosed ? msg('plan.closed') : msg('plan.opened')];
		case 'setListed':
			return [command.isListed ? msg('receipt.listed') : msg('receipt.unlisted')];
		// Between games the plan is told whenever it changes, and names the players.
		case 'sit':
			return party.table ? [msg('receipt.sat')] : [];
		case 'watch':
			return party.table ? [msg('receipt.watching')] : [];
		case 'addBot':
			// In a game that is on it is dealt in, which the story tells.
			return party.table?.outcome ? [msg('receipt.botAdded')] : [];
		default:
			return [];
	}
}
