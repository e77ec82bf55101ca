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

/** Begins the round with this number. The first one also clears the scores. */
export function deal(round: RuleContext, number: number): void {
	const {state} = round;
	round.emit({type: 'roundStarted', round: number, seat: firstSeat(state, number === 1 ? undefined : state.opener)});
	shufflePile(round);
	dealHands(round);
	openPlayedCards(round);
}

function dealHands(round: RuleContext): void {
	const {state} = round;
	// Newcomers can make the table too large for the hand size that it began with.
	const size = Math.min(state.rules.handSize, largestHand(countIn(state)));
	for (const seat of playingOrder(state, state.actualPlayer)) {
		for (let dealt = 0; dealt < size; dealt++) {
			round.emit({type: 'dealt', seat, card: turnCard(round).face});
		}
	}
}

function openPlayedCards(round: RuleContext): void {
	const {state, game} = round;
	if (state.rules.opening === 'number') {
		do game.putOnTop(turnCard(round));
		while (!(state.piles.top instanceof NumberCard));
		return;
	}

	let card = turnCard(round);
	for (; card instanceof TakeFourCard; card = turnCard(round)) round.emit({type: 'buried', card: card.face});
	game.putOnTop(card);

	// Nobody played this card, so it strikes the first player, not the next one.
	if (card instanceof WildCard) round.emit({type: 'colorAsked'});
	if (card instanceof TakeTwoCard) takePenalty(round, state.actualPlayer, 2);
	if (card instanceof TakeTwoCard || card instanceof SkipCard) skipPlayer(round);
	if (card instanceof ReverseCard) {
		game.reverseOrder();
		game.nextPlayer();
	}
}

function turnCard(round: RuleContext): Card {
	const card = round.game.nextCard();
	if (!card) throw new RangeError('The deck ran out during the deal.');
	return card;
}
