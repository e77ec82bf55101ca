import type {GameDefinition} from '../core/game-definition.js';
import {explainRules} from '../core/rule-book.js';
import {counted, listed} from '../core/words.js';
import {describePlan, showClock} from '../party/plan.js';
import type {PartySnapshot, PersonSnapshot} from '../party/snapshot.js';
import {hostsWords, keyboardWords, playersWords, sharedHostsWords, sharedWords, usagesOf} from './party-words.js';

/** What will be played next, and by whom. */
export function planLine({plan, people}: PartySnapshot, game: GameDefinition): string {
	const names = (place: PersonSnapshot['place']): string[] =>
		people.filter(person => person.place === place).map(({name}) => name);
	const clock = plan.clock > 0 ? `, ${showClock(plan.clock)} a move` : '';
	const players = names('seated').length > 0 ? `: ${listed(names('seated'), 'and')}` : '';
	const queue = names('queued').length > 0 ? ` Waiting: ${listed(names('queued'), 'and')}.` : '';
	return `Next is ${describePlan(game, plan.rules)}${clock}${players}.${queue}`;
}

/** What this member can do about that. */
export function startPrompt({isHost, whyNotStart, people, offers}: PartySnapshot): string {
	if (isHost) return `${whyNotStart ?? 'Type start to begin.'} Type help for the choices.`;
	const host = people.find(person => person.isHost)?.name ?? 'The host';
	return `${host} starts the game.${offers.ready ? ' Type ready when you are.' : offers.sit ? ' Type sit to play.' : ''}`;
}

export function peopleLines({people, games, draws, code}: PartySnapshot): string[] {
	const lineOf = ({name, bot, place, wins, isYours, isHost, isAway, isReady}: PersonSnapshot): string => {
		const roles = [
			code && isYours && 'you',
			isHost && 'host',
			bot && `${bot} bot`,
			{seated: 'playing', queued: 'waiting to play', watching: 'watching', gone: 'has left'}[place],
			isAway && place !== 'gone' && 'away',
			isReady && 'ready',
			games > 0 && counted(wins, 'win'),
		];
		return `${name} (${roles.filter(Boolean).join(', ')}).`;
	};
	const drawn = draws > 0 ? `, ${draws} drawn` : '';
	return [...people.map(lineOf), ...(games > 0 ? [`${counted(games, 'game')} played${drawn}.`] : [])];
}

export function helpLines({code, isHost, table, plan}: PartySnapshot, game: GameDefinition): string[] {
	const aids = code ? '' : ' tip for advice, undo or redo to change your mind,';
	const isLive = table !== undefined && !table.outcome;
	return [
		...(isLive ? [...game.ruleBook.basics, ...explainRules(game.ruleBook, table.rules), ...game.narrator.help] : []),
		`About the players: who, ${usagesOf([...playersWords, ...(code ? sharedWords : keyboardWords)])}${code ? '' : ' (for somebody new: take over BOT as NAME)'}.`,
		...(isHost ? [`About the next game: ${usagesOf([...hostsWords, ...(code ? sharedHostsWords : [])])}.`] : []),
		...(isLive ? [] : [`Type rules to hear the rules of ${describePlan(game, plan.rules)}.`]),
		`Type look to hear the position,${aids} and quit to leave.`,
	];
}
