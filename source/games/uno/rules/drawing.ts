import type {Card} from '../model/cards.js';
import type {RuleContext} from '../model/rule-context.js';

export function shufflePile(round: RuleContext): void {
	const cards = round.state.piles.pile;
	round.shuffle(cards);
	round.emit({type: 'shuffled', pile: cards.map(card => card.face)}, cards);
}

/** What `Game.nextCard` does. Other rules call that. */
export function takeFromPile(round: RuleContext): Card | null {
	const {piles} = round.state;
	if (piles.pileSize === 0 && piles.played.length > 1) {
		round.emit({type: 'gathered'});
		shufflePile(round);
	}
	const card = piles.next;
	if (card) round.emit({type: 'taken', card: card.face});
	return card ?? null;
}

/** Moves a card from the pile to a hand, and returns it: `null` if no card is left anywhere. */
export function drawCard(round: RuleContext, seat: number): Card | null {
	const card = round.game.nextCard();
	if (card) round.emit({type: 'drew', seat, card: card.face});
	return card;
}

/** When the cards run out, this gives what there is. */
export function drawCards(round: RuleContext, seat: number, count: number): void {
	for (let drawn = 0; drawn < count; drawn++) {
		if (!drawCard(round, seat)) return;
	}
}
