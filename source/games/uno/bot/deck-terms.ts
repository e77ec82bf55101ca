import {itemAt} from '../../../utils/lists.js';
import {type Card, ColorCard, WildCard} from '../model/cards.js';
import {ReverseTakeFourCard} from '../model/special-cards/reverse-take-four.js';
import {isTooMany} from '../rules/house/mercy.js';
import {mayBeFollowed} from '../rules/house/several.js';
import type {Situation} from './situation.js';
import type {MoveWeights} from './weights.js';

/** For each further card that goes down in the same turn. It is set by reasoning, since the tuning plays one at a time. */
const PER_CARD_FOLLOWING = 8;

/** Putting the only opponent out wins the round. The tuning meets that too seldom to learn how much it is worth. */
const WINS_THE_ROUND = 100;

/** The part of a card's rating that comes from the rule `several` and from decks other than the classic one. */
export function rateForDeck(situation: Situation, card: Card, weights: MoveWeights): number {
	const following = situation.rules.several ? PER_CARD_FOLLOWING * countFollowing(situation, card) : 0;
	if (situation.rules.deck === 'classic') return following;
	return (
		following +
		rateRole(situation, card, weights) +
		ratePenalty(situation, card, weights) +
		rateKnown(situation, card, weights)
	);
}

export function countFollowing({hand, rules}: Situation, {cardKind}: Card): number {
	return mayBeFollowed(rules, cardKind) ? hand.filter(held => held.cardKind === cardKind).length - 1 : 0;
}

function rateRole(situation: Situation, card: Card, weights: MoveWeights): number {
	const {hand} = situation;
	switch (card.cardKind.role) {
		case 'again':
			return weights.again;
		case 'discard': {
			const shed = hand.filter(held => held.getColor() === card.getColor()).length;
			return weights.discard + weights.discardPerCard * shed + (weights.discardShare * shed) / hand.length;
		}
		case 'flip': {
			// A flip is good if it takes strong cards from the next player and gives them weak ones, and costs this hand little.
			const theirs =
				weights.flipKnown * countStrong(situation.known) + weights.flipBacks * countStrong(situation.backs());
			return (
				weights.flip +
				theirs +
				weights.flipOwn * countStrong(hand) +
				(card.printedSide === 'dark' ? weights.flipToLight : 0)
			);
		}
		default:
			return 0;
	}
}

export function countStrong(cards: readonly Card[]): number {
	return cards.filter(card => card instanceof WildCard || card.cardKind.penalty > 0).length;
}

function ratePenalty(
	{facing, playing, handSizes, next, rules, hand}: Situation,
	card: Card,
	weights: MoveWeights,
): number {
	const {penalty} = card.cardKind;
	if (penalty === 0) return 0;
	if (card instanceof ReverseTakeFourCard && playing === 2) {
		const mayBeSentBack = rules.stacking !== 'off' && hand.filter(held => held.cardKind.penalty >= penalty).length > 1;
		return mayBeSentBack ? weights.selfHitAnswered : weights.selfHit;
	}
	if (facing === 'penalty') return weights.stackedPerCard * penalty;
	const putsOut = isTooMany({rules}, itemAt(handSizes, next) + penalty);
	if (putsOut && playing === 2) return WINS_THE_ROUND;
	return weights.penaltyPerCard * penalty + (putsOut ? weights.putsOut : 0);
}

/** Whether the next player must answer this card, and has been seen to hold cards. */
function meetsKnown({known}: Situation, {cardKind: {role}}: Card): boolean {
	return known.length > 0 && (role === 'number' || role === 'wild');
}

/** Whether none of the next player's coloured cards that have been seen fits on this one. */
export function isShutByKnown(situation: Situation, card: Card): boolean {
	return (
		meetsKnown(situation, card) && !situation.known.some(held => held instanceof ColorCard && held.canPlaceOn(card))
	);
}

function rateKnown(situation: Situation, card: Card, weights: MoveWeights): number {
	const {known, handSizes, next} = situation;
	if (isShutByKnown(situation, card)) return (weights.knownShut * known.length) / Math.max(1, itemAt(handSizes, next));
	return meetsKnown(situation, card) ? weights.knownFits : 0;
}
