import {botsOffered, isOffered, namesOffered} from '../client/offers.js';
import {seatsOf} from '../client/table.js';
import {botKind, describePlan, listingState, timeLeftUntil, whereaboutsOf} from '../client/wording.js';
import {type GameDefinition, gameCalled} from '../core/game-definition.js';
import {nameKey} from '../core/names.js';
import {storySentence} from '../core/story.js';
import type {View} from '../core/view.js';
import {commaList, type Message, msg, sentences} from '../messages/message.js';
import {showDuration} from '../messages/times.js';
import type {
	FeedLine,
	Listing,
	LobbySnapshot,
	PartySnapshot,
	PersonSnapshot,
	Snapshot,
	TableSnapshot,
} from '../protocol/snapshot.js';
import {namesOf} from '../table/setup.js';

/** What will be played next, and by whom. */
export function planLine({plan, people}: PartySnapshot, game: GameDefinition): Message {
	const namesIn = (place: PersonSnapshot['place']): string[] =>
		namesOf(people.filter(person => person.place === place));
	const [seated, queued] = [namesIn('seated'), namesIn('queued')];
	const next = commaList([
		describePlan(game, plan.rules),
		plan.clock > 0 && msg('line.clock', {time: showDuration(plan.clock)}),
	]);
	return sentences(
		seated.length > 0 ? msg('line.nextWith', {next, names: seated}) : msg('line.next', {next}),
		game.ruleBook.remarkOn?.(plan.rules),
		queued.length > 0 && msg('line.waiting', {names: queued}),
	);
}

/** What this member can do about that. */
export function startPrompt(party: PartySnapshot): Message {
	if (party.isHost) return sentences(party.whyNotStart ?? msg('line.typeStart'), msg('line.typeHelpForChoices'));
	const host = party.people.find(person => person.isHost);
	return sentences(
		host ? msg('line.namedHostStarts', {name: host.name}) : msg('line.hostStarts'),
		isOffered(party, 'ready') ? msg('line.typeReady') : isOffered(party, 'sit') && msg('line.typeSit'),
	);
}

export function peopleLines({people, games, draws, kind}: PartySnapshot): Message[] {
	const lineOf = (person: PersonSnapshot): Message => {
		const {name, bot, place, wins} = person;
		const roles = commaList([
			kind === 'shared' && person.isYours && msg('role.you'),
			person.isHost && msg('role.host'),
			bot && botKind(bot),
			msg(`line.place.${place}`),
			person.isAway && place !== 'gone' && msg('role.away'),
			person.isReady && msg('role.ready'),
			(person.isMuted || person.isSilenced) && msg('role.muted'),
			games > 0 && msg('client.wins', {count: wins}),
		]);
		return msg('line.person', {name, roles});
	};
	const tally = msg('line.gamesPlayed', {games, draws});
	return [...people.map(lineOf), ...(games > 0 ? [tally] : [])];
}

function avatarLine({name, avatar: {color, animal}}: Pick<PersonSnapshot, 'name' | 'avatar'>): Message {
	return msg('line.avatar', {name, color: msg(`color.${color}`), animal: msg(`animal.${animal}`)});
}

/** For the people where the member is. */
export function avatarLines(snapshot: Snapshot): Message[] {
	const people = snapshot.party?.people.filter(({bot}) => !bot) ?? snapshot.lobby?.people ?? [snapshot];
	return people.map(avatarLine);
}

/** The seats in order, with any partners. */
export function orderLines({people}: PartySnapshot): Message[] {
	return people
		.filter(({place}) => place === 'seated')
		.map(({name, partner}, index) =>
			partner === undefined
				? msg('line.seat', {seat: index + 1, name})
				: msg('line.seatInTeam', {seat: index + 1, name, partnerName: partner}),
		);
}

export function aidsLine({name, aids: {isUnoCalled, handSize}}: PersonSnapshot): Message {
	if (!isUnoCalled && handSize === undefined) return msg('line.noAids', {name});
	return sentences(
		isUnoCalled && msg('line.unoIsCalled', {name}),
		handSize !== undefined && msg('line.fewerCards', {name, count: handSize}),
	);
}

export function handsLine({plan: {hasOpenHands}}: PartySnapshot): Message {
	return hasOpenHands ? msg('line.handsOpen') : msg('line.handsClosed');
}

/** With open hands, what the other seats hold. */
export function openHandLines(
	{secrets}: GameDefinition,
	{openViews = {}, seats}: TableSnapshot,
	ownSeat: number | undefined,
): Message[] {
	return Object.entries(openViews).flatMap(
		([seat, view]) => (Number(seat) !== ownSeat && secrets?.reveal(view, namesOf(seats))) || [],
	);
}

/** On coming to the lobby or to a table. */
export function arrivalLines({name, party, lobby, seatCode}: Snapshot, games: readonly GameDefinition[]): Message[] {
	if (party?.kind === 'shared') {
		const isPlaying = party.people.some(({isYours, place}) => isYours && place !== 'watching');
		const [bot] = botsOffered(party);
		const command = isOffered(party, 'dealIn') ? msg('line.dealIn') : bot && msg('line.takeOver', {name: bot});
		return [
			msg('client.friendsJoin', {code: party.code}),
			...(command && isPlaying ? [msg('line.seatNow', {command})] : []),
			...namesOffered(party, 'askForSeat').flatMap(holder => (seatCode ? msg('line.askForSeat', {name: holder}) : [])),
			...(seatCode && isPlaying ? [msg('client.seatCode', {code: seatCode})] : []),
		];
	}
	if (!lobby) return [];
	return [
		msg('line.inLobby', {name}),
		...tableLines(lobby.tables, games),
		...(seatCode && !lobby.tables.some(({isOwn}) => isOwn) ? [msg('line.hadSeat')] : []),
		...(lobby.tables.some(({isYourTurn}) => isYourTurn) ? [msg('line.typeNext')] : []),
		msg('line.lobbyPrompt'),
	];
}

/** For the host: how to answer those who have asked for a seat. */
export function seatRequestLines({isHost, people}: PartySnapshot): Message[] {
	if (!isHost) return [];
	return people.flatMap(({name, asksFor}) => (asksFor ? msg('line.giveSeat', {name, otherName: asksFor}) : []));
}

/** What can be done at a result or a score table. */
export function resultPrompt(party: PartySnapshot): Message[] {
	const isOver = party.table?.outcome !== undefined;
	const choices = [
		isOffered(party, 'ready') && (isOver ? msg('line.readyForGame') : msg('line.readyForRound')),
		isOffered(party, 'setGame') && msg('line.changeGame'),
	];
	return choices.some(Boolean) ? [sentences(...choices)] : [];
}

export function tableLines(tables: readonly Listing[], games: readonly GameDefinition[]): Message[] {
	const lineOf = (listing: Listing): Message => {
		const {code, game, rules, players, isYourTurn, deadline} = listing;
		const plan = describePlan(gameCalled(game, games), rules);
		const state = commaList([listingState(listing), isYourTurn && deadline !== undefined && timeLeftUntil(deadline)]);
		return msg('line.table', {code, plan, state, names: namesOf(players)});
	};
	return tables.length > 0 ? tables.map(lineOf) : [msg('line.noTables')];
}

export function companyLines({people}: LobbySnapshot): Message[] {
	return people.map(person => {
		const roles = commaList([
			person.isYou && msg('role.you'),
			whereaboutsOf(person),
			person.isMuted && msg('role.muted'),
		]);
		return msg('line.person', {name: person.name, roles});
	});
}

/** Names that could be taken for the start of one of Parlor's own lines, or for a speaker followed by their words. */
const misleading =
	/[:.!?,"]|['’]s |\S+ \S+ \S|^(top card|cards (held|left)|new|tip|waiting|(table|game|move) .*|to talk|parlor)$/i;

/** Talk is `NAME: TEXT`. */
export function feedSentence(line: FeedLine): Message {
	const {kind, speaker, message} = line;
	if (speaker === undefined) return kind === 'move' || kind === 'missed' ? storySentence(line) : message;
	const name = misleading.test(nameKey(speaker)) ? `"${speaker.replaceAll('"', "'")}"` : speaker;
	return msg('talk.line', {name, text: message});
}

/** Lines have no curtain, so what is printed for one of several people at a keyboard is there for all to read. */
export function printableView({secrets}: GameDefinition, table: TableSnapshot, view: View): View {
	return secrets && seatsOf(table).length > 1 ? secrets.shared(view) : view;
}
