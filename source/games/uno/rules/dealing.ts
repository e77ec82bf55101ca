import type {Game} from '../game.js';
import {apply} from '../model/apply.js';
import {type Card, NumberCard, ReverseCard, SkipCard, TakeFourCard, TakeTwoCard, WildCard} from '../model/cards.js';
import type {UnoState} from '../model/state.js';
import {skipTurn, takePenalty} from './drawing.js';

/** Each round, the first move goes one seat further. */
export function firstSeat(state: UnoState, round: number): number {
	return (round - 1) % state.players.length;
}

export function dealHands(game: Game, state: UnoState): void {
	const seats = state.players.length;
	for (let offset = 0; offset < seats; offset++) {
		const seat = (state.actualPlayer + offset) % seats;
		for (let dealt = 0; dealt < state.rules.handSize; dealt++) {
			apply(state, {type: 'dealt', seat, card: turnCard(game).face});
		}
	}
}

export function openPlayedCards(game: Game, state: UnoState): void {
	if (state.rules.opening === 'number') {
		do game.putOnTop(turnCard(game));
		while (!(state.piles.top instanceof NumberCard));
		return;
	}

	let card = turnCard(game);
	for (; card instanceof TakeFourCard; card = turnCard(game)) apply(state, {type: 'buried', card: card.face});
	game.putOnTop(card);

	// Nobody played this card, so it strikes the first player, not the next one.
	if (card instanceof WildCard) apply(state, {type: 'colorAsked'});
	if (card instanceof TakeTwoCard) takePenalty(game, state, state.actualPlayer, 2);
	if (card instanceof TakeTwoCard || card instanceof SkipCard) skipTurn(game, state);
	if (card instanceof ReverseCard) {
		game.reverseOrder();
		game.nextPlayer();
	}
}

function turnCard(game: Game): Card {
	const card = game.nextCard();
	if (!card) throw new RangeError('The deck ran out during the deal.');
	return card;
}
