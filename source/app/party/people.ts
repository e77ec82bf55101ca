import {botKind} from '../../client/wording.js';
import type {Level} from '../../core/levels.js';
import {commaList, type Message, msg, sentences} from '../../messages/message.js';
import type {PartySnapshot, PersonSnapshot} from '../../protocol/snapshot.js';

export function describeKind(bot: Level | undefined): Message {
	return bot ? botKind(bot) : msg('players.human');
}

export function explainKind(bot: Level | undefined): Message {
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
		// Beside a partner's name there is room only for the level.
		bot && (place === 'seated' ? (person.partner ? msg(`level.${bot}`) : botKind(bot)) : msg('role.bot')),
		person.partner !== undefined && msg('players.with', {name: person.partner}),
		person.aids.handSize !== undefined && msg('aids.hand.cards', {count: person.aids.handSize}),
		person.aids.isUnoCalled && msg('role.unoCalled'),
		places[place],
		person.isAway && place !== 'gone' && msg('role.away'),
		person.isReady && msg('role.ready'),
		(person.isMuted || person.isSilenced) && msg('role.muted'),
	]);
}
