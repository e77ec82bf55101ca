import type {Message} from '../../messages/message.js';
import type {Member} from '../member.js';
import type {Party} from '../party.js';

/** For what a member can do again and again. It could flood a table as talk can, so it is limited and muted like talk. */
export function announceAction(party: Party, actor: Member, message: Message, except?: Member): void {
	const isQuiet = party.silenced.has(actor.key) || party.isBarred(actor);
	const isForAll = party.isLocal || (!isQuiet && actor.state.announcements.allows(party.options.clock.now()));
	for (const member of party.members) {
		const hears = member === actor || (isForAll && !member.state.hasMuted(actor.key));
		if (hears && member !== except) member.hear([{kind: 'note', message}]);
	}
}
