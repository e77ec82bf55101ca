import {range} from '../utils/lists.js';
import type {Person} from './evening.js';
/** There are ten number keys. */
export const MAX_NUMBER = 10;

/**
 * The people at one keyboard, each with a number key of their own. Whoever has one keeps it, unless there are too few:
 * then those who are seated come first.
 */
export function numbered(people: readonly Person[], seated: readonly {readonly id: string}[]): Person[] {
	const claimOf = ({id, role}: Person): number =>
		seated.some(each => each.id === id) ? 0 : role === 'playing' ? 1 : 2;
	const holders = people
		.filter(({bot, role}) => !bot && role !== 'gone')
		.sort((one, other) => claimOf(one) - claimOf(other) || Number(!one.number) - Number(!other.number))
		.slice(0, MAX_NUMBER);
	const free = new Set(range(1, MAX_NUMBER));
	const numbers = new Map(holders.map(person => [person, free.delete(person.number ?? 0) ? person.number : undefined]));
	const unused = [...free];
	for (const person of holders) numbers.set(person, numbers.get(person) ?? unused.shift());
	return people.map(person =>
		person.number === numbers.get(person) ? person : {...person, number: numbers.get(person)},
	);
}
