import type {BotLevel} from '../../core/levels.js';
import type {PartySnapshot, PersonSnapshot} from '../../protocol/snapshot.js';
import {fit, shortenNames, widthOf} from '../../terminal/text.js';

import {gap, type Line, muted} from '../../widgets/spans.js';
import {tintsFor} from '../talk/tints.js';

export function describeKind(bot: BotLevel | undefined): string {
	return bot ? `${bot} bot` : 'human';
}

export function explainKind(bot: BotLevel | undefined): string {
	const meanings = {
		easy: 'A bot that plays whatever it can.',
		normal: 'A bot that plays with a plan.',
		hard: 'A bot that thinks ahead.',
	};
	return bot ? `${meanings[bot]} It sees no more than you do.` : 'A person at this keyboard.';
}

/** `you, host`, `hard bot, sits out`. */
export function rolesOf({code, people}: PartySnapshot, person: PersonSnapshot): string {
	const {bot, place} = person;
	const isNext = people.find(other => other.place === 'queued' && !other.bot) === person;
	const places = {
		seated: false,
		queued: bot ? 'sits out' : isNext ? 'next up' : 'in the queue',
		watching: 'watching',
		gone: 'left',
	};
	const roles = [
		code && person.isYours && 'you',
		person.isHost && 'host',
		bot && (place === 'seated' ? describeKind(bot) : 'bot'),
		places[place],
		person.isAway && place !== 'gone' && 'away',
		person.isReady && 'ready',
		(person.isMuted || person.isSilenced) && 'muted',
	];
	return roles.filter(Boolean).join(', ');
}

const MAX_STARS = 5;

/** The name, what they are to the party, and their wins tonight. */
export function personLine(party: PartySnapshot, person: PersonSnapshot, isSelected: boolean, width: number): Line {
	const longest = Math.max(...party.people.map(({name}) => widthOf(name)));
	const nameWidth = Math.min(Math.max(longest, 6), Math.floor(width * 0.4));
	const names = shortenNames(
		party.people.map(({name}) => name),
		nameWidth,
	);
	const roles = rolesOf(party, person);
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
