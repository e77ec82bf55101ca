import {fail} from '../../../core/errors.js';
import {msg} from '../../../messages/message.js';
import {itemAt} from '../../../utils/lists.js';
import type {Card} from './cards.js';

/** The same card, the other way up. */
export function turned(card: Card): Card {
	return card.backFace?.copy() ?? fail(msg('uno.damage.oneSided', {card: card.face}));
}

/** The cards without the first that has this face. */
export function withoutFace(cards: readonly Card[], face: string): readonly Card[] {
	const index = cards.findIndex(card => card.face === face);
	return index < 0 ? cards : cards.toSpliced(index, 1);
}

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

	turnOver(): void {
		this.#cards = this.#cards.map(turned).sort((one, other) => one.compareTo(other));
	}

	/** Takes sorted cards in exchange for the present ones. */
	exchange(cards: Card[]): Card[] {
		const old = this.#cards;
		this.#cards = cards;
		return old;
	}
}
