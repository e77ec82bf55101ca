import type {Game} from '../game.js';
import {apply} from '../model/apply.js';
import type {Card} from '../model/cards.js';
import type {UnoState} from '../model/state.js';

/** Moves a card from the pile to a hand, and returns it: `null` if no card is left anywhere. */
export function drawCard(game: Game, state: UnoState, seat: number): Card | null {
	const card = game.nextCard();
	if (card) apply(state, {type: 'drew', seat, card: card.face});
	return card;
}

/** When the cards run out, this gives what there is. */
export function drawCards(game: Game, state: UnoState, seat: number, count: number): void {
	for (let drawn = 0; drawn < count; drawn++) {
		if (!drawCard(game, state, seat)) return;
	}
}

export function takePenalty(game: Game, state: UnoState, seat: number, count: number): void {
	apply(state, {type: 'penaltyTaken', seat});
	drawCards(game, state, seat, count);
}

/** The player to move loses the turn. */
export function skipTurn(game: Game, state: UnoState): void {
	apply(state, {type: 'skipped', seat: state.actualPlayer});
	game.nextPlayer();
}
