import {itemAt} from '../../../utils/lists.js';
import type {Card} from './cards.js';

/** A player's cards, sorted. */
export class Hand {
	#cards: Card[] = [];

	get cards(): readonly Card[] {
		return this.#cards;
	}

	/** The index of the first card with this face, or -1. */
	indexOf(face: string): number {
		return this.#cards.findIndex(card => card.face === face);
	}

	/** The card goes after its equals. */
	add(card: Card): void {
		const before = this.#cards.findLastIndex(held => held.compareTo(card) <= 0);
		this.#cards.splice(before + 1, 0, card);
	}

	take(index: number): Card {
		return itemAt(this.#cards.splice(index, 1), 0);
	}

	/** Puts a card before its equals, so that it is the one which a move with their text plays. */
	prefer(index: number): void {
		const first = this.indexOf(itemAt(this.#cards, index).face);
		this.#cards.splice(first, 0, this.take(index));
	}

	/** Takes sorted cards in exchange for the present ones. */
	exchange(cards: Card[]): Card[] {
		const old = this.#cards;
		this.#cards = cards;
		return old;
	}
}
