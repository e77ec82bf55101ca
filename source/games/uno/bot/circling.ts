import type {Random} from '../../../utils/random.js';
import {deckOf} from '../model/decks/decks.js';
import type {UnoView} from '../view/view.js';

/** A round counts as circling after this many turns of drawing and playing, with few cards outside the hands. */
const TURNS = 8;
const MAX_LOOSE_CARDS = 20;

/**
 * Whether the players have only been drawing a card and playing it again. The rules don't block a round in which they
 * could have passed, so bots that play whenever they can would go on for ever.
 */
export function isCircling({sightings, pileSize, refillSize, handSizes, rules}: UnoView, random: Random): boolean {
	// A view from a program may come without sightings. Then a guess now and again is enough to leave a circle.
	if (sightings.length === 0) {
		const loose = handSizes.reduce((left, size) => left - size, deckOf(rules).size);
		return loose <= MAX_LOOSE_CARDS && random() < 1 / TURNS;
	}
	if (pileSize + refillSize >= MAX_LOOSE_CARDS) return false;
	const recent = sightings.filter(({did}) => did === 'get' || did === 'play').slice(-2 * TURNS - 1);
	return recent.length > 2 * TURNS && recent.every(({did}, index) => did === (index % 2 === 0 ? 'get' : 'play'));
}
