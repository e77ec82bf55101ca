import {IllegalArgumentException} from '../../core/errors.js';
import {itemAt} from '../../core/lists.js';
import {quoted} from '../../core/words.js';
import {type Color, colorIndex, colors} from './color.js';
import type {Game} from './game.js';

/** What is printed on a card besides its colour, by `orderNum()`. */
const symbols = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 'skip', 'reverse', '+2', 'Wild', '+4'];

/** Each text is made once, so that comparing two cards' texts is as quick as comparing two numbers. */
const coloredFaces = colors.map(color => symbols.map(symbol => `${color} ${symbol}`));
const namedWilds = colors.map(color => symbols.map(symbol => `${symbol} (${color})`));

export abstract class Card {
	/** Whether this card may go on `other`. Anything may go on no card at all. */
	abstract canPlaceOn(other: Card | null | undefined): boolean;
	abstract orderNum(): number;
	abstract getColor(): Color | null;
	abstract toString(): string;

	/** What playing this card does to the game, before the turn moves on. */
	effect(_game: Game): void {}

	/** Colour cards by colour and then `orderNum()`; after them wilds, by `orderNum()` alone. */
	compareTo(other: Card): number {
		return Math.sign(this.rank - other.rank);
	}

	/** @internal The card's text as it is printed: for a wild, without the colour that was named. */
	abstract get face(): string;

	/** @internal The card's place in a sorted hand. */
	abstract get rank(): number;

	/** @internal An equal card that shares no changeable state with this one. */
	abstract copy(): Card;
}

export abstract class ColorCard extends Card {
	readonly #color: Color;
	readonly #order: number;
	readonly #rank: number;
	readonly #face: string;

	protected constructor(color: Color, order: number) {
		super();
		const suit = colorIndex(color);
		this.#color = color;
		this.#order = order;
		this.#rank = suit * symbols.length + order;
		this.#face = itemAt(itemAt(coloredFaces, suit), order);
	}

	canPlaceOn(other: Card | null | undefined): boolean {
		return !other || other.getColor() === this.#color || other.orderNum() === this.#order;
	}

	orderNum(): number {
		return this.#order;
	}

	getColor(): Color {
		return this.#color;
	}

	toString(): string {
		return this.#face;
	}

	/** @internal */
	get face(): string {
		return this.#face;
	}

	/** @internal */
	get rank(): number {
		return this.#rank;
	}

	/** @internal */
	copy(): Card {
		return this;
	}
}

export class NumberCard extends ColorCard {
	constructor(color: Color, number: number) {
		if (!Number.isInteger(number) || number < 0 || number > 9) {
			throw new IllegalArgumentException(`A card's number is a whole number from 0 to 9, not ${quoted(number)}.`);
		}
		super(color, number);
	}

	get number(): number {
		return this.orderNum();
	}
}

export class SkipCard extends ColorCard {
	constructor(color: Color) {
		super(color, 10);
	}

	override effect(game: Game): void {
		game.nextPlayer();
	}
}

export class ReverseCard extends ColorCard {
	constructor(color: Color) {
		super(color, 11);
	}

	override effect(game: Game): void {
		game.reverseOrder();
	}
}

export class TakeTwoCard extends ColorCard {
	constructor(color: Color) {
		super(color, 12);
	}

	override effect(game: Game): void {
		game.nextPlayer();
		game.givePenalty(2);
	}
}

export class WildCard extends Card {
	#color: Color | null = null;

	chooseColor(color: Color): void {
		colorIndex(color);
		this.#color = color;
	}

	canPlaceOn(_other: Card | null | undefined): boolean {
		return true;
	}

	orderNum(): number {
		return 13;
	}

	getColor(): Color | null {
		return this.#color;
	}

	toString(): string {
		return this.#color ? namedWild(this, this.#color) : this.face;
	}

	/** @internal */
	forgetColor(): void {
		this.#color = null;
	}

	/** @internal */
	get face(): string {
		return symbolOf(this);
	}

	/** @internal */
	get rank(): number {
		return colors.length * symbols.length + this.orderNum();
	}

	/** @internal */
	copy(): Card {
		const copy = this instanceof TakeFourCard ? new TakeFourCard() : new WildCard();
		copy.#color = this.#color;
		return copy;
	}
}

export class TakeFourCard extends WildCard {
	override orderNum(): number {
		return 14;
	}

	override effect(game: Game): void {
		game.nextPlayer();
		game.givePenalty(4);
	}
}

/** @internal `8`, `skip`, `Wild`. */
export function symbolOf(card: Card): string {
	return itemAt(symbols, card.orderNum());
}

/** @internal The text that a wild has once this colour is named. */
export function namedWild(card: Card, color: Color): string {
	return itemAt(itemAt(namedWilds, colorIndex(color)), card.orderNum());
}
