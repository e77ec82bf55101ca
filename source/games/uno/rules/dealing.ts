import {type Card, NumberCard, ReverseCard, SkipCard, TakeFourCard, TakeTwoCard, WildCard} from '../model/cards.js';
import type {RuleContext} from '../model/rule-context.js';
import {countIn, firstSeat, playingOrder} from '../model/seats.js';
import {shufflePile} from './drawing.js';
import {takePenalty} from './penalties.js';
import {skipPlayer} from './turns.js';

/** The deck has 32 cards that are not numbers, so the 33 that remain always hold an opening card. */
export const MAX_CARDS_DEALT = 75;

export function largestHand(seats: number): number {
	return Math.floor(MAX_CARDS_DEALT / seats);
}

/** How many cards a seat is dealt where the others get `size`. */
export function handSizeFor({aids}: RuleContext, seat: number, size: number): number {
	return Math.min(size, aids[seat]?.handSize ?? size);
}

/** Begins the round with this number. The first one also clears the scores. */
export function deal(context: RuleContext, number: number): void {
	const {state} = context;
	context.emit({type: 'roundStarted', round: number, seat: firstSeat(state, number === 1 ? undefined : state.opener)});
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
			context.emit({type: 'dealt', seat, card: turnUpCard(context).face});
		}
	}
}

function openPlayedCards(context: RuleContext): void {
	const {state, game} = context;
	if (state.rules.opening === 'number') {
		do game.putOnTop(turnUpCard(context));
		while (!(state.piles.top instanceof NumberCard));
		return;
	}

	let card = turnUpCard(context);
	for (; card instanceof TakeFourCard; card = turnUpCard(context)) context.emit({type: 'buried', card: card.face});
	game.putOnTop(card);

	// Nobody played this card, so it strikes the first player, not the next one.
	if (card instanceof WildCard) context.emit({type: 'colorAsked'});
	if (card instanceof TakeTwoCard) takePenalty(context, state.actualPlayer, 2);
	if (card instanceof TakeTwoCard || card instanceof SkipCard) skipPlayer(context);
	if (card instanceof ReverseCard) {
		game.reverseOrder();
		game.nextPlayer();
	}
}

function turnUpCard(context: RuleContext): Card {
	const card = context.game.nextCard();
	if (!card) throw new RangeError('The deck ran out during the deal.');
	return card;
}
