import {type Card, WildCard} from '../model/cards.js';
import type {RuleContext} from '../model/rule-context.js';
import {countIn, firstSeat, playingOrder} from '../model/seats.js';
import {actualHand, type UnoState} from '../model/state.js';
import {shufflePile} from './drawing.js';
import {isTooMany} from './house/mercy.js';
import {takePenalty} from './penalties.js';
import {skipPlayer} from './turns.js';

/** The classic deck has 32 cards that are not numbers, so the 33 that remain always hold an opening card. */
export const MAX_CARDS_DEALT = 75;

export function largestHand(seats: number): number {
	return Math.floor(MAX_CARDS_DEALT / seats);
}

/** How many cards a seat is dealt where the others get `size`. */
export function handSizeFor({aids}: RuleContext, seat: number, size: number): number {
	return Math.min(size, aids[seat]?.handSize ?? size);
}

/** Begins a round. Round 1 also clears the scores. */
export function deal(context: RuleContext, round: number): void {
	const {state} = context;
	context.emit({type: 'roundStarted', round, seat: firstSeat(state, round === 1 ? undefined : state.opener)});
	shufflePile(context);
	dealHands(context);
	openPlayedCards(context);
}

function dealHands(context: RuleContext): void {
	const {state} = context;
	// Newcomers can make the table too large for the hand size that it began with.
	const size = Math.min(state.rules.handSize, largestHand(countIn(state)));
	for (const seat of playingOrder(state, state.actualPlayer)) {
		for (let dealt = 0; dealt < handSizeFor(context, seat, size); dealt++) {
			context.emit({type: 'dealt', seat, card: takeForDeal(context).face});
		}
	}
}

function openPlayedCards(context: RuleContext): void {
	const {state, game} = context;
	const {piles} = state;
	if (state.rules.opening === 'number') {
		// A large deal can take every number of the Flip deck.
		do game.putOnTop(takeForDeal(context));
		while (piles.top?.cardKind.role !== 'number' && piles.pileSize > 0);
		if (piles.top instanceof WildCard) context.emit({type: 'colorAsked'});
		return;
	}
	let card = takeForDeal(context);
	for (let left = piles.pileSize; left > 0 && !mayOpen(state, card); left--) {
		context.emit({type: 'buried', card: card.face});
		card = takeForDeal(context);
	}
	game.putOnTop(card);
	if (mayOpen(state, card)) strikeFirstPlayer(context, card);
	if (piles.top instanceof WildCard) context.emit({type: 'colorAsked'});
}

/** No wild with an effect opens a round, and no card that would put the first player out before they have moved. */
function mayOpen(state: UnoState, card: Card): boolean {
	if (card instanceof WildCard) return card.cardKind.role === 'wild';
	return !isTooMany(state, actualHand(state).length + card.cardKind.penalty);
}

/** Nobody played the opening card, so it strikes the first player, not the next one. */
function strikeFirstPlayer(context: RuleContext, {cardKind: {role, penalty}}: Card): void {
	const {state, game} = context;
	if (role === 'penalty') takePenalty(context, state.actualPlayer, {count: penalty});
	if (role === 'penalty' || role === 'skip') skipPlayer(context);
	if (role === 'flip') game.flip();
	if (role === 'reverse') {
		game.reverseOrder();
		game.nextPlayer();
	}
}

function takeForDeal(context: RuleContext): Card {
	const card = context.game.nextCard();
	if (!card) throw new RangeError('The deck ran out during the deal.');
	return card;
}
