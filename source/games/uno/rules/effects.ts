import {itemAt} from '../../../utils/lists.js';
import {colorNameOf} from '../model/cards.js';
import {type Color, type ColorName, otherSide} from '../model/color.js';
import {turned} from '../model/hand.js';
import type {RuleContext} from '../model/rule-context.js';
import {actualHand} from '../model/state.js';
import {drawUntil} from './drawing.js';
import {endsRound, winsAtOnce} from './scoring.js';
import {loseTurn} from './turns.js';

// These implement the steps of `Game` that only No Mercy and Flip cards take. Cards call those methods, and not these.

export function skipAll(context: RuleContext): void {
	const seat = context.state.actualPlayer;
	if (!winsAtOnce(context.state, seat)) context.emit({type: 'allSkipped', seat});
}

export function discardAll(context: RuleContext, color: Color): void {
	const {state} = context;
	const cards = actualHand(state).flatMap(card => (card.getColor() === color ? card.face : []));
	if (cards.length > 0) context.emit({type: 'discarded', seat: state.actualPlayer, cards});
}

/** The flip card goes down first, since it is turned over with the other played cards. */
export function flip(context: RuleContext): void {
	const {piles, side} = context.state;
	if (piles.inPlay) context.game.putOnTop(piles.inPlay);
	context.emit({type: 'flipped', side: otherSide(side), top: turned(itemAt(piles.played, 0)).face});
}

export function startRoulette(context: RuleContext): void {
	if (!endsRound(context.state)) context.emit({type: 'colorAsked', reason: 'roulette'});
}

/** The seat has named a colour for a Roulette. A wild in the pile has no colour, so it does not count. */
export function spinRoulette(context: RuleContext, seat: number, color: ColorName): void {
	context.emit({type: 'penaltyTaken', seat});
	const cards = drawUntil(context, seat, card => colorNameOf(card) === color);
	context.emit({type: 'turnedUp', cards: cards.map(card => card.face)});
	loseTurn(context);
}
