import type {Card} from '../model/cards.js';
import {deckOf} from '../model/decks/decks.js';
import type {RuleContext} from '../model/rule-context.js';
import {isIn} from '../model/seats.js';
import {checkMercy} from './house/mercy.js';

export function shufflePile(context: RuleContext): void {
	const cards = context.state.piles.pile;
	context.shuffle(cards);
	const pile = cards.map(card => card.face);
	const backs = deckOf(context.state.rules).isTwoSided ? cards.flatMap(card => card.backFace?.face ?? []) : undefined;
	context.emit({type: 'shuffled', pile, ...(backs && {backs})}, cards);
}

/** Implements `Game.nextCard`. Rules call that method and not this, so that a subclass can override it. */
export function takeFromPile(context: RuleContext): Card | null {
	const {piles} = context.state;
	if (piles.pileSize === 0 && piles.refillSize > 0) {
		context.emit({type: 'gathered'});
		shufflePile(context);
	}
	const card = piles.next;
	if (card) context.emit({type: 'taken', card: card.face});
	return card ?? null;
}

/** Moves a card from the pile to a hand, and returns it: `null` if no card is left anywhere, or the seat is put out. */
function drawCard(context: RuleContext, seat: number): Card | null {
	const card = isIn(context.state, seat) ? context.game.nextCard() : null;
	if (!card) return null;
	context.emit({type: 'drew', seat, card: card.face});
	checkMercy(context, seat);
	return card;
}

/** When the cards run out, this gives what there is. */
export function drawCards(context: RuleContext, seat: number, count: number): void {
	for (let drawn = 0; drawn < count; drawn++) {
		if (!drawCard(context, seat)) return;
	}
}

/** Draws until a card is the wanted one, or none is left, and returns all that were drawn. */
export function drawUntil(context: RuleContext, seat: number, isWanted: (card: Card) => boolean): Card[] {
	const drawn: Card[] = [];
	for (let card = drawCard(context, seat); card; card = drawCard(context, seat)) {
		drawn.push(card);
		if (isWanted(card)) break;
	}
	return drawn;
}
