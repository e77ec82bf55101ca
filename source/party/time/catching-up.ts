import {gameCalled} from '../../core/game-definition.js';
import {type Places, winnersOf} from '../../core/standing.js';
import {type Message, msg, sentences} from '../../messages/message.js';
import {unearnedWins} from '../../table/credit.js';
import type {ReadonlyLog} from '../../table/log.js';
import {range} from '../../utils/lists.js';
import {type MissedResult, type Person, withPerson} from '../evening.js';
import type {Member} from '../member.js';
import type {Party} from '../party.js';

/** No one reads more than this of what they missed. */
const MAX_MOVES_RECAPPED = 60;

/** For somebody who is leaving. */
export function noteSeen(party: Party, person: Person): void {
	const [log, game] = [party.table?.log, party.record.game?.id];
	if (!log || game === undefined) return;
	const seen = {game, moves: log.length, clock: party.evening.plan.clock};
	party.change({people: withPerson(party.people, {...person, seen})});
}

export function resultMissedBy(seat: number, log: ReadonlyLog, outcome: Places): MissedResult {
	const winners = log.names.filter((_, each) => winnersOf(outcome).includes(each));
	return {game: log.setup.game.id, winners, isUnearned: unearnedWins(log).includes(seat)};
}

export function missedResultLine({options}: Party, {game, winners: names, isUnearned}: MissedResult): Message {
	const result = names.length === 0 ? msg('result.draw') : msg('result.win', {names, count: names.length});
	return sentences(
		msg('lobby.endedWhileAway', {game: gameCalled(game, options.games).title}),
		isUnearned ? msg('lobby.botWonIt') : result,
	);
}

/** For somebody who has come back: any result that they missed, and then the moves. */
export function tellMissed(party: Party, member: Member, person: Person): void {
	if (person.missedResult) member.hear([{kind: 'alert', message: missedResultLine(party, person.missedResult)}]);
	const log = (party.isSlow ? party.table : party.liveTable)?.log;
	const seat = log?.seats.findIndex(({id}) => id === person.id) ?? -1;
	if (!log || seat < 0) return;

	const wasForThem = (number: number): boolean => {
		const move = log.moveAt(number);
		return move.seat === seat && Boolean(move.isByBot || move.seats[seat]?.isStandIn);
	};
	const seen = person.seen && person.seen.game === party.record.game?.id ? person.seen.moves : 0;
	// A server that was killed has not noted how far they had got, but they were there for their own last move.
	const wasMissed = (number: number): boolean =>
		party.isSlow
			? number > seen && (log.moveAt(number).seat !== seat || wasForThem(number))
			: log.moveAt(number).seats[seat]?.isStandIn === true && log.seats[seat]?.isStandIn === true;
	const recent = range(Math.max(1, log.length - MAX_MOVES_RECAPPED + 1), log.length);
	const missed = recent.slice(recent.findLastIndex(number => !wasMissed(number)) + 1);
	if (missed.length === 0) return;
	const heading = !party.isSlow || missed.some(wasForThem) ? msg('missed.botPlayed') : msg('missed.moves');
	const lines = [{message: heading}, ...missed.flatMap(number => log.tell(number))];
	member.hear(lines.map(line => ({...line, kind: 'missed'})));
}
