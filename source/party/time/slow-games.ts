import type {Person} from '../evening.js';
import type {Party} from '../party.js';

// A slow game's deadlines are dates, since they must outlast the process.

const SECOND = 1000;

/** Brings `party.turn` up to date. A game that is not in memory has not changed. */
export function noteTurn(party: Party, mover: Person | undefined): void {
	if (!party.table) return;
	const moves = party.liveTable?.log.length;
	const since = party.turn?.moves === moves ? party.turn?.since : undefined;
	party.turn = moves === undefined ? undefined : {id: mover?.id, moves, since: since ?? party.options.clock.date()};
}

/** What is left of the time after a restart in which nobody loses anything by being away. */
export function graceLeft({options: {clock, graceUntil}}: Party): number {
	return graceUntil === undefined ? 0 : Math.max(0, graceUntil - clock.now());
}

/** Until a slow game's clock runs out, in milliseconds. It is `undefined` unless that game waits for a person. */
export function timeToMove(party: Party): number | undefined {
	const {turn, isSlow} = party;
	return isSlow && turn?.id !== undefined ? Math.max(clockLeftSince(party, turn.since), graceLeft(party)) : undefined;
}

/** At a slow table, the host may stay away for as long as anybody may take over a move. */
export function hostsLeave(party: Party, {visited}: Person): number {
	return party.isSlow && visited !== undefined ? clockLeftSince(party, visited) : 0;
}

/** The milliseconds since anybody last came to the table. */
export function timeSinceVisit({people, options}: Party): number {
	return options.clock.date() - Math.max(...people.map(({visited = 0}) => visited));
}

/** Never more than the whole clock, even if the system's date has been set back. */
function clockLeftSince({evening, options}: Party, since: number): number {
	return evening.plan.clock * SECOND - Math.max(0, options.clock.date() - since);
}
