import {itemAt} from '../../../utils/lists.js';
import {deckOf} from '../model/decks/decks.js';
import type {RuleContext} from '../model/rule-context.js';
import {countIn, firstSeat, playingOrder} from '../model/seats.js';
import {handOf, isRoundOver, playerAt, type UnoState} from '../model/state.js';
import {PUT_OUT_POINTS} from './house/mercy.js';
import {areOpponents, isForPlaces, teammateOf} from './mode.js';

/** What a seat's hand is worth, on the side that is up. */
export function worthOf(state: UnoState, seat: number): number {
	return deckOf(state.rules).pointsOf(handOf(state, seat));
}

/** What a seat gives the winner of the round. */
export function pointsFrom(state: UnoState, seat: number): number {
	return state.putOut.includes(seat) ? PUT_OUT_POINTS : worthOf(state, seat);
}

export function winsAtOnce(state: UnoState, seat: number): boolean {
	return state.rules.win === 'at-once' && playerAt(state, seat).hasWon();
}

/** Whether the card that is being played is the last of the round. */
export function endsRound(state: UnoState): boolean {
	return winsAtOnce(state, state.playedBy) && (!isForPlaces(state.rules) || countIn(state) <= 2);
}

/** What the hands of a seat's opponents are worth. */
function pointsFor(state: UnoState, scorer: number): number {
	return state.players.reduce(
		(sum, _, seat) => (areOpponents(state, scorer, seat) ? sum + pointsFrom(state, seat) : sum),
		0,
	);
}

/** The seat is rid of its cards. If the round goes on, the caller passes the turn. */
export function goOut(context: RuleContext, seat: number): void {
	const {state} = context;
	if (!isForPlaces(state.rules)) {
		winRound(context, seat, {type: 'roundWon'});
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

/** Ends a round in which the mercy rule has left nobody to play against. */
export function checkForLastLeft(context: RuleContext): void {
	const {state} = context;
	if (state.putOut.length === 0 || isRoundOver(state)) return;
	const [winner = 0, ...others] = playingOrder(state, state.actualPlayer);
	if (others.some(other => areOpponents(state, winner, other))) return;
	if (state.out.length > 0) checkForLastIn(context);
	else winRound(context, winner, {type: 'roundWon', lastLeft: true});
}

/** The hand worth least wins a blocked round, unless somebody has gone out of it already. */
export function endBlockedRound(context: RuleContext, cheapest: number): void {
	const [first] = context.state.out;
	if (first === undefined) {
		winRound(context, cheapest, {type: 'roundBlocked'});
		return;
	}
	context.emit({type: 'roundPlayedOut', seat: first, blocked: true});
	checkTarget(context, first);
}

function winRound(
	context: RuleContext,
	winner: number,
	how: {type: 'roundWon'; lastLeft?: true} | {type: 'roundBlocked'},
): void {
	const points = pointsFor(context.state, winner);
	const teammate = teammateOf(context.state, winner);
	context.emit({...how, seat: winner, points});
	if (teammate !== undefined) context.emit({type: 'partnerScored', seat: teammate, points});
	checkTarget(context, winner);
}

/** Ends the game, or hands the deal to the seat that is first in the next round. */
function checkTarget(context: RuleContext, winner: number): void {
	const {state} = context;
	if (itemAt(state.scores, winner) >= state.rules.target) context.emit({type: 'gameWon', seat: winner});
	else context.emit({type: 'turnPassed', seat: firstSeat(state, state.opener)});
}
