import type {PersonalAids} from '../core/aids.js';
import type {Avatar} from '../core/avatar.js';
import type {Level} from '../core/levels.js';
import {freeName, isSameName} from '../core/names.js';
import type {Rules} from '../core/rule-book.js';
import {type Places, winnersOf} from '../core/standing.js';
import {creditedWinners} from '../table/credit.js';
import type {ReadonlyLog} from '../table/log.js';
import {namesOf, type Seat, type Setup} from '../table/setup.js';
import {rosterOf} from './roster.js';

/** Somebody in the evening, a bot too. Wins are theirs whichever seat they take. */
export interface Person {
	/** Over SSH, their member's. It never leaves the server: commands and snapshots go by name. */
	readonly id: string;
	readonly name: string;
	readonly bot?: Level;
	/** Whoever is `playing` has a seat or queues for one. Whoever is `gone` is kept only for their wins, their seat or their talk. */
	readonly role: 'playing' | 'watching' | 'gone';
	readonly wins: number;
	/** Their member's `key`, so that removing them holds even while they are away. */
	readonly key?: string;
	/** When they last came to the party, in milliseconds. */
	readonly visited?: number;
	/** While they are away: the game and the turn clock as they left them, and the result of a slow game that has ended. */
	readonly seen?: {readonly game: string; readonly moves: number; readonly clock: number} | undefined;
	readonly missedResult?: MissedResult | undefined;
	/** A party gives one to whoever comes without. */
	readonly avatar?: Avatar | undefined;
	/** At one keyboard: their number key, and what makes a game easier for them. */
	readonly number?: number | undefined;
	readonly aids?: PersonalAids | undefined;
}

export interface MissedResult {
	readonly game: string;
	/** None after a draw. */
	readonly winners: readonly string[];
	/** Whether it is their own win, which bots made. */
	readonly isUnearned: boolean;
}

/** What the next game will be. */
export interface Plan {
	readonly game: string;
	/** By game, so that going back to one finds its rules as they were. */
	readonly rules: Readonly<Record<string, Rules>>;
	/** Seconds for a move; 0 is no limit. */
	readonly clock: number;
	readonly isListed: boolean;
	/** Whether only those who are among its people already can come to the table. */
	readonly isClosed?: boolean | undefined;
	/** At one keyboard. Small children do without. */
	readonly hasCurtain: boolean;
	/** At one keyboard: whether everybody sees every hand, the bots' too. */
	readonly hasOpenHands?: boolean | undefined;
	/** At one keyboard: whether it was begun for the ladder, and has played nothing else. It is then not tonight's. */
	readonly isLadder?: boolean | undefined;
}

/** All that lasts from one game to the next. It is plain data, and a change makes a new one. */
export interface Evening {
	readonly id: string;
	/** In the order of the seats, and then of the queue. */
	readonly people: readonly Person[];
	readonly plan: Plan;
	/** The games that were played to their end. */
	readonly games: number;
	readonly draws: number;
}

/** The most who can have a seat or queue for one. */
export const MAX_PLAYING = 30;

/** Keeps an evening small, however many win once and go. */
const MAX_GONE = 30;

export function personCalled(people: readonly Person[], name: string): Person | undefined {
	// A saved game can hold two names that count as the same.
	return rosterOf(people).byName.get(name) ?? people.find(person => isSameName(person.name, name));
}

export function playing(people: readonly Person[]): Person[] {
	return [...rosterOf(people).playing];
}

/** With that person changed, or added at the end. */
export function withPerson(people: readonly Person[], person: Person): Person[] {
	const index = people.findIndex(({id}) => id === person.id);
	return index < 0 ? [...people, person] : people.with(index, person);
}

/** Without those who are gone and have no win to be remembered for, unless `isNeeded` has another reason. */
export function pruned(people: readonly Person[], isNeeded: (person: Person) => boolean): Person[] {
	const remembered = people.filter(({role, wins}) => role === 'gone' && wins > 0).slice(-MAX_GONE);
	return people.filter(person => person.role !== 'gone' || remembered.includes(person) || isNeeded(person));
}

/** With that person at the back of the queue. */
export function withLast(people: readonly Person[], person: Person): Person[] {
	return [...people.filter(({id}) => id !== person.id), {...person, role: 'playing'}];
}

/** With a successor in somebody's place in the order. `leaver` is as they are to be from now on. */
export function withSuccessor(people: readonly Person[], leaver: Person, successor: Person): Person[] {
	const others = people.filter(({id}) => id !== successor.id);
	const place = others.findIndex(({id}) => id === leaver.id);
	return withPerson(others.toSpliced(place, 0, {...successor, role: 'playing'}), leaver);
}

export function seatFor({id, name, bot, avatar, aids}: Person, {game, rules}: Pick<Setup, 'game' | 'rules'>): Seat {
	return bot ? {id, name, bot, avatar} : {id, name, avatar, aids: aids && game.aiding?.usable(aids, rules)};
}

/**
 * The people as a game's seats have them. Its journal can know of a change of hands that they do not, and they can
 * have been changed while it was put aside or seemed over. Once it is over, only those who are missing are added.
 */
export function reconciled(people: readonly Person[], log: ReadonlyLog): readonly Person[] {
	const {seats, setup, standing} = log;
	const isSeated = (person: Person): boolean => seats.some(({id}) => id === person.id);
	return seats.reduce((all, {id, name, bot, isStandIn, isGone, avatar, aids}, seat) => {
		if (isGone) return all;
		const known = all.find(person => person.id === id);
		if (known && (standing.outcome || standing.placed?.includes(seat))) return all;
		const namesake = all.find(person => person.name === name && !isSeated(person));
		// Without `known`, the namesake is the same person, taken off the list since and put on again.
		const others = known
			? all.map(each => (each === namesake ? {...each, name: freeName(name, namesOf(all).concat(log.names))} : each))
			: all.filter(each => each !== namesake);
		const person: Person = {
			wins: 0,
			...(known ?? namesake ?? {avatar, aids}),
			id,
			name,
			bot: isStandIn ? undefined : bot,
			role: 'playing',
		};
		const first = playing(others).find(each => each.id === setup.players[seat]?.id && !isSeated(each));
		if (!first || known?.role === 'playing') return withPerson(others, person);
		return withSuccessor(others, {...first, role: first.bot ? 'gone' : 'watching'}, person);
	}, people);
}

/** The people that a game began with, but for those who have been dealt out of it since. */
export function withoutLeavers(people: readonly Person[], {setup, seats}: ReadonlyLog): Person[] {
	const hasLeft = ({id}: Person): boolean =>
		setup.players.some((player, seat) => player.id === id && seats[seat]?.isGone) &&
		!seats.some(seat => seat.id === id);
	return people.map(person => (hasLeft(person) ? {...person, role: person.bot ? 'gone' : 'watching'} : person));
}

/** Who gets the seats of the next game. Where they are too few, people come before bots, and bots before absentees. */
export function lineUp(people: readonly Person[], seats: number, isAway: (person: Person) => boolean): Person[] {
	const claimOf = (person: Person): number => (isAway(person) ? 2 : person.bot ? 1 : 0);
	const chosen = playing(people)
		.sort((one, other) => claimOf(one) - claimOf(other))
		.slice(0, seats);
	return playing(people).filter(person => chosen.includes(person));
}

/** The evening with a game's result in its tally, and its people in their order for the next. */
export function afterGame(evening: Evening, log: ReadonlyLog, outcome: Places): Evening {
	const {seats, setup} = log;
	const winners = creditedWinners(log);
	const people = evening.people.map(person =>
		winners.includes(person.id) ? {...person, wins: person.wins + 1} : person,
	);
	const placed = outcome.map(group => people.filter(({id}) => group.some(seat => seats[seat]?.id === id)));
	const draws = evening.draws + (winnersOf(outcome).length === 0 ? 1 : 0);
	return {...evening, people: nextOrder(people, placed, setup.game.seats.most), games: evening.games + 1, draws};
}

/** The evening with a game's result taken out of its tally; `undefined` if it cannot be in it. */
export function beforeGame(evening: Evening, log: ReadonlyLog, outcome: Places): Evening | undefined {
	const winners = creditedWinners(log);
	const credited = evening.people.filter(({id, wins}) => winners.includes(id) && wins > 0);
	const draws = evening.draws - (winnersOf(outcome).length === 0 ? 1 : 0);
	if (evening.games === 0 || draws < 0 || credited.length < winners.length) return undefined;
	const people = evening.people.map(each => (credited.includes(each) ? {...each, wins: each.wins - 1} : each));
	return {...evening, people, games: evening.games - 1, draws};
}

/**
 * With a queue, the winner stays on, the worst placed go to its back, and the challengers move first. So after a
 * draw it is the later seat that has been on longer, and goes. Without a queue everybody moves up a seat.
 */
function nextOrder(people: readonly Person[], placed: readonly (readonly Person[])[], most: number): Person[] {
	const seated = people.filter(person => placed.flat().includes(person));
	const others = people.filter(person => !seated.includes(person));
	const queue = playing(others).filter(({bot}) => !bot);
	const staying = placed.length > 1 ? (placed[0]?.length ?? 1) : 1;
	const leaving = Math.min(seated.length + queue.length - most, seated.length - staying);
	if (leaving <= 0) return [...seated.slice(1), ...seated.slice(0, 1), ...others];

	const leavers = placed.flat().slice(-leaving);
	const challengers = queue.slice(0, most - seated.length + leaving);
	return [
		...challengers,
		...seated.filter(person => !leavers.includes(person)),
		...others.filter(person => !challengers.includes(person)),
		...leavers,
	];
}
