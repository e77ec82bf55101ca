import {seatsOf} from '../../client/table.js';
import {timeLeftUntil} from '../../client/wording.js';
import {gameCalled} from '../../core/game-definition.js';
import {explainRules} from '../../core/rule-book.js';
import {type Message, msg} from '../../messages/message.js';
import type {Snapshot, TableSnapshot} from '../../protocol/snapshot.js';
import {namesOf} from '../../table/setup.js';
import {itemAt} from '../../utils/lists.js';
import {storyOf} from '../replay.js';
import {reviewLines} from '../review.js';
import {
	aidsLine,
	companyLines,
	handsLine,
	openHandLines,
	peopleLines,
	planLine,
	printableView,
	startPrompt,
	tableLines,
} from '../sentences.js';
import {gameIn, partyIn, tableIn, type WordContext} from './word.js';

// What the words that only ask are answered with.

const HISTORY_LINES = 20;

/** `show` may draw it, and `look` says it in sentences. Away from a game, they tell where the member is. */
export function position(how: 'look' | 'show', {snapshot, games, askedSeat}: WordContext): Message[] {
	const {party, lobby} = snapshot;
	if (!party) return lobby ? [...tableLines(lobby.tables, games), ...companyLines(lobby)] : [];
	const game = gameIn(snapshot, games);
	if (!party.table) return [planLine(party, game), startPrompt(party)];
	const {views, view, seats} = party.table;
	const own = views[askedSeat ?? -1] ?? Object.values(views)[0];
	const ownSeat = seatsOf(party.table).find(seat => views[seat] === own);
	return [
		...openHandLines(game, party.table, ownSeat),
		...game.narrator[own || game.narrator.isDrawn ? how : 'look'](
			printableView(game, party.table, own ?? view),
			namesOf(seats),
		),
		...(party.kind === 'shared' && how === 'look' ? waitLines(party.table) : []),
	];
}

function waitLines({turn, interval, seats, deadline}: TableSnapshot): Message[] {
	if (turn === undefined || interval !== undefined || deadline === undefined) return [];
	return [msg('line.clockRuns', {name: itemAt(seats, turn).name, left: timeLeftUntil(deadline)})];
}

export function whoIsHere(snapshot: Snapshot): Message[] {
	return snapshot.lobby ? companyLines(snapshot.lobby) : peopleLines(partyIn(snapshot));
}

export function aidsInForce(snapshot: Snapshot): Message[] {
	const party = partyIn(snapshot);
	return [...party.people.filter(({bot, place}) => !bot && place !== 'gone').map(aidsLine), handsLine(party)];
}

export function rulesInForce({snapshot, games}: WordContext): Message[] {
	const {table, plan} = partyIn(snapshot);
	return explainRules(gameIn(snapshot, games).ruleBook, (table ?? plan).rules);
}

export function history({snapshot: {feed}, printFeed}: WordContext): Message[] {
	printFeed(feed.slice(-HISTORY_LINES));
	return feed.length > 0 ? [] : [msg('client.nothingYet')];
}

export async function story({snapshot, games, query}: WordContext): Promise<Message[]> {
	return storyOf(gameIn(snapshot, games), await query({type: 'tale', number: tableIn(snapshot).number}));
}

export async function tip({snapshot, send, waitFor}: WordContext): Promise<Message[]> {
	const last = partyIn(snapshot).table?.aids?.tip;
	await send({type: 'tip'});
	const {reason} = await waitFor(({party}) => {
		const latest = party?.table?.aids?.tip;
		return latest?.id === last?.id ? undefined : latest;
	});
	return [msg('client.tip', {reason})];
}

export async function review(
	player: string | undefined,
	{games, send, print, waitFor}: WordContext,
): Promise<Message[]> {
	await send({type: 'review', player});
	print(msg('line.reviewing'));
	// It is gone if the member has been sent away from the table meanwhile.
	const {review: findings} = await waitFor(latest => ((latest.review?.progress ?? 1) < 1 ? undefined : latest));
	return findings ? reviewLines(gameCalled(findings.game, games), findings) : [];
}
