import {itemAt, range} from '../../../utils/lists.js';
import {type Card, ColorCard, WildCard} from '../model/cards.js';
import {type Color, colorCalled} from '../model/color.js';
import {isCall, type Move, type Play} from '../model/move.js';
import {handGiver} from '../rules/house/seven-zero.js';
import {rateForDeck} from './deck-terms.js';
import type {Situation} from './situation.js';
import {type MoveWeights, weightsFor} from './weights.js';

/** Weights for rules that the tuning does not play, set by reasoning and on the same scale. */
const PER_CARD_SWAPPED = 4;
const PER_POINT_SHED = 0.45;
const BLUFF = -3;
const TEAMMATE_BLOCKED = -4;
/** For a move to make only when there is nothing better to do, such as taking a penalty. */
const LAST_RESORT = -50;

/** With more cards than this in all hands together, the pile is running out. */
const MAX_CARDS_HELD = 80;

/** Roughly the chance that none of so many unknown cards has a given colour. A table, since powers are slow. */
const chancesOfNone = range(0, 20).map(cards => 0.75 ** cards);
const chanceOfNone = (cards: number): number => chancesOfNone[Math.max(0, cards)] ?? 0;

/** A call or a catch, if one is legal. They are listed last, cost nothing, and leave the turn with the player. */
export function availableCall(moves: readonly Move[]): Move | undefined {
	const last = moves.at(-1);
	return last && isCall(last.kind) ? last : undefined;
}

/** The move that the weights like best; among equals, the first. */
export function bestMove(situation: Situation, moves: readonly Move[], weights?: MoveWeights): Move {
	let choice = itemAt(moves, 0);
	let highest = Number.NEGATIVE_INFINITY;
	for (const move of moves) {
		const score = rate(situation, move, weights);
		if (score <= highest) continue;
		choice = move;
		highest = score;
	}
	return choice;
}

export function rate(
	situation: Situation,
	move: Move,
	weights: MoveWeights = weightsFor(situation.rules, situation.playing).move,
): number {
	switch (move.kind) {
		case 'play':
			return (
				ratePlay(situation, move, weights) +
				rateHouseRules(situation, move) +
				rateTeamwork(situation, move) +
				rateForDeck(situation, move.card, weights)
			);
		case 'color':
			return rateColor(situation, colorCalled(move.color));
		case 'accept':
			return LAST_RESORT;
		case 'challenge':
			return LAST_RESORT + (suspectsBluff(situation) ? 1 : -1);
		default:
			return rateDrawOrPass(situation, weights);
	}
}

/** From 1, when the next player is about to go out, towards 0. */
function dangerOf({handSizes, next}: Situation): number {
	return 1 / Math.max(1, itemAt(handSizes, next));
}

/** In a match, a card that is still held when the round ends scores for its winner. */
export function ratePoints(situation: Situation, move: Move): number {
	if (move.kind !== 'play' || situation.rules.target === 0) return 0;
	return PER_POINT_SHED * move.card.cardKind.points * dangerOf(situation) ** 1.5;
}

/** For a Roulette it is the colour that should come soonest: the one of which fewest cards have been seen. */
function rateColor({hand, played, facing}: Situation, color: Color): number {
	const count = (cards: readonly Card[]): number =>
		cards.filter(card => card instanceof ColorCard && card.getColor() === color).length;
	return facing === 'roulette' ? -count(hand) - count(played) : count(hand);
}

/** Drawing or passing. It can be worth it to keep a wild, but not once the cards are running out. */
function rateDrawOrPass(situation: Situation, weights: MoveWeights): number {
	const held = situation.handSizes.reduce((sum, size) => sum + size, 0);
	if (held > MAX_CARDS_HELD || situation.facing === 'several') return LAST_RESORT;
	return (
		weights.hold + weights.holdPerCard * Math.min(situation.hand.length, 8) + weights.holdInDanger * dangerOf(situation)
	);
}

function ratePlay(situation: Situation, {card}: Play, weights: MoveWeights): number {
	const {hand, opponents, next} = situation;
	const color = card.getColor();
	const {role, order} = card.cardKind;
	const danger = dangerOf(situation);
	if (!color) return weights.roulette + weights.takeFourInDanger * danger;
	const kept = countKept(hand, card);
	const chanceOfLacking = chanceOfNone(itemAt(situation.handSizes, next) - opponents.lackingColor(next, color));

	if (card instanceof WildCard) {
		const named = weights.namedColor * kept.color + weights.keptActions * kept.actions;
		if (role === 'wildPenalty') return named + weights.takeFour + weights.takeFourInDanger * danger;
		const block = (weights.namedColorShut + weights.colorShutInDanger * danger) * chanceOfLacking;
		return named + block + weights.wild + weights.wildInDanger * danger;
	}

	let score = weights.keptColor * kept.color + weights.keptActions * kept.actions;
	if (kept.color === 0) score += weights.lastOfColor;
	if (kept.symbol > 0) score += weights.twinKept;
	if (kept.same > 0) score += weights.pairKept;
	if (color !== situation.played.at(-1)?.getColor()) score += weights.colorChange;

	if (role === 'number' || (role === 'reverse' && situation.playing > 2)) {
		const symbolShut = Math.min(1, opponents.lackingSymbol(next, card) * danger);
		score +=
			(weights.colorShut + weights.colorShutInDanger * danger) * chanceOfLacking + weights.symbolShut * symbolShut;
		return order === 0 ? score + weights.zero : score;
	}

	if (role === 'flip' || role === 'discard') return score;
	if (kept.color + kept.symbol > 0) score += weights.actionFollowed;
	else if (kept.wilds > 0) score += weights.actionFollowedByWild;
	const size = Math.min(hand.length, 8);
	return role === 'penalty'
		? score + weights.takeTwo + weights.takeTwoPerCard * size + weights.takeTwoInDanger * danger
		: score + weights.action + weights.actionPerCard * size + weights.actionInDanger * danger;
}

/** How the cards that stay in the hand relate to the one that is played. */
interface Kept {
	color: number;
	/** Action cards among those of its colour. */
	actions: number;
	/** Of its symbol, in another colour. */
	symbol: number;
	same: number;
	wilds: number;
}

function countKept(hand: readonly Card[], card: Card): Kept {
	const kept: Kept = {color: 0, actions: 0, symbol: 0, same: 0, wilds: 0};
	const {face} = card;
	const [color, order] = [card.getColor(), card.orderNum()];
	let isRemoved = false;
	for (const held of hand) {
		const heldColor = held.getColor();
		const heldOrder = held.orderNum();
		if (!isRemoved && heldOrder === order && held.face === face) isRemoved = true;
		else if (heldColor === null) kept.wilds++;
		else if (heldColor !== color) kept.symbol += heldOrder === order ? 1 : 0;
		else {
			kept.color++;
			if (heldOrder === order) kept.same++;
			if (held.cardKind.role !== 'number') kept.actions++;
		}
	}
	return kept;
}

/** Penalises leaving a colour that the teammate seems to lack, and more so when they have few cards. */
function rateTeamwork({teammate, handSizes, opponents}: Situation, {card}: Play): number {
	const color = card.getColor();
	if (teammate === undefined || !color) return 0;
	const size = Math.max(1, itemAt(handSizes, teammate));
	return (TEAMMATE_BLOCKED * chanceOfNone(size - opponents.lackingColor(teammate, color))) / size;
}

function rateHouseRules(situation: Situation, play: Play): number {
	const {rules, hand, handSizes, played, teammate} = situation;
	const {card, partner} = play;
	// The team holds the same cards after such a swap.
	if (partner !== undefined && partner === teammate) return 0;
	const giver = handGiver(play, situation);
	if (giver !== undefined) return PER_CARD_SWAPPED * (hand.length - 1 - itemAt(handSizes, giver));
	if (rules.takeFour !== 'challenge' || card.cardKind.role !== 'wildPenalty') return 0;
	const color = played.at(-1)?.getColor();
	return hand.some(held => held.getColor() === color) ? BLUFF : 0;
}

/**
 * A challenge that wins gains about three times what one that fails loses. Few players bluff whenever they could,
 * so it pays only against a hand that very likely holds the colour.
 */
function suspectsBluff({played, handSizes, previous, opponents}: Situation): boolean {
	const color = played.at(-2)?.getColor();
	return Boolean(color && itemAt(handSizes, previous) - opponents.lackingColor(previous, color) >= 6);
}
