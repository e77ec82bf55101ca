import {seatCodeLine, whereaboutsOf} from '../client/wording.js';
import type {LinePort} from '../core/dialogue.js';
import {type GameDefinition, gameCalled} from '../core/game-definition.js';
import {nameKey} from '../core/names.js';
import {explainRules} from '../core/rule-book.js';
import {sentence} from '../core/story.js';
import {describePlan, showClock} from '../party/plan.js';
import type {FeedLine, Listing, LobbySnapshot, PartySnapshot, PersonSnapshot, Snapshot} from '../protocol/snapshot.js';
import {namesOf} from '../table/setup.js';
import {counted, listed} from '../utils/text.js';
import {lobbyWords, talkWords} from './lobby-words.js';
import {
	hostsWords,
	keyboardWords,
	playersWords,
	type Scene,
	sharedHostsWords,
	sharedWords,
	usagesOf,
} from './party-words.js';
import {settingsHelp} from './settings-words.js';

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
	const lineOf = ({
		name,
		bot,
		place,
		wins,
		isYours,
		isHost,
		isAway,
		isReady,
		isMuted,
		isSilenced,
	}: PersonSnapshot): string => {
		const roles = [
			code && isYours && 'you',
			isHost && 'host',
			bot && `${bot} bot`,
			{seated: 'playing', queued: 'waiting to play', watching: 'watching', gone: 'has left'}[place],
			isAway && place !== 'gone' && 'away',
			isReady && 'ready',
			(isMuted || isSilenced) && 'muted',
			games > 0 && counted(wins, 'win'),
		];
		return `${name} (${roles.filter(Boolean).join(', ')}).`;
	};
	const drawn = draws > 0 ? `, ${draws} drawn` : '';
	return [...people.map(lineOf), ...(games > 0 ? [`${counted(games, 'game')} played${drawn}.`] : [])];
}

export function helpLines(scene: Scene | undefined, extras: readonly string[]): string[] {
	const company = [
		`To talk: ${usagesOf(talkWords)}, history.`,
		`To find a table: ${['tables', usagesOf(lobbyWords), ...extras].join(', ')}.`,
		'To see who wins most: leaderboard, leaderboard GAME.',
	];
	if (!scene) return [...company, settingsHelp(true), 'Type who for the people here, and quit to leave.'];
	const {
		party: {code, isHost, table},
		game,
	} = scene;
	const aids = code ? '' : ' tip for advice, undo or redo to change your mind,';
	const isLive = table !== undefined && !table.outcome;
	const hosts = `${usagesOf([...hostsWords, ...(code ? sharedHostsWords : [])])}${code ? ', mute NAME for all' : ''}`;
	return [
		...(isLive ? [...game.ruleBook.basics, ...explainRules(game.ruleBook, table.rules), ...game.narrator.help] : []),
		`About the players: who, ${usagesOf([...playersWords, ...(code ? sharedWords : keyboardWords)])}${code ? '' : ' (for somebody new: take over BOT as NAME)'}.`,
		...(isHost ? [`About the next game: ${hosts}.`] : []),
		...(code ? company : []),
		settingsHelp(code !== undefined),
		`Type look to hear the position, story for the moves so far, ${isLive ? '' : 'review or review NAME for the mistakes of the last game, '}rules for the rules,${aids} and quit to leave.`,
	];
}

/** On coming to the lobby or to a table. */
export function arrivalLines({name, party, lobby, seatCode}: Snapshot, games: readonly GameDefinition[]): string[] {
	if (party) {
		const hasPlace = party.people.some(({isYours, place}) => isYours && place !== 'watching');
		const [bot] = party.offers.takeOver;
		const way = party.offers.dealIn?.length ? 'deal in' : bot && `take over ${bot.bot}`;
		const seat = way && hasPlace ? [`The game has begun. Type ${way} for a seat in it now.`] : [];
		return [
			`Friends join with the code ${party.code}.`,
			...seat,
			...(seatCode && hasPlace ? [seatCodeLine(seatCode)] : []),
		];
	}
	return [
		`You are in Parlor's lobby, as ${name}.`,
		...tableLines(lobby?.tables ?? [], games),
		...(seatCode && !lobby?.tables.some(({isOwn}) => isOwn)
			? ['Had a seat? Type join and your own code to get it back.']
			: []),
		'Type new uno, join CODE or help.',
	];
}

/** What can be done at a result or a score table. */
export function resultPrompt({table, offers, isHost}: PartySnapshot): string[] {
	const ready = offers.ready ? [`Type ready for the next ${table?.outcome ? 'game' : 'round'}.`] : [];
	const change = isHost && table?.outcome ? ['To change it, type game NAME or rules PRESET.'] : [];
	return ready.length + change.length > 0 ? [[...ready, ...change].join(' ')] : [];
}

export function tableLines(tables: readonly Listing[], games: readonly GameDefinition[]): string[] {
	const lineOf = ({code, game, rules, players, state, isOwn}: Listing): string =>
		`Table ${code}, ${describePlan(gameCalled(game, games), rules)}, ${isOwn ? 'your seat' : state}: ${listed(namesOf(players), 'and')}.`;
	return tables.length > 0 ? tables.map(lineOf) : ['There are no tables yet.'];
}

export function companyLines({people}: LobbySnapshot): string[] {
	return people.map(
		person =>
			`${person.name} (${[person.isYou && 'you', whereaboutsOf(person), person.isMuted && 'muted'].filter(Boolean).join(', ')}).`,
	);
}

/** Names that could be taken for the start of one of Parlor's own lines, or for a speaker followed by their words. */
const misleading =
	/[:.!?,"]|['’]s |\S+ \S+ \S|^(top card|cards (held|left)|new|tip|waiting|(table|game|move) .*|to talk|parlor)$/i;

/** Talk is `NAME: TEXT`. On a terminal its further rows are indented, so that none can pass for a line of its own. */
export function feedSentence(line: FeedLine, lines: LinePort): string {
	const {kind, speaker, text} = line;
	if (speaker === undefined) return kind === 'move' || kind === 'missed' ? sentence(line) : text;
	const name = misleading.test(nameKey(speaker)) ? `"${speaker.replaceAll('"', "'")}"` : speaker;
	return lines.fold?.(`${name}: ${text}`) ?? `${name}: ${text}`;
}
