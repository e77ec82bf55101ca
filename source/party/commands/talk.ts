import {fail, refuse} from '../../core/errors.js';
import {isSameName} from '../../core/names.js';
import {type Message, msg, verbatim} from '../../messages/message.js';
import {excerpt} from '../../utils/text.js';
import type {Lobby} from '../lobby/lobby.js';
import type {Member} from '../member.js';
import {checkTalk} from '../talk/check-talk.js';
import type {RecentSpeakers, Speaker} from '../talk/recent-speakers.js';
import {type Handlers, type Sender, whyNotHost} from './handler.js';

/** Those who hear each other: a party, or the people in the lobby. */
interface Company {
	readonly listeners: readonly Member[];
	/** Whoever can be muted here, listening or not, by the name that they go by here. */
	readonly known: readonly Pick<Speaker, 'key' | 'name'>[];
	readonly speakers: RecentSpeakers;
}

function companyOf({party, venue}: Sender): Company {
	if (!party) {
		const {idlers, members, speakers} = venue.lobby as Lobby;
		return {listeners: idlers, known: [...idlers, ...members, ...speakers.all], speakers};
	}
	const known = party.people.flatMap(({name, id, key = id, bot}) => (bot ? [] : {name, key}));
	return {listeners: party.members, known, speakers: party.speakers};
}

function whyNoCompany({venue}: Sender): Message | undefined {
	return venue.lobby ? undefined : msg('talk.nobodyThere');
}

/** Talk goes into the listeners' feeds and nowhere else: not to disk, and not to the log. */
export const talkCommands = {
	say: {
		whyNot(sender) {
			const {party, member} = sender;
			if (party?.isBarred(member)) return msg('party.isBarred');
			return party?.silenced.has(member.key) ? msg('talk.isSilenced') : whyNoCompany(sender);
		},
		run(sender, command) {
			const {member, party, venue} = sender;
			const {listeners, speakers} = companyOf(sender);
			const message = command.phrase ? msg(`phrase.${command.phrase}`) : verbatim(checkTalk(command.text));
			const time = (venue.lobby as Lobby).clock.now();
			if (!member.state.messages.allows(time)) fail(msg('talk.tooFast'));
			const speaker = party?.personOf(member)?.name ?? member.name;
			speakers.add({id: member.id, key: member.key, name: speaker, avatar: member.avatar});
			for (const listener of listeners.filter(({state}) => !state.hasMuted(member.key))) {
				listener.hear([{kind: 'talk', message, speaker, time}]);
				listener.publish();
			}
		},
	},

	mute: {
		whyNot: whyNoCompany,
		run(sender, {name: called, isMuted, isForAll}) {
			const {member, party} = sender;
			const {name, key} =
				companyOf(sender).known.find(other => isSameName(other.name, called)) ??
				fail(msg('talk.unknownPerson', {text: excerpt(called)}));
			// Unmuting oneself is allowed, since a muted player may have become the host.
			if (key === member.key && isMuted) fail(msg('talk.muteSelf'));
			if (!isForAll) {
				member.state.setMuted(key, isMuted);
				member.hear([{kind: 'note', message: msg(isMuted ? 'talk.muted' : 'talk.unmuted', {name})}]);
				member.publish();
				return;
			}
			if (!party) fail(msg('talk.noHostHere'));
			refuse(whyNotHost({...sender, party}));
			if (isMuted) party.silenced.add(key);
			else party.silenced.delete(key);
			party.announce(msg(isMuted ? 'talk.mutedForAll' : 'talk.unmutedForAll', {name}));
			party.commit();
		},
	},
} satisfies Partial<Handlers>;
