import {IllegalArgumentException, refuse} from '../../core/errors.js';
import {isSameName} from '../../core/names.js';
import {MAX_TALK_LENGTH, type TalkCommand} from '../../protocol/commands.js';
import {graphemes, printable, quoted, withoutDirectionMarks} from '../../utils/text.js';
import type {Member} from '../member.js';
import type {RecentSpeakers, Speaker} from './recent-speakers.js';

/** More than any script puts on a letter. A taller pile would be drawn over other lines. */
const MANY_MARKS = /(\p{M}{4})\p{M}+/gu;

/** What is drawn as a space, and with it whatever draws nothing, which could otherwise keep a row of spaces apart. */
const BLANK = String.raw`\s\u2800\u3164\uFFA0\u115F\u1160\uFFFC\u{1D159}`;
const GAPS = new RegExp(String.raw`[${BLANK}][${BLANK}\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}]*`, 'gu');

/** Those who hear each other: a party, or the lobby. */
interface Company {
	/** By the names that they go by there, which all differ. */
	readonly listeners: readonly {readonly name: string; readonly member: Member}[];
	/** Those who can be muted although they are not listening. */
	readonly absent: readonly Pick<Speaker, 'key' | 'name'>[];
	readonly speakers: RecentSpeakers;
	/** The `key` of each member whom the host has muted. A lobby has no host. */
	readonly silenced?: Set<string>;
	/** Why this member may not mute somebody for everybody, if so. */
	readonly whyNotSilence: string | undefined;
}

/** One line that can neither steer a terminal nor hide behind blanks. */
function checkMessage(typed: string): string {
	const text = printable(withoutDirectionMarks(typed).replace(GAPS, ' ')).replace(MANY_MARKS, '$1').trim();
	if (!/[^\p{M}\p{Default_Ignorable_Code_Point} ]/u.test(text)) refuse('Say what?');
	if (text.length > 16 * MAX_TALK_LENGTH || graphemes(text).length > MAX_TALK_LENGTH) {
		refuse(`A message has at most ${MAX_TALK_LENGTH} characters.`);
	}
	return text;
}

/** Talk goes into the listeners' feeds and nowhere else: not to disk, and not to the log. A refusal throws. */
export function obeyAboutTalk(company: Company, member: Member, command: TalkCommand, now: number): void {
	const {listeners, silenced} = company;
	if (command.type === 'say') {
		if (silenced?.has(member.key)) refuse('The host has muted you at this table.');
		const text = checkMessage(command.text);
		if (!member.state.messages.allows(now)) refuse('That was not sent: at most 5 messages in 10 seconds.');
		const speaker = listeners.find(listener => listener.member === member)?.name ?? member.name;
		company.speakers.add({id: member.id, key: member.key, name: speaker});
		for (const {member: listener} of listeners) {
			if (listener.state.hasMuted(member.key)) continue;
			listener.hear([{kind: 'talk', text, speaker, time: now}]);
			listener.publish();
		}
		return;
	}

	const present = listeners.map(({name, member: {key}}) => ({name, key}));
	const other = [...present, ...company.absent].find(({name}) => isSameName(name, command.name));
	if (!other) throw new IllegalArgumentException(`Nobody who is here is called ${quoted(command.name)}.`);
	// A muted player may since have become the host.
	if (other.key === member.key && command.isMuted) refuse("You can't mute yourself.");
	if (command.isForAll) refuse(company.whyNotSilence);
	if (!command.isForAll) member.state.setMuted(other.key, command.isMuted);
	else if (command.isMuted) silenced?.add(other.key);
	else silenced?.delete(other.key);
	const text = `${other.name} is ${command.isMuted ? 'muted' : 'no longer muted'} for ${command.isForAll ? 'the table' : 'you'}.`;
	for (const listener of command.isForAll ? listeners.map(each => each.member) : [member]) {
		listener.hear([{kind: 'note', text}]);
		listener.publish();
	}
}
