import type {Hosted} from '../app/hosting/hosted.js';
import type {AvatarMemory} from '../core/avatar.js';
import {languageIfLoaded} from '../messages/languages.js';
import {type Message, msg, verbatim} from '../messages/message.js';
import type {Translate} from '../messages/translate.js';
import {Member} from '../party/member.js';
import type {Preferences} from '../settings/preferences.js';
import {capitalized} from '../utils/text.js';
import {KEYBOARD} from './admin/operator.js';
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
	const member = new Member({
		username: options.username,
		fingerprint: KEYBOARD,
		network: KEYBOARD,
		avatarMemory: () => options.avatarMemory,
	});
	const early: Message[] = [];
	let tell = (message: Message): unknown => early.push(message);
	const translate = (): Translate => languageIfLoaded(options.preferences.language) ?? options.t;
	// A notice is worded as a line of the log, and the feed shows sentences.
	const notice = (message: Message): unknown => tell(verbatim(capitalized(translate()(message)).replace(/\.?$/, '.')));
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
		invitation: hosting.invitation,
		admin: hosting.admin,
		stopped: hosting.closed,
		stop: () => hosting.close(msg('farewell.hostStopped')),
	};
}
