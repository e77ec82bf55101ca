import {itemAt} from '../../../utils/lists.js';
import {type Card, NumberCard, WildCard} from '../model/cards.js';
import type {RuleContext} from '../model/rule-context.js';
import {countIn, firstSeat} from '../model/seats.js';
import {playerAt, type UnoState} from '../model/state.js';
import {areOpponents, isForPlaces, teammateOf} from './mode.js';

export function pointsOf(cards: readonly Card[]): number {
	let points = 0;
	for (const card of cards) {
		if (card instanceof NumberCard) points += card.number;
		else points += card instanceof WildCard ? 50 : 20;
	}
	return points;
}

export function winsAtOnce(state: UnoState, seat: number): boolean {
	return state.rules.win === 'at-once' && playerAt(state, seat).hasWon();
}

/** What the hands of a seat's opponents are worth. */
function pointsFor(state: UnoState, scorer: number): number {
	return state.players.reduce(
		(sum, {hand}, seat) => (areOpponents(state, scorer, seat) ? sum + pointsOf(hand.cards) : sum),
		0,
	);
}

/** The seat is rid of its cards. If the round goes on, the caller passes the turn. */
export function goOut(context: RuleContext, seat: number): void {
	const {state} = context;
	if (!isForPlaces(state.rules)) {
		winRound(context, seat, 'roundWon');
		return;
	}
	const place = state.out.length + 1;
	context.emit({type: 'wentOut', seat, place, points: place === 1 ? pointsFor(state, seat) : 0});
	checkForLastIn(context);
}

/** Ends a round for places once it has nobody to play against. */
export function checkForLastIn(context: RuleContext): void {
	const [first] = context.state.out;
	if (first === undefined || countIn(context.state) > 1) return;
	context.emit({type: 'roundPlayedOut', seat: first});
	checkTarget(context, first);
}

/** The hand worth least wins a blocked round, unless somebody has gone out of it already. */
export function endBlockedRound(context: RuleContext, cheapest: number): void {
	const [first] = context.state.out;
	if (first === undefined) {
		winRound(context, cheapest, 'roundBlocked');
		return;
	}
	context.emit({type: 'roundPlayedOut', seat: first, blocked: true});
	checkTarget(context, first);
}

function winRound(context: RuleContext, winner: number, type: 'roundWon' | 'roundBlocked'): void {
	const points = pointsFor(context.state, winner);
	const teammate = teammateOf(context.state, winner);
	context.emit({type, seat: winner, points});
	if (teammate !== undefined) context.emit({type: 'partnerScored', seat: teammate, points});
	checkTarget(context, winner);
}

/** Ends the game, or hands the deal to the seat that is first in the next round. */
function checkTarget(context: RuleContext, winner: number): void {
	const {state} = context;
	if (itemAt(state.scores, winner) >= state.rules.target) context.emit({type: 'gameWon', seat: winner});
	else context.emit({type: 'turnPassed', seat: firstSeat(state, state.opener)});
}
