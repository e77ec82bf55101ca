import type {RuleContext} from '../model/rule-context.js';
import {isIn} from '../model/seats.js';
import {actualHand, handOf, isRoundOver, type UnoState} from '../model/state.js';
import {drawCards} from './drawing.js';
import {areOpponents} from './mode.js';

/** Whether the player to move is exposed by playing a card now. If they can play one, they may call UNO first. */
export function owesCall(state: UnoState): boolean {
	return state.rules.callUno && !state.calledThisTurn && actualHand(state).length === 2;
}

/** For a seat that owed a call and played without it. Whoever moves again at once cannot be caught. */
export function expose(context: RuleContext, seat: number): void {
	const {state} = context;
	const roundGoesOn = state.phase.kind === 'turn' || state.phase.kind === 'penalty';
	if (roundGoesOn && state.actualPlayer !== seat && handOf(state, seat).length === 1) {
		context.emit({type: 'exposed', seat});
	}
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
