import {type Card, ColorCard, colorNameOf} from '../model/cards.js';
import type {Penalty, Suspect} from '../model/events.js';
import type {RuleContext} from '../model/rule-context.js';
import {seatAfter} from '../model/seats.js';
import {SpecialWild} from '../model/special-cards/special-wild.js';
import {handOf, type UnoState} from '../model/state.js';
import {drawCards, drawUntil} from './drawing.js';
import {winsAtOnce} from './scoring.js';
import {beginTurn, loseTurn} from './turns.js';

/** A wild with a penalty is a bluff if its player holds a card of the colour in force. */
function isBluff(state: UnoState, seat: number): boolean {
	const color = state.piles.top?.getColor();
	return handOf(state, seat).some(card => card.getColor() === color && card instanceof ColorCard);
}

export function isForbiddenBluff(state: UnoState, card: Card): boolean {
	return (
		state.rules.takeFour === 'strict' && card.cardKind.role === 'wildPenalty' && isBluff(state, state.actualPlayer)
	);
}

/** The evidence on a wild that is about to go on top, if it can be challenged. One that is added to a penalty cannot. */
function suspectOf(state: UnoState, seat: number): Suspect | undefined {
	if (state.rules.takeFour !== 'challenge' || state.phase.kind === 'penalty') return undefined;
	const wild = state.piles.inPlay;
	const card = wild instanceof SpecialWild && {card: wild.face};
	return {seat, bluff: isBluff(state, seat), hand: handOf(state, seat).map(held => held.face), ...card};
}

export function isStacking(state: UnoState): boolean {
	return state.rules.stacking !== 'off';
}

/** Whether a card may be added to the penalty that lies on top. */
export function stacks(state: UnoState, card: Card): boolean {
	const {top} = state.piles;
	if (card.cardKind.penalty === 0 || (state.phase.kind === 'penalty' && state.phase.until)) return false;
	switch (state.rules.stacking) {
		case 'off':
			return false;
		case 'same':
			return card.orderNum() === top?.orderNum();
		case 'mixed':
			return card.canPlaceOn(top);
		case 'higher':
			return card.cardKind.penalty >= (top?.cardKind.penalty ?? 0);
	}
}

/** Implements `Game.givePenalty`. Cards call that method and not this, so that a subclass can override it. */
export function raisePenalty(context: RuleContext, {count: cards, until}: Penalty): void {
	const {state} = context;
	const {
		actualPlayer: seat,
		piles: {inPlay},
	} = state;
	const giver = inPlay ? state.playedBy : seatAfter(state, seat, -1);
	const goesOut = inPlay !== undefined && winsAtOnce(state, giver);
	// A Reverse +4 between two players, as the card that wins the round.
	if (goesOut && giver === seat) return;
	const count = cards + (state.phase.kind === 'penalty' ? state.phase.count : 0);
	const suspect = giver !== seat && isWildPenalty(inPlay, cards) ? suspectOf(state, giver) : undefined;
	const mayBeAnswered = suspect !== undefined || (isStacking(state) && !until);
	if (mayBeAnswered && !goesOut) context.emit({type: 'penaltyRaised', seat, count, ...(until && {until}), suspect});
	else takePenalty(context, seat, {count, until});
}

/** A program can give a penalty with a card of its own, or with none. Four cards then count as a +4. */
function isWildPenalty(card: Card | undefined, cards: number): boolean {
	return card?.cardKind.role === 'wildPenalty' || (cards === 4 && card?.cardKind.penalty !== 4);
}

/** What a wrong challenger takes on top of the penalty. */
export const WRONG_CHALLENGE_CARDS = 2;

export function answerPenalty(context: RuleContext, seat: number, answer: 'accept' | 'challenge'): void {
	const {phase} = context.state;
	if (phase.kind !== 'penalty') return;
	const suspect = answer === 'challenge' ? phase.suspect : undefined;
	if (suspect) context.emit({type: 'challenged', seat, suspect});
	if (suspect?.bluff) {
		takePenalty(context, suspect.seat, phase);
		beginTurn(context);
	} else {
		takePenalty(context, seat, {until: phase.until, count: phase.count + (suspect ? WRONG_CHALLENGE_CARDS : 0)});
		loseTurn(context);
	}
}

export function takePenalty(context: RuleContext, seat: number, {count, until}: Penalty): void {
	context.emit({type: 'penaltyTaken', seat});
	if (until) drawUntil(context, seat, card => colorNameOf(card) === until);
	drawCards(context, seat, until ? count - 1 : count);
}
