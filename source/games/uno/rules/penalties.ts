import {type Card, ColorCard, TakeFourCard, TakeTwoCard} from '../model/cards.js';
import type {Suspect} from '../model/events.js';
import type {RuleContext} from '../model/rule-context.js';
import {seatAfter} from '../model/seats.js';
import {handOf, type UnoState} from '../model/state.js';
import {drawCards} from './drawing.js';
import {winsAtOnce} from './scoring.js';
import {beginTurn, loseTurn} from './turns.js';

/** A +4 is a bluff if its player holds a card of the colour in force. */
function isBluff(state: UnoState, seat: number): boolean {
	const color = state.piles.top?.getColor();
	return handOf(state, seat).some(card => card.getColor() === color && card instanceof ColorCard);
}

export function isForbiddenBluff(state: UnoState, card: Card): boolean {
	return state.rules.takeFour === 'strict' && card instanceof TakeFourCard && isBluff(state, state.actualPlayer);
}

/** The evidence on a +4 that is about to go on top, if it can be challenged. One that is added to a penalty cannot. */
function suspectOf(state: UnoState, seat: number): Suspect | undefined {
	if (state.rules.takeFour !== 'challenge' || state.phase.kind === 'penalty') return undefined;
	return {seat, bluff: isBluff(state, seat), hand: handOf(state, seat).map(card => card.face)};
}

export function isStacking(state: UnoState): boolean {
	return state.rules.stacking !== 'off';
}

/** Whether a card may be added to the penalty that lies on top. */
export function stacks(state: UnoState, card: Card): boolean {
	const {top} = state.piles;
	if (!(card instanceof TakeTwoCard || card instanceof TakeFourCard)) return false;
	switch (state.rules.stacking) {
		case 'off':
			return false;
		case 'same':
			return card.orderNum() === top?.orderNum();
		case 'mixed':
			return card.canPlaceOn(top);
	}
}

/** Implements `Game.givePenalty`. Cards call that method and not this, so that a subclass can override it. */
export function raisePenalty(context: RuleContext, cards: 2 | 4): void {
	const {state} = context;
	const seat = state.actualPlayer;
	const giver = seatAfter(state, seat, -1);
	const count = cards + (state.phase.kind === 'penalty' ? state.phase.count : 0);
	const suspect = cards === 4 ? suspectOf(state, giver) : undefined;
	const goesOut = state.piles.inPlay !== undefined && winsAtOnce(state, giver);
	if (!goesOut && (suspect || isStacking(state))) context.emit({type: 'penaltyRaised', seat, count, suspect});
	else takePenalty(context, seat, count);
}

export function answerPenalty(context: RuleContext, seat: number, answer: 'accept' | 'challenge'): void {
	const {phase} = context.state;
	if (phase.kind !== 'penalty') return;
	const suspect = answer === 'challenge' ? phase.suspect : undefined;
	if (suspect) context.emit({type: 'challenged', seat, suspect});
	if (suspect?.bluff) {
		takePenalty(context, suspect.seat, phase.count);
		beginTurn(context);
	} else {
		takePenalty(context, seat, phase.count + (suspect ? 2 : 0));
		loseTurn(context);
	}
}

export function takePenalty(context: RuleContext, seat: number, count: number): void {
	context.emit({type: 'penaltyTaken', seat});
	drawCards(context, seat, count);
}
