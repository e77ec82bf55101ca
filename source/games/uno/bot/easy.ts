import {best, itemAt} from '../../../utils/lists.js';
import {pick, type Random} from '../../../utils/random.js';
import {colorNameOf, WildCard} from '../model/cards.js';
import {cardOf} from '../model/decks/card-texts.js';
import {defaultMove, type Move, type MoveWord} from '../model/move.js';
import {handGiver} from '../rules/house/seven-zero.js';
import type {UnoView} from '../view/view.js';
import {availableCall} from './heuristic.js';

const FORGET_RATE = 0.3;
const CHALLENGE_RATE = 0.15;

/** A beginner: plays any card that fits and plans nothing, but does nothing that is plainly against itself. */
export function playAnything(view: UnoView, moves: readonly Move[], random: Random): Move {
	const {hand, phase} = view;
	const call = availableCall(moves);
	if (call && random() >= FORGET_RATE) return call;
	const sensible = (options: readonly Move[]): Move[] => best(options, move => -harmOf(move, view));
	if (phase.kind === 'color') return pick(sensible(moves.filter(({kind}) => kind === 'color')), random);

	const playsWith = (face: string): Move[] => moves.filter(move => move.kind === 'play' && move.card.face === face);
	const cards = hand.map(face => sensible(playsWith(face))).filter(plays => plays.length > 0);
	if (cards.length === 0) {
		// Whoever has no card left cannot have held the colour.
		const mayBeBluff = view.moves.includes('challenge') && itemAt(view.handSizes, view.previous) > 0;
		return {kind: mayBeBluff && random() < CHALLENGE_RATE ? 'challenge' : (defaultMove(view.moves) as MoveWord)};
	}
	const harmless = cards.filter(plays => harmOf(itemAt(plays, 0), view) <= 0);
	return pick(pick(harmless.length > 0 ? harmless : cards, random), random);
}

/** A step up from `playAnything`: it plays a wild only when nothing else fits, and names the colour that it holds most. */
export function saveWilds(view: UnoView, moves: readonly Move[], random: Random): Move {
	const isWild = (move: Move): boolean => move.kind === 'play' && move.card instanceof WildCard;
	const held = (move: Move): number =>
		view.hand.filter(face => 'color' in move && colorNameOf(cardOf(face)) === move.color).length;
	const hasPlainCard = moves.some(move => move.kind === 'play' && !isWild(move));
	const choices = hasPlainCard ? moves.filter(move => !isWild(move)) : best(moves, held);
	return playAnything(view, choices, random);
}

/** Above 0 for a colour that the hand lacks while it has another, and for trading the hand for a larger one. */
export function harmOf(move: Move, view: UnoView): number {
	if ('color' in move && move.color) {
		const held = view.hand.flatMap(face => colorNameOf(cardOf(face)) ?? []);
		return held.length === 0 || held.includes(move.color) ? 0 : 1;
	}
	if (move.kind !== 'play') return 0;
	const giver = handGiver(move, view);
	return giver === undefined ? 0 : itemAt(view.handSizes, giver) - (view.hand.length - 1);
}
