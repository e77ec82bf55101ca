import type {Card} from '../model/cards.js';
import type {RuleContext} from '../model/rule-context.js';

export function shufflePile(context: RuleContext): void {
	const cards = context.state.piles.pile;
	context.shuffle(cards);
	context.emit({type: 'shuffled', pile: cards.map(card => card.face)}, cards);
}

/** Implements `Game.nextCard`. Rules call that method and not this, so that a subclass can override it. */
export function takeFromPile(context: RuleContext): Card | null {
	const {piles} = context.state;
	if (piles.pileSize === 0 && piles.played.length > 1) {
		context.emit({type: 'gathered'});
		shufflePile(context);
	}
	const card = piles.next;
	if (card) context.emit({type: 'taken', card: card.face});
	return card ?? null;
}

/** Moves a card from the pile to a hand, and returns it: `null` if no card is left anywhere. */
export function drawCard(context: RuleContext, seat: number): Card | null {
	const card = context.game.nextCard();
	if (card) context.emit({type: 'drew', seat, card: card.face});
	return card;
}

/** When the cards run out, this gives what there is. */
export function drawCards(context: RuleContext, seat: number, count: number): void {
	for (let drawn = 0; drawn < count; drawn++) {
		if (!drawCard(context, seat)) return;
	}
}
