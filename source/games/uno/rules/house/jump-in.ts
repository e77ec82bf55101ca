import {type Card, WildCard} from '../../model/cards.js';
import {deckOf} from '../../model/decks/decks.js';
import {playingOrder} from '../../model/seats.js';
import {handOf, type UnoState} from '../../model/state.js';

/** The top card, while an identical one may be played out of turn. */
export function cardToMatch(state: UnoState): Card | undefined {
	if (!state.rules.jumpIn || !state.wasJustPlayed || state.phase.kind !== 'turn') return undefined;
	const {top} = state.piles;
	return top instanceof WildCard ? undefined : top;
}

/** The card that a seat which is not to move can jump in with. */
export function cardToJumpWith(state: UnoState, seat: number): Card | undefined {
	const top = cardToMatch(state);
	return top && handOf(state, seat).find(card => card.face === top.face);
}

/** Whether anybody might jump in, for all that a spectator knows. It must not look at any card in a hand. */
export function mightJump(state: UnoState): boolean {
	const top = cardToMatch(state);
	if (!top) return false;
	const inDeck = deckOf(state.rules).copiesOf(top.face, state.side);
	if (state.piles.seen.filter(card => card.face === top.face).length >= inDeck) return false;
	return playingOrder(state).some(seat => seat !== state.actualPlayer && handOf(state, seat).length > 0);
}
