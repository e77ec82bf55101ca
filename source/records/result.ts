import type {BotLevel} from '../core/levels.js';
import {nameKey} from '../core/names.js';
import {type Places, winnersOf} from '../core/standing.js';
import type {Entry} from '../table/journal.js';
import type {ReadonlyLog} from '../table/log.js';
import type {Seat, Setup} from '../table/setup.js';

export type Verdict = 'won' | 'drawn' | 'lost';

/** How a finished game came out for one person or bot. */
export interface Part {
	readonly id: string;
	readonly name: string;
	readonly bot?: BotLevel | undefined;
	readonly verdict: Verdict;
	/** The same for partners. */
	readonly side: number;
	readonly hadUndo: boolean;
	readonly hadTips: boolean;
}

/** All that the records need of a finished game. It is plain data. */
export interface Result {
	readonly game: string;
	/** When it ended, in milliseconds. */
	readonly time: number;
	/** Those who held a seat at the end come first. */
	readonly parts: readonly Part[];
}

/** What a folder of saved games came to. */
export interface Results {
	/** By the game's id, in the order in which they ended. */
	readonly results: ReadonlyMap<string, Result>;
	/** Why each damaged file is left out. */
	readonly problems: readonly string[];
}

type Finish = Pick<Entry, 'players' | 'places' | 'undid' | 'tipped'>;

/** From what a game's last entry says. `undefined` for a game that counts in no record. */
export function resultOf(setup: Setup, finish: Finish, time: number): Result | undefined {
	const {players: seats = setup.players, places, undid = [], tipped = []} = finish;
	if (!places || setup.from !== undefined) return undefined;
	const partOf = ({id, name, bot, isStandIn}: Seat, seat: number, verdict: Verdict): Part => ({
		id,
		name,
		bot: isStandIn ? undefined : bot,
		verdict,
		side: sideOf(seat, places),
		hadUndo: undid.includes(seat),
		hadTips: tipped.includes(seat),
	});
	const stayed = seats.flatMap((holder, seat) => (holder.isGone ? [] : partOf(holder, seat, verdictOf(seat, places))));
	// Walking away from a game, or leaving it to a bot, is no way to keep a streak.
	const left = seats.flatMap((holder, seat) => {
		const first = setup.players[seat];
		const starter = first && !first.bot && !stayed.some(({id}) => id === first.id) ? [first] : [];
		const latecomer = holder.isGone && (!first || nameKey(first.name) !== nameKey(holder.name)) ? [holder] : [];
		return [...starter, ...latecomer].map(leaver => partOf(leaver, seat, 'lost'));
	});
	return {game: setup.game.id, time, parts: [...stayed, ...left]};
}

export function resultIn({setup, seats, standing, undid, tipped}: ReadonlyLog, time: number): Result | undefined {
	return resultOf(setup, {players: seats, places: standing.outcome, undid, tipped}, time);
}

function verdictOf(seat: number, places: Places): Verdict {
	if (winnersOf(places).length === 0) return 'drawn';
	return winnersOf(places).includes(seat) ? 'won' : 'lost';
}

/** Only teams win together. Elsewhere, those who share a place have merely tied. */
function sideOf(seat: number, places: Places): number {
	return winnersOf(places).length > 1 ? (places.find(group => group.includes(seat))?.[0] ?? seat) : seat;
}
