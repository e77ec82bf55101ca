import {fail, refuse} from '../../core/errors.js';
import {isSameName} from '../../core/names.js';
import {type Message, msg, verbatim} from '../../messages/message.js';
import {MAX_TALK_LENGTH} from '../../protocol/commands.js';
import {excerpt, graphemes, printable, withoutDirectionMarks} from '../../utils/text.js';
import type {Lobby} from '../lobby/lobby.js';
import type {Member} from '../member.js';
import type {RecentSpeakers, Speaker} from '../talk/recent-speakers.js';
import {type Handlers, type Sender, whyNotHost} from './handler.js';

/** More than any script puts on a letter. A taller pile would be drawn over other lines. */
const MANY_MARKS = /(\p{M}{4})\p{M}+/gu;

/** What is drawn as a space, and with it whatever draws nothing, which could otherwise keep a row of spaces apart. */
const BLANK = String.raw`\s\u2800\u3164\uFFA0\u115F\u1160\uFFFC\u{1D159}`;
const GAPS = new RegExp(String.raw`[${BLANK}][${BLANK}\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}]*`, 'gu');

/** One line that can neither steer a terminal nor hide behind blanks. */
function checkTalk(typed: string): string {
	const text = printable(withoutDirectionMarks(typed).replace(GAPS, ' ')).replace(MANY_MARKS, '$1').trim();
	if (!/[^\p{M}\p{Default_Ignorable_Code_Point} ]/u.test(text)) fail(msg('talk.isEmpty'));
	if (text.length > 16 * MAX_TALK_LENGTH || graphemes(text).length > MAX_TALK_LENGTH) {
		fail(msg('talk.tooLong', {max: MAX_TALK_LENGTH}));
	}
	return text;
}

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
			const message = verbatim(checkTalk(command.text));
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
