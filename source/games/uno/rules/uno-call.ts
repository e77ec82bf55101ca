import type {Game} from '../game.js';
import {apply} from '../model/apply.js';
import {actualHand, handOf, type UnoState} from '../model/state.js';
import {drawCards} from './drawing.js';

/** Whether the player to move is exposed by playing a card now. If they can play one, they may call UNO first. */
export function owesCall(state: UnoState): boolean {
	return state.rules.callUno && !state.calledThisTurn && actualHand(state).length === 2;
}

/** For a seat that owed a call and played without it. Whoever moves again at once cannot be caught. */
export function expose(state: UnoState, seat: number): void {
	const roundGoesOn = state.phase.kind === 'turn' || state.phase.kind === 'penalty';
	if (roundGoesOn && state.actualPlayer !== seat && handOf(state, seat).length === 1) {
		apply(state, {type: 'exposed', seat});
	}
}

export function mayCatch(state: UnoState): boolean {
	return state.exposed !== undefined && state.exposed !== state.actualPlayer;
}

export function catchExposed(game: Game, state: UnoState): void {
	const seat = state.exposed;
	if (seat === undefined) return;
	apply(state, {type: 'caught', seat, by: state.actualPlayer});
	drawCards(game, state, seat, 2);
}

export function endExposure(state: UnoState): void {
	if (state.exposed !== undefined) apply(state, {type: 'exposureEnded'});
}
