import {type Random, shuffle} from '../../../utils/random.js';
import type {Card} from '../model/cards.js';
import {cardOf, fullDeck} from '../model/deck.js';
import {Piles} from '../model/piles.js';
import {newState, type Phase, playerAt, type UnoState} from '../model/state.js';
import type {UnoView} from '../view/view.js';
import type {OpponentModel} from './opponent-model.js';

/** Enough to find a card that suits the opponent model, unless the model is wrong and none does. */
const MAX_TRIES = 40;

/** The cards that are in other hands or in the pile, in the order of a new deck. */
export function unseenCards({hand, played}: UnoView): Card[] {
	const unseen = fullDeck();
	for (const text of [...hand, ...played]) {
		const {face} = cardOf(text);
		const index = unseen.findIndex(card => card.face === face);
		if (index >= 0) unseen.splice(index, 1);
	}
	return unseen;
}

/** A game that looks like the view, with the unseen cards dealt at random as far as the opponent model allows. */
export function imagine(view: UnoView, unseen: readonly Card[], opponents: OpponentModel, random: Random): UnoState {
	const {seat = 0, handSizes} = view;
	const left = unseen.map(card => card.copy());
	const state = newState(handSizes.map(String), view.rules, []);

	for (const text of view.hand) playerAt(state, seat).draw(cardOf(text).copy());
	for (const [other, size] of handSizes.entries()) {
		for (let age = 0; other !== seat && age < size && left.length > 0; age++) {
			let index = 0;
			for (let tries = 0; tries < MAX_TRIES; tries++) {
				index = Math.floor(random() * left.length);
				if (opponents.ruledOut(other, left[index] as Card) <= age) break;
			}
			playerAt(state, other).draw(left[index] as Card);
			left[index] = left.at(-1) as Card;
			left.pop();
		}
	}
	shuffle(left, random);

	const played = view.played.map(text => cardOf(text).copy());
	return {
		...state,
		piles: new Piles(left, played),
		actualPlayer: seat,
		forwardOrder: view.forwardOrder,
		out: view.places.flat(),
		gone: view.gone,
		phase: phaseOf(view),
		// The bot calls before it searches, whenever it may.
		calledThisTurn: true,
	};
}

function phaseOf({phase}: UnoView): Phase {
	if (phase.kind === 'drawn') return {kind: 'drawn', face: phase.card ?? ''};
	if (phase.kind === 'penalty') return {kind: 'penalty', count: phase.count, suspect: undefined};
	return {kind: phase.kind === 'color' ? 'color' : 'turn'};
}
