import type {History} from '../model/state.js';

/** Something that everybody at the table saw. */
export type Sighting =
	/** The seat got a card, face down. */
	| {readonly did: 'get'; readonly seat: number}
	| {readonly did: 'play'; readonly seat: number; readonly card: string}
	/** The card became the top card. */
	| {readonly did: 'place'; readonly card: string}
	/** The seat drew or passed rather than play. */
	| {readonly did: 'decline'; readonly seat: number}
	/** The seat put down all its cards of one colour. */
	| {readonly did: 'discard'; readonly seat: number; readonly cards: readonly string[]}
	/** The hands changed places, or sides. */
	| {readonly did: 'moveHands'};

/** A round has no limit to its length, and what happened long ago says little about the hands. */
const MAX_SIGHTINGS = 120;

/** Oldest first. */
export function sightingsOf(newest: History | undefined): Sighting[] {
	const sightings: Sighting[] = [];
	for (let history = newest; history && sightings.length < MAX_SIGHTINGS; history = history.before) {
		const {event} = history;
		if (event.type === 'drew') sightings.push({did: 'get', seat: event.seat});
		else if (event.type === 'played') sightings.push({did: 'play', seat: event.seat, card: event.card});
		else if (event.type === 'placed') sightings.push({did: 'place', card: event.card});
		else if (event.type === 'handsSwapped' || event.type === 'handsPassed') sightings.push({did: 'moveHands'});
		else if (event.type === 'flipped') sightings.push({did: 'place', card: event.top}, {did: 'moveHands'});
		else if (event.type === 'discarded') sightings.push({did: 'discard', seat: event.seat, cards: [...event.cards]});
		else if (event.type === 'moved' && (event.kind === 'draw' || event.kind === 'pass')) {
			sightings.push({did: 'decline', seat: event.seat});
		}
	}
	return sightings.reverse();
}
