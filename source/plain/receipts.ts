import type {Command} from '../protocol/commands.js';
import type {Snapshot} from '../protocol/snapshot.js';

/** The answer to a command whose effect a screen shows, but which no other sentence would tell. */
export function receiptFor(command: Command, {name, party}: Snapshot): string[] {
	if (command.type === 'setName') return [`You are ${name} now.`];
	if (command.type === 'addPerson' && party?.table) return [`${command.name} is down for a later game.`];
	if (party?.code === undefined) return [];
	switch (command.type) {
		case 'ready':
			return party.people.some(({isYours, isReady}) => isYours && isReady) ? ['You are ready.'] : [];
		case 'setListed':
			return [command.isListed ? 'The table is listed in the lobby.' : 'Only its code leads to the table.'];
		// Between games the plan is told whenever it changes, and names the players.
		case 'sit':
			return party.table ? ['You are down for a later game.'] : [];
		case 'watch':
			return party.table ? ['You are watching.'] : [];
		case 'addBot':
			// In a game that is on it is dealt in, which the story tells.
			return party.table?.outcome ? ['The bot is down for a later game.'] : [];
		default:
			return [];
	}
}
