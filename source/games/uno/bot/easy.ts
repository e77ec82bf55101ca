import {best, itemAt} from '../../../utils/lists.js';
import {pick, type Random} from '../../../utils/random.js';
import {cardOf} from '../model/deck.js';
import {defaultMove, parseMove, playsOf} from '../model/move.js';
import type {UnoView} from '../view/view.js';
import {availableCall} from './heuristic.js';

const FORGET_RATE = 0.3;
const CHALLENGE_RATE = 0.15;

/** A beginner: plays any card that fits and plans nothing, but does nothing that is plainly against itself. */
export function playAnything(view: UnoView, random: Random): string {
	const {moves, hand, phase} = view;
	const free = availableCall(moves);
	if (free && random() >= FORGET_RATE) return free;
	const sensible = (options: readonly string[]): string[] => best(options, move => -harmOf(move, view));
	if (phase.kind === 'color') return pick(sensible(moves), random);

	const cards = hand.map(face => sensible(playsOf(face, moves))).filter(plays => plays.length > 0);
	if (cards.length === 0) {
		// Whoever has no card left cannot have held the colour.
		const mayBeBluff = moves.includes('challenge') && itemAt(view.handSizes, view.previous) > 0;
		return mayBeBluff && random() < CHALLENGE_RATE ? 'challenge' : (defaultMove(moves) as string);
	}
	const harmless = cards.filter(plays => harmOf(itemAt(plays, 0), view) <= 0);
	return pick(pick(harmless.length > 0 ? harmless : cards, random), random);
}

/** Above 0 for a colour that the hand lacks while it has another, and for trading the hand for a larger one. */
export function harmOf(text: string, view: UnoView): number {
	const move = parseMove(text);
	if ('color' in move && move.color) {
		const held = view.hand.flatMap(face => cardOf(face).getColor() ?? []);
		return held.length === 0 || held.includes(move.color) ? 0 : 1;
	}
	if (move.kind !== 'play') return 0;
	const left = view.hand.length - 1;
	const passesHands = view.rules.sevenZero && move.card.orderNum() === 0 && left > 0;
	const giver = passesHands ? view.previous : move.partner;
	return giver === undefined ? 0 : itemAt(view.handSizes, giver) - left;
}
