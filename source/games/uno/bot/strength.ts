import {NumberCard, TakeFourCard, TakeTwoCard, WildCard} from '../model/cards.js';
import {handOf, type UnoState} from '../model/state.js';
import {canPlay} from '../rules/legal-moves.js';
import {type StrengthWeights, weightsFor} from './weights.js';

/** How well a seat stands, on a scale of log odds. */
export function strengthOf(state: UnoState, seat: number, weights: StrengthWeights): number {
	const cards = handOf(state, seat);
	let strength = weights.logCards * Math.log(cards.length + 0.5) + weights.cards * cards.length;
	let color: string | null = null;
	for (const card of cards) {
		if (card instanceof WildCard) {
			strength += card instanceof TakeFourCard ? weights.takeFours : weights.wilds;
			continue;
		}
		if (card.getColor() !== color) strength += weights.colors;
		color = card.getColor();
		if (!(card instanceof NumberCard)) strength += card instanceof TakeTwoCard ? weights.takeTwos : weights.actions;
	}
	if (seat !== state.actualPlayer) return strength;
	return strength + weights.toMove + (canPlay(state) ? weights.canPlay : 0);
}

/** The seat's chance to win a round that is still open. */
export function chanceOf(state: UnoState, seat: number): number {
	const {strength} = weightsFor(state.players.length);
	const odds = state.players.map((_, each) => Math.exp(strengthOf(state, each, strength)));
	return (odds[seat] ?? 0) / odds.reduce((sum, each) => sum + each, 0);
}
