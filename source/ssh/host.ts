import type {Hosted} from '../app/hosting/hosted.js';
import type {AvatarMemory} from '../core/avatar.js';
import {type Message, msg, verbatim} from '../messages/message.js';
import {Member} from '../party/member.js';
import type {Preferences} from '../settings/preferences.js';
import {capitalized} from '../utils/text.js';
import {invitationTo} from './greeting.js';
import {type HostingOptions, startHosting} from './hosting.js';
import {namedClient} from './visit/named-client.js';

/** `parlor host`: a server, with whoever is at this keyboard seated at the table that they had, or at a new one. */
export async function hostHere(
	options: HostingOptions & {
		readonly username: string;
		readonly preferences: Preferences;
		readonly avatarMemory?: AvatarMemory;
	},
): Promise<Hosted> {
	// No key has this for its fingerprint, so nobody can log in as the host.
	const member = new Member({
		username: options.username,
		fingerprint: 'this keyboard',
		network: 'this keyboard',
		avatarMemory: () => options.avatarMemory,
	});
	const early: Message[] = [];
	let tell = (message: Message): unknown => early.push(message);
	// A notice is worded as a line of the log, and the feed shows sentences.
	const notice = (message: Message): unknown => tell(verbatim(capitalized(options.t(message)).replace(/\.?$/, '.')));
	const hosting = await startHosting(options, {log: () => {}, notice, warn: notice});
	const {lobby} = hosting;
	const client = namedClient(member, lobby, options.preferences);
	lobby.welcome(member);
	if (!client.snapshot().party) await client.send({type: 'open', game: options.games[0]?.definition.id ?? ''});
	tell = message => {
		member.hear([{kind: 'note', message}]);
		member.publish();
	};
	for (const message of early) member.tell(message);
	return {
		client,
		// Asked anew each time, since a laptop can join a network while it hosts.
		invitation: () => invitationTo(hosting),
		stop: () => hosting.close(msg('farewell.hostStopped')),
	};
}
