import {type Random, shuffle} from '../../../utils/random.js';
import {wildKind} from '../model/card-kind.js';
import {type Card, WildCard} from '../model/cards.js';
import {otherSide, type Side} from '../model/color.js';
import {cardOf} from '../model/decks/card-texts.js';
import {deckOf} from '../model/decks/decks.js';
import {twoSidedCard} from '../model/decks/flip.js';
import {turned, withoutFace} from '../model/hand.js';
import {Piles} from '../model/piles.js';
import {type MutableState, newState, normalTurn, type Phase, playerAt} from '../model/state.js';
import type {UnoView} from '../view/view.js';
import type {OpponentModel} from './opponent-model.js';

/** Enough to find a card that suits the opponent model, unless the model is wrong and none does. */
const MAX_TRIES = 40;

/** The faces that a seat cannot place, in the order of a new deck. Which two faces share a card, a bot does not know. */
export interface Unseen {
	readonly faces: readonly Card[];
	readonly backs: readonly Card[];
}

export function unseenCards({rules, side, hand, played, known, backs, pileBack}: UnoView): Unseen {
	const without = (up: Side, seen: readonly string[]): readonly Card[] =>
		seen.reduce((cards, text) => withoutFace(cards, cardOf(text).face), deckOf(rules).facesOn(up));
	return {
		faces: without(side, [...hand, ...played, ...known.flat()]),
		backs: without(otherSide(side), [...backs.flat(), ...(pileBack ? [pileBack] : [])]),
	};
}

/** A game that looks like the view, with the unseen cards dealt at random as far as the opponent model allows. */
export function imagine(view: UnoView, unseen: Unseen, opponents: OpponentModel, random: Random): MutableState {
	const {seat = 0, handSizes} = view;
	const left = [...unseen.faces];
	const hands = handSizes.map((size, holder) => {
		const hand = (holder === seat ? view.hand : (view.known[holder] ?? [])).map(cardOf);
		for (let age = hand.length; holder !== seat && age < size && left.length > 0; age++) {
			hand.push(takeLikely(left, card => opponents.ruledOut(holder, card) <= age, random));
		}
		return hand;
	});
	shuffle(left, random);
	// Those that were set aside, or turned over unseen, come back with the next refill.
	const covered = left.splice(0, Math.max(0, view.refillSize + 1 - Math.max(1, view.played.length)));

	const cardsFor = deckOf(view.rules).isTwoSided ? withBacks(view.side, unseen.backs, random) : copies;
	const state = newState(handSizes.map(String), view.rules, []);
	for (const [holder, hand] of hands.entries()) {
		for (const card of cardsFor(hand, view.backs[holder] ?? [])) playerAt(state, holder).draw(card);
	}
	const pile = cardsFor(left, view.pileBack ? [view.pileBack] : []);
	return {
		...state,
		piles: new Piles(pile, cardsFor([...covered, ...view.played.map(cardOf)], [])),
		side: view.side,
		actualPlayer: seat,
		forwardOrder: view.forwardOrder,
		out: view.places.flat(),
		putOut: view.putOut,
		gone: view.gone,
		phase: phaseOf(view),
		shown: view.known.map(faces => (faces.length > 0 ? faces.map(cardOf) : undefined)),
		// The bot calls before it searches, whenever it may.
		calledThisTurn: true,
	};
}

function takeLikely(cards: Card[], isLikely: (card: Card) => boolean, random: Random): Card {
	let index = 0;
	for (let tries = 0; tries < MAX_TRIES; tries++) {
		index = Math.floor(random() * cards.length);
		if (isLikely(cards[index] as Card)) break;
	}
	const card = cards[index] as Card;
	cards[index] = cards.at(-1) as Card;
	cards.pop();
	return card;
}

/** Makes cards for a game out of faces. The first of them get the `backs` that were seen. */
type CardsFor = (faces: readonly Card[], backs: readonly string[]) => Card[];

const copies: CardsFor = faces => faces.map(card => card.copy());

function withBacks(side: Side, unseen: readonly Card[], random: Random): CardsFor {
	const spare = unseen.map(card => card.face);
	shuffle(spare, random);
	return (faces, seen) => {
		const backs = [...seen];
		shuffle(backs, random);
		return faces.map((face, index) => {
			const back = backs[index] ?? spare.pop() ?? wildKind.symbol;
			const card = side === 'light' ? twoSidedCard(face.face, back) : turned(twoSidedCard(back, face.face));
			const color = face.getColor();
			if (color && card instanceof WildCard) card.chooseColor(color);
			return card;
		});
	};
}

function phaseOf({phase}: UnoView): Phase {
	if (phase.kind === 'drawn') return {kind: 'drawn', face: phase.card ?? ''};
	if (phase.kind === 'penalty') return {...phase, suspect: undefined};
	if (phase.kind === 'color') return {kind: 'color', reason: phase.reason};
	return phase.kind === 'turn' && phase.same !== undefined ? {kind: 'several', number: phase.same} : normalTurn;
}
