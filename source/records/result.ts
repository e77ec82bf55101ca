import type {Level} from '../core/levels.js';
import {type Places, winnersOf} from '../core/standing.js';
import type {Message} from '../messages/message.js';
import {unearnedWins} from '../table/credit.js';
import type {Entry} from '../table/journal.js';
import {rungOf} from '../table/ladder.js';
import type {ReadonlyLog} from '../table/log.js';
import {isPerson, type Seat, type Setup} from '../table/setup.js';
import {itemAt, range} from '../utils/lists.js';

export type Verdict = 'won' | 'drawn' | 'lost';

/** How a finished game came out for one person or bot. */
export interface Part {
	readonly id: string;
	readonly name: string;
	readonly bot?: Level | undefined;
	readonly verdict: Verdict;
	/** The same for partners. */
	readonly side: number;
	/** From 0 for the best. Whoever left comes after all who stayed. */
	readonly place: number;
	/** A bot's, under these rules. */
	readonly rating?: number | undefined;
	readonly hadUndo: boolean;
	readonly hadTips: boolean;
	/** Whether anybody in the game had an aid for small children, or the hands were open. */
	readonly hadAids: boolean;
}

/** All that the records need of a finished game. It is plain data. */
export interface Result {
	readonly game: string;
	/** When it ended, in milliseconds. */
	readonly time: number;
	/** Those who held a seat at the end come first. */
	readonly parts: readonly Part[];
	/** As `Ladder.luckOf` gives it. */
	readonly luck: number;
	/** The bot's level, if the game was one on the ladder. */
	readonly rung?: Level | undefined;
}

/** What a folder of saved games came to. */
export interface Results {
	/** By the game's id, in the order in which they ended. */
	readonly results: ReadonlyMap<string, Result>;
	/** Why each damaged file is left out. */
	readonly problems: readonly Message[];
}

type Finish = Pick<Entry, 'places' | 'undid' | 'tipped'> & {readonly isAided?: boolean};

/** What the moves of a game say about who played it. */
interface Holders {
	readonly seats: readonly Seat[];
	/** Who last held each seat that was taken out of the game. */
	readonly leavers: ReadonlyMap<number, Seat>;
	readonly unearned: readonly number[];
}

/**
 * `undefined` for a game that counts in no record. Without `holders`, the seats must have stayed with those who began
 * in them.
 */
export function resultOf(setup: Setup, finish: Finish, time: number, holders?: Holders): Result | undefined {
	const {places, undid = [], tipped = [], isAided = false} = finish;
	const {seats = setup.players, leavers, unearned = []} = holders ?? {};
	if (!places || setup.from !== undefined) return undefined;

	const {game, rules, players} = setup;
	// A bot that was made harder on the way counts as what it was at first.
	const ratingOf = (bot: Level, seat: number): number =>
		Math.min(...[bot, players[seat]?.bot ?? bot].map(level => game.ladder.ratingOf(level, rules)));
	const partOf = ({id, name, bot, isStandIn}: Seat, seat: number, verdict: Verdict, place = places.length): Part => ({
		id,
		name,
		bot: isStandIn ? undefined : bot,
		verdict,
		side: sideOf(seat, places),
		place,
		rating: bot && !isStandIn ? ratingOf(bot, seat) : undefined,
		hadUndo: undid.includes(seat),
		hadTips: tipped.includes(seat),
		hadAids: isAided,
	});
	// Walking away from a game, or leaving it to a bot, is no way to keep a streak.
	const stayed = seats.flatMap((holder, seat) => {
		if (holder.isGone) return [];
		const place = places.findIndex(group => group.includes(seat));
		return unearned.includes(seat)
			? partOf(holder, seat, 'lost')
			: partOf(holder, seat, verdictOf(seat, places), place);
	});
	const left = seats.flatMap((_, seat) => {
		const [first, last] = [setup.players[seat], leavers?.get(seat)];
		return (first?.id === last?.id ? [first] : [first, last]).flatMap(leaver =>
			leaver && isPerson(leaver) && !stayed.some(({id}) => id === leaver.id) ? partOf(leaver, seat, 'lost') : [],
		);
	});
	const isUnchanged = seats.every(({id, bot}, seat) => id === players[seat]?.id && bot === players[seat].bot);
	return {
		game: game.id,
		time,
		parts: [...stayed, ...left],
		luck: game.ladder.luckOf?.(rules) ?? 1,
		rung: isUnchanged ? rungOf(game, rules, seats) : undefined,
	};
}

/** Like `resultOf`, for a game whose moves are at hand. */
export function resultIn(log: ReadonlyLog, time: number): Result | undefined {
	const {setup, seats, standing, undid, tipped, isAided} = log;
	if (!standing.outcome) return undefined;
	const departures = range(1, log.length)
		.map(number => log.moveAt(number))
		.filter(({type}) => type === 'leave');
	const leavers = new Map(departures.map(move => [move.seat, itemAt(move.seats, move.seat)]));
	const holders = {seats, leavers, unearned: unearnedWins(log)};
	return resultOf(setup, {places: standing.outcome, undid, tipped, isAided}, time, holders);
}

function verdictOf(seat: number, places: Places): Verdict {
	if (winnersOf(places).length === 0) return 'drawn';
	return winnersOf(places).includes(seat) ? 'won' : 'lost';
}

/** Only teams win together. Elsewhere, those who share a place have merely tied. */
function sideOf(seat: number, places: Places): number {
	return winnersOf(places).length > 1 ? (places.find(group => group.includes(seat))?.[0] ?? seat) : seat;
}
