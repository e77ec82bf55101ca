import type {Card} from '../../model/cards.js';
import type {RuleContext} from '../../model/rule-context.js';
import {isIn} from '../../model/seats.js';
import {actualHand, handOf, isRoundOver, type UnoState} from '../../model/state.js';
import {drawCards} from '../drawing.js';
import {areOpponents} from '../mode.js';

export function mayStillCall(state: UnoState): boolean {
	return state.rules.callUno && !state.calledThisTurn;
}

/** Whether the player to move would be down to one card after playing this one, and so may call UNO first. */
export function leavesOneCard(state: UnoState, card: Card): boolean {
	const hand = actualHand(state);
	if (card.cardKind.role !== 'discard') return hand.length === 2;
	return hand.filter(held => held.getColor() !== card.getColor()).length === 1;
}

/** Whether the player to move can be caught if their turn leaves them with one card. */
export function risksCatch({state, aids}: RuleContext): boolean {
	return mayStillCall(state) && !aids[state.actualPlayer]?.isUnoCalled;
}

/** For a seat whose turn has ended without a call. Whoever moves again at once cannot be caught. */
export function expose(context: RuleContext, seat: number): void {
	const {state} = context;
	if (!isRoundOver(state) && state.actualPlayer !== seat && handOf(state, seat).length === 1) {
		context.emit({type: 'exposed', seat});
	}
}

/** A call is made for one card, such as a discard all, and another can be played in its place. */
export function checkCall(context: RuleContext, seat: number): void {
	const {state} = context;
	if (state.calls.includes(seat) && handOf(state, seat).length > 1) context.emit({type: 'callLapsed', seat});
}

export function mayCatch(state: UnoState, seat: number): boolean {
	return state.exposed !== undefined && areOpponents(state, seat, state.exposed) && isIn(state, seat);
}

export function catchExposed(context: RuleContext, by: number): void {
	const seat = context.state.exposed;
	if (seat === undefined) return;
	context.emit({type: 'caught', seat, by});
	drawCards(context, seat, 2);
}

export function endExposure(context: RuleContext): void {
	if (context.state.exposed !== undefined) context.emit({type: 'exposureEnded'});
}

/** After a card is played, calls UNO for each aided seat that it has left with one card. */
export function callForAided(context: RuleContext): void {
	const {state, aids} = context;
	for (const [seat, aid] of aids.entries()) {
		const isDue = aid?.isUnoCalled && handOf(state, seat).length === 1 && !state.calls.includes(seat);
		if (isDue && !isRoundOver(state)) context.emit({type: 'calledFor', seat});
	}
}
