import {isSameName} from '../../core/names.js';
import type {Evening, Person} from '../../party/evening.js';

/**
 * A three-way merge of an evening that two processes have changed. `base` is what this process last read or wrote. Both
 * sides' results are added up, and for everything else `ours` wins.
 */
export function mergeEvenings(base: Evening, ours: Evening, theirs: Evening): Evening {
	const winsOf = ({people}: Evening, id: string): number => people.find(person => person.id === id)?.wins ?? 0;
	const plusTheirs = (own: number, count: (evening: Evening) => number): number =>
		Math.max(0, own + count(theirs) - count(base));
	const people = ours.people.map(person => ({
		...person,
		wins: plusTheirs(person.wins, evening => winsOf(evening, person.id)),
	}));
	for (const person of theirs.people) {
		const isKnown = ({id}: Person): boolean => id === person.id;
		const wins = person.wins - winsOf(base, person.id);
		if (people.some(isKnown) || (base.people.some(isKnown) && wins <= 0)) continue;
		const namesake = people.find(({name}) => isSameName(name, person.name));
		if (namesake) namesake.wins += wins;
		else people.push({...person, wins});
	}
	return {
		...ours,
		people,
		games: plusTheirs(ours.games, ({games}) => games),
		draws: plusTheirs(ours.draws, ({draws}) => draws),
	};
}
