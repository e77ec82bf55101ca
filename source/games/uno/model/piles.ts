import {fail} from '../../../core/errors.js';
import {msg} from '../../../messages/message.js';
import {type Card, WildCard} from './cards.js';
import type {Color} from './color.js';
import {turned} from './hand.js';

/** The cards that are in nobody's hand. Each change checks that it is possible, since it may come from a file. */
export class Piles {
	/** Both have their top card last. */
	#pile: Card[];
	#played: Card[];
	/** How many of the oldest played cards show a face that a flip brought up unseen. */
	#covered = 0;
	/** The hands that the mercy rule took, until the next refill. */
	#aside: Card[] = [];
	/** A card that has left the pile, and one that has left a hand. A +2 makes others draw before it is put down. */
	#taken: Card | undefined;
	#inPlay: Card | undefined;

	/** Both lists become the piles' own. `pile` has its top card first, `played` last. */
	constructor(pile: Card[], played: Card[] = []) {
		this.#pile = pile.reverse();
		this.#played = played;
	}

	/** A copy, top card first. */
	get pile(): Card[] {
		return this.#pile.toReversed();
	}

	get pileSize(): number {
		return this.#pile.length;
	}

	get next(): Card | undefined {
		return this.#pile.at(-1);
	}

	get played(): readonly Card[] {
		return this.#played;
	}

	/** The played cards that everybody has seen as they now lie. */
	get seen(): readonly Card[] {
		return this.#covered === 0 ? this.#played : this.#played.slice(this.#covered);
	}

	get aside(): readonly Card[] {
		return this.#aside;
	}

	/** How many cards a refill would bring. */
	get refillSize(): number {
		return Math.max(0, this.#played.length - 1) + this.#aside.length;
	}

	get top(): Card | undefined {
		return this.#played.at(-1);
	}

	get taken(): Card | undefined {
		return this.#taken;
	}

	get inPlay(): Card | undefined {
		return this.#inPlay;
	}

	putInPlay(card: Card): void {
		this.#inPlay = card;
	}

	take(face: string): void {
		if (this.next?.face !== face) fail(msg('uno.damage.notOnTop', {card: face}));
		this.#taken = this.#pile.pop();
	}

	/** Hands over the card that was taken. */
	release(face: string): Card {
		const card = this.#taken;
		if (card?.face !== face) fail(msg('uno.damage.notTaken', {card: face}));
		this.#taken = undefined;
		return card;
	}

	/** Puts the card in play on top, or else the one that was taken. */
	place(text: string): void {
		const card = this.#inPlay ?? this.release(text);
		if (card.toString() !== text) fail(msg('uno.damage.otherCard', {card: String(card), claimed: text}));
		if (card === this.#taken) this.#taken = undefined;
		this.#inPlay = undefined;
		this.#played.push(card);
	}

	bury(face: string): void {
		this.#pile.unshift(this.release(face));
	}

	putUnder(cards: readonly Card[]): void {
		this.#pile.unshift(...cards.toReversed());
	}

	discard(cards: readonly Card[]): void {
		this.#played.push(...cards);
	}

	setAside(cards: readonly Card[]): void {
		this.#aside.push(...cards);
	}

	/** Each stack is turned over as a whole, so its bottom card comes to the top. */
	turnOver(): void {
		this.#pile = this.#pile.map(turned).reverse();
		this.#played = this.#played.map(turned).reverse();
		this.#aside = this.#aside.map(turned);
		this.#covered = this.#played.length - 1;
	}

	nameColor(color: Color): void {
		const wild = this.#inPlay ?? this.top;
		if (!(wild instanceof WildCard)) fail(msg('uno.damage.noWild'));
		wild.chooseColor(color);
	}

	/** All played cards but the top one go into the pile, and so do those that were set aside. */
	gather(): void {
		for (const card of this.#played.splice(0, this.#played.length - 1).reverse()) {
			if (card instanceof WildCard) card.forgetColor();
			this.#pile.push(card);
		}
		this.#pile.push(...this.#aside.splice(0));
		this.#covered = 0;
	}

	/** `cards` are the pile's own, top first. */
	arrange(cards: readonly Card[]): void {
		this.#pile = cards.toReversed();
	}

	/** The pile's cards in the order of these texts. */
	inOrder(faces: readonly string[], backs: readonly string[] = []): Card[] {
		const left = [...this.#pile];
		const found = faces.flatMap((face, place) => {
			const index = left.findIndex(card => card.face === face && card.backFace?.face === backs[place]);
			if (index < 0) fail(msg('uno.damage.shuffleGained', {card: face}));
			return left.splice(index, 1);
		});
		if (left.length > 0) fail(msg('uno.damage.shuffleLost', {card: String(left[0])}));
		return found;
	}

	/** For use between moves, when every card has been put down. */
	clone(): Piles {
		const copy = (card: Card): Card => card.copy();
		const clone = new Piles(this.pile.map(copy), this.#played.map(copy));
		clone.#covered = this.#covered;
		clone.#aside = this.#aside.map(copy);
		return clone;
	}
}
