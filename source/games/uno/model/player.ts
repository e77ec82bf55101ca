import {IllegalArgumentException} from '../../../core/errors.js';
import {itemAt} from '../../../core/lists.js';
import {quoted} from '../../../core/words.js';
import {Card} from './cards.js';

export class Player {
	readonly #name: string;
	#hand: Card[] = [];

	constructor(name: string) {
		if (typeof name !== 'string') throw new IllegalArgumentException(`A name is a text, not ${quoted(name)}.`);
		this.#name = name;
	}

	getName(): string {
		return this.#name;
	}

	/** Adds a card to the hand, which stays sorted and keeps equal cards. */
	draw(card: Card | null): void {
		if (card === null || card === undefined) return;
		if (!(card instanceof Card)) throw new IllegalArgumentException(`${quoted(card)} is not a card.`);
		const hand = this.#hand;
		let index = hand.length;
		for (; index > 0; index--) {
			const before = hand[index - 1] as Card;
			if (before.compareTo(card) <= 0) break;
			hand[index] = before;
		}
		hand[index] = card;
	}

	hasWon(): boolean {
		return this.#hand.length === 0;
	}

	/** The name and every card, numbered from 1. */
	terminalMessage(): string {
		return handMessage(this.#name, this.#hand.map(String));
	}

	/** Takes the card at a position, counted from 1, out of the hand. Blank text chooses none. */
	chooseCard(text: string): Card | null {
		if (typeof text === 'string' && text.trim() === '') return null;
		const hand = this.#hand;
		let index = handIndex(text, hand.length);
		const card = hand[index] as Card;
		for (; index < hand.length - 1; index++) hand[index] = hand[index + 1] as Card;
		hand.pop();
		return card;
	}

	/** Another name for `chooseCard`. */
	execute(text: string): Card | null {
		return this.chooseCard(text);
	}

	/** @internal */
	get cards(): readonly Card[] {
		return this.#hand;
	}

	/** @internal The index of the first card with this face, or -1. A loop, since every play-out's every move asks. */
	indexOf(face: string): number {
		const hand = this.#hand;
		for (let index = 0; index < hand.length; index++) if ((hand[index] as Card).face === face) return index;
		return -1;
	}

	/** @internal Puts a card before its equals, so that it is the one which a move with their text plays. */
	prefer(index: number): void {
		const card = itemAt(this.#hand, index);
		const first = this.indexOf(card.face);
		this.#hand.copyWithin(first + 1, first, index)[first] = card;
	}

	/** @internal Takes a sorted hand in exchange for the present one. */
	replaceHand(hand: Card[]): Card[] {
		const old = this.#hand;
		this.#hand = hand;
		return old;
	}

	/** @internal */
	clone(): Player {
		const clone = new Player(this.#name);
		clone.#hand = this.#hand.map(card => card.copy());
		return clone;
	}
}

/** @internal */
export function handMessage(name: string, cards: readonly string[]): string {
	if (cards.length === 0) return `${name} has no cards.`;
	return [`${name}'s cards:`, ...cards.map((card, index) => `  ${index + 1}: ${card}`)].join('\n');
}

/** @internal The index that a typed position stands for. Throws unless the hand has it. */
export function handIndex(text: string, handSize: number): number {
	const position = typeof text === 'string' && /^\s*\d+\s*$/.test(text) ? Number(text) : 0;
	if (position >= 1 && position <= handSize) return position - 1;
	const advice = handSize === 0 ? 'The hand is empty.' : `Choose from 1 to ${handSize}.`;
	throw new IllegalArgumentException(`There is no card at position ${quoted(text)}. ${advice}`);
}
