import type {StoryLine} from '../../../../core/story.js';
import {range} from '../../../../utils/lists.js';
import {MAX_FRAMES} from '../../../../widgets/art/use-motion.js';
import {ReverseCard} from '../../model/cards.js';
import {cardOf} from '../../model/decks/card-texts.js';
import {ReverseTakeFourCard} from '../../model/special-cards/reverse-take-four.js';
import type {UnoView} from '../../view/view.js';

export type Spot = number | 'pile' | 'top';

interface Flight {
	readonly from: Spot;
	readonly to: Spot;
	/** Only a card that everybody has seen played has a face. */
	readonly face?: string | undefined;
	readonly start: number;
}

/** What moves on the table for one move. It is made from the story's cues, which hold nothing secret. */
export interface Script {
	readonly flights: readonly Flight[];
	readonly turnsRing: boolean;
	/** Whether every card turns over. Then nothing flies. */
	readonly turnsCards: boolean;
	readonly frames: number;
}

export const FLIGHT_FRAMES = 3;

export function scriptOf(cues: readonly StoryLine[], {order}: UnoView): Script {
	if (cues.some(({cue}) => cue?.kind === 'flip'))
		return {flights: [], turnsRing: false, turnsCards: true, frames: MAX_FRAMES};
	const played = cues.find(({cue}) => cue?.kind === 'play' || cue?.kind === 'jump')?.cue?.piece;
	const start = played ? FLIGHT_FRAMES - 1 : 0;
	const flights = cues.flatMap(({cue}): Flight[] => {
		const {kind, seat = 0, other = 0, count = 0, piece} = cue ?? {};
		if (kind === 'play' || kind === 'jump') return [{from: seat, to: 'top', face: piece, start: 0}];
		if (kind === 'draw' || kind === 'penalty')
			return range(0, Math.min(count, 3) - 1).map(card => ({from: 'pile', to: seat, start: start + card}));
		if (kind === 'discard') return range(1, Math.min(count, 3)).map(card => ({from: seat, to: 'top', start: card}));
		if (kind === 'deal')
			return order.flatMap((to, index) => [0, 3].map(wave => ({from: 'pile', to, start: wave + (index % 2)})));
		if (kind === 'join') return range(0, 3).map(card => ({from: 'pile', to: seat, start: card}));
		if (kind === 'leave' || kind === 'putOut') return [{from: seat, to: 'pile', start: 0}];
		if (kind === 'swap')
			return [
				{from: seat, to: other, start: FLIGHT_FRAMES},
				{from: other, to: seat, start: FLIGHT_FRAMES},
			];
		if (kind === 'rotate')
			return order.map((from, index) => ({from, to: order[(index + 1) % order.length] ?? from, start: FLIGHT_FRAMES}));
		return [];
	});
	const turnsRing =
		played !== undefined && [ReverseCard, ReverseTakeFourCard].some(type => cardOf(played) instanceof type);
	const last = Math.max(0, ...flights.map(flight => flight.start + FLIGHT_FRAMES));
	return {flights, turnsRing, turnsCards: false, frames: turnsRing ? MAX_FRAMES : last};
}
