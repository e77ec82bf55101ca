import type {Lobby} from '../../party/lobby/lobby.js';
import {clientOf} from '../../party/local-client.js';
import type {Member} from '../../party/member.js';
import type {Client} from '../../protocol/client.js';
import type {Preferences} from '../../settings/preferences.js';

/**
 * Gives a member the name in their settings, and returns a client that saves any change of name. Call it before
 * `lobby.welcome`.
 */
export function namedClient(member: Member, lobby: Lobby, preferences: Preferences): Client {
	member.rename(preferences.get('name') ?? member.name);
	const client = clientOf(member, lobby);
	return {
		...client,
		async send(command) {
			const reply = await client.send(command);
			if (command.type === 'setName' && reply.refusal === undefined) preferences.change({name: member.name});
			return reply;
		},
	};
}
