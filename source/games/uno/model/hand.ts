import {itemAt} from '../../../utils/lists.js';
import type {Card} from './cards.js';

/** A player's cards, sorted. The loops are plain ones, since every move of every play-out runs them. */
export class Hand {
	#cards: Card[] = [];

	get cards(): readonly Card[] {
		return this.#cards;
	}

	/** The index of the first card with this face, or -1. */
	indexOf(face: string): number {
		const cards = this.#cards;
		for (let index = 0; index < cards.length; index++) if ((cards[index] as Card).face === face) return index;
		return -1;
	}

	/** The card goes after its equals. */
	add(card: Card): void {
		const cards = this.#cards;
		let index = cards.length;
		for (; index > 0; index--) {
			const before = cards[index - 1] as Card;
			if (before.compareTo(card) <= 0) break;
			cards[index] = before;
		}
		cards[index] = card;
	}

	/** For an index that the hand has. */
	take(index: number): Card {
		const cards = this.#cards;
		const card = cards[index] as Card;
		for (let gap = index; gap < cards.length - 1; gap++) cards[gap] = cards[gap + 1] as Card;
		cards.pop();
		return card;
	}

	/** Puts a card before its equals, so that it is the one which a move with their text plays. */
	prefer(index: number): void {
		const card = itemAt(this.#cards, index);
		const first = this.indexOf(card.face);
		this.#cards.copyWithin(first + 1, first, index)[first] = card;
	}

	/** Takes sorted cards in exchange for the present ones. */
	exchange(cards: Card[]): Card[] {
		const old = this.#cards;
		this.#cards = cards;
		return old;
	}
}
