import {WildCard} from '../model/cards.js';
import {countIn, isIn} from '../model/seats.js';
import {handOf, type UnoState} from '../model/state.js';
import {canPlay} from '../rules/legal-moves.js';
import {areOpponents} from '../rules/mode.js';
import {type StrengthWeights, weightsFor} from './weights.js';

/** How well a seat stands, on a scale of log odds. */
export function strengthOf(state: UnoState, seat: number, weights: StrengthWeights): number {
	const cards = handOf(state, seat);
	let strength = weights.logCards * Math.log(cards.length + 0.5) + weights.cards * cards.length;
	let color: string | null = null;
	for (const card of cards) {
		const {role, penalty} = card.cardKind;
		strength += weights.penaltyCards * penalty;
		if (card instanceof WildCard) {
			strength += role === 'wildPenalty' ? weights.takeFours : weights.wilds;
			continue;
		}
		if (card.getColor() !== color) strength += weights.colors;
		color = card.getColor();
		if (role !== 'number')
			strength += role === 'penalty' ? weights.takeTwos : role === 'discard' ? weights.discards : weights.actions;
	}
	if (seat !== state.actualPlayer) return strength;
	return strength + weights.toMove + (canPlay(state) ? weights.canPlay : 0);
}

function oddsOf(state: UnoState): number[] {
	const {strength} = weightsFor(state.rules, countIn(state));
	return state.players.map((_, seat) => (isIn(state, seat) ? Math.exp(strengthOf(state, seat, strength)) : 0));
}

const sumOf = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each, 0);

/** The chance that the seat, or its team, wins a round that is still open. */
export function chanceOf(state: UnoState, seat: number): number {
	const odds = oddsOf(state);
	return sumOf(odds.filter((_, other) => !areOpponents(state, seat, other))) / sumOf(odds);
}

/** The expected number of remaining players who will go out after this seat. */
export function expectedLead(state: UnoState, seat: number): number {
	const odds = oddsOf(state);
	const own = odds[seat] ?? 0;
	return sumOf(odds.map((theirs, other) => (other === seat || theirs === 0 ? 0 : own / (own + theirs))));
}
