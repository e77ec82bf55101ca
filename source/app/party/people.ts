import {botKind} from '../../client/wording.js';
import type {BotLevel} from '../../core/levels.js';
import {commaList, type Message, msg, sentences} from '../../messages/message.js';
import type {Translate} from '../../messages/translate.js';
import type {PartySnapshot, PersonSnapshot} from '../../protocol/snapshot.js';
import {fit, shortenNames} from '../../terminal/text.js';
import {widthOf} from '../../terminal/width.js';

import {gap, type Line, muted} from '../../widgets/spans.js';
import {tintsFor} from '../talk/tints.js';

export function describeKind(bot: BotLevel | undefined): Message {
	return bot ? botKind(bot) : msg('players.human');
}

export function explainKind(bot: BotLevel | undefined): Message {
	return bot ? sentences(msg(`players.explain.${bot}`), msg('players.botIsFair')) : msg('players.explain.human');
}

/** `you, host`, `hard bot, sits out`. */
export function rolesOf({kind, people}: PartySnapshot, person: PersonSnapshot): Message {
	const {bot, place} = person;
	const isNext = people.find(other => other.place === 'queued' && !other.bot) === person;
	const places = {
		seated: undefined,
		queued: bot ? msg('role.sitsOut') : isNext ? msg('role.nextUp') : msg('role.queued'),
		watching: msg('role.watching'),
		gone: msg('role.left'),
	};
	return commaList([
		kind === 'shared' && person.isYours && msg('role.you'),
		person.isHost && msg('role.host'),
		bot && (place === 'seated' ? botKind(bot) : msg('role.bot')),
		places[place],
		person.isAway && place !== 'gone' && msg('role.away'),
		person.isReady && msg('role.ready'),
		(person.isMuted || person.isSilenced) && msg('role.muted'),
	]);
}

const MAX_STARS = 5;

/** The name, what they are to the party, and their wins tonight. */
export function personLine(
	party: PartySnapshot,
	person: PersonSnapshot,
	isSelected: boolean,
	width: number,
	t: Translate,
): Line {
	const longest = Math.max(...party.people.map(({name}) => widthOf(name)));
	const nameWidth = Math.min(Math.max(longest, 6), Math.floor(width * 0.4));
	const names = shortenNames(
		party.people.map(({name}) => name),
		nameWidth,
	);
	const roles = t(rolesOf(party, person));
	const count = party.games > 0 ? ` ${person.wins}` : '';
	const spare = width - nameWidth - 2 - count.length;
	const stars = '★'.repeat(Math.max(0, Math.min(person.wins, MAX_STARS, spare - widthOf(roles) - 1)));
	const tint = person.place === 'gone' ? 'muted' : tintsFor({party})(person.name);
	return [
		{
			text: fit(names[party.people.indexOf(person)] ?? person.name, nameWidth),
			bold: true,
			color: isSelected ? 'accent' : tint,
		},
		gap(2),
		isSelected ? {text: fit(roles, spare - stars.length)} : muted(fit(roles, spare - stars.length)),
		{text: stars, color: 'gold'},
		{text: count},
	];
}
