import {describeValue} from '../../../core/arguments.js';
import {IllegalArgumentException} from '../../../core/errors.js';
import {itemAt} from '../../../utils/lists.js';
import {quoted} from '../../../utils/text.js';
import {type Color, checkColor, colors} from './color.js';

/** What a card's effect can do to a game. `Game` implements it. */
export interface EffectTarget {
	nextPlayer(): void;
	reverseOrder(): void;
	givePenalty(cards: 2 | 4): void;
}

/** What is printed on a card besides its colour, by `orderNum()`. */
const symbols = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 'skip', 'reverse', '+2', 'Wild', '+4'];

export abstract class Card {
	/** Whether this card may go on `other`. Anything may go on no card at all. */
	abstract canPlaceOn(other: Card | null | undefined): boolean;
	abstract orderNum(): number;
	abstract getColor(): Color | null;
	abstract toString(): string;

	/** What playing this card does to the game, before the turn moves on. */
	effect(_game: EffectTarget): void {}

	/** Colour cards by colour and then `orderNum()`; after them wilds, by `orderNum()` alone. */
	compareTo(other: Card): number {
		return Math.sign(this.rank - checkOther(other).rank);
	}

	/** @internal The card's text as it is printed: for a wild, without the colour that was named. */
	get face(): string {
		return this.toString();
	}

	/** @internal The card's place in a sorted hand. */
	get rank(): number {
		const color = this.getColor();
		return rankOf(color ? colors.indexOf(color) : colors.length, this.orderNum());
	}

	/** @internal An equal card that shares no changeable state with this one. */
	copy(): Card {
		return this;
	}
}

function checkOther(other: Card): Card {
	if (typeof other?.getColor === 'function') return other;
	throw new IllegalArgumentException(`The argument other must be a card, not ${describeValue(other)}.`);
}

function rankOf(suit: number, order: number): number {
	return suit * symbols.length + order;
}

export abstract class ColorCard extends Card {
	readonly #color: Color;
	readonly #order: number;
	readonly #face: string;

	protected constructor(color: Color, order: number) {
		super();
		this.#color = checkColor(color);
		this.#order = order;
		this.#face = `${color} ${itemAt(symbols, order)}`;
	}

	canPlaceOn(other: Card | null | undefined): boolean {
		if (other instanceof ColorCard) return other.#color === this.#color || other.#order === this.#order;
		return !other || checkOther(other).getColor() === this.#color;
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

	/** @internal Moves name the card by this, even if a subclass changes `toString()`. */
	override get face(): string {
		return this.#face;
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

	override effect(game: EffectTarget): void {
		game.nextPlayer();
	}
}

export class ReverseCard extends ColorCard {
	constructor(color: Color) {
		super(color, 11);
	}

	override effect(game: EffectTarget): void {
		game.reverseOrder();
	}
}

export class TakeTwoCard extends ColorCard {
	constructor(color: Color) {
		super(color, 12);
	}

	override effect(game: EffectTarget): void {
		game.nextPlayer();
		game.givePenalty(2);
	}
}

export class WildCard extends Card {
	#color: Color | null = null;

	chooseColor(color: Color): void {
		this.#color = checkColor(color);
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
	override get face(): string {
		return symbolOf(this);
	}

	/** @internal */
	override get rank(): number {
		return rankOf(colors.length, this.orderNum());
	}

	/** @internal */
	override copy(): Card {
		return withColor(new WildCard(), this.#color);
	}
}

export class TakeFourCard extends WildCard {
	override orderNum(): number {
		return 14;
	}

	override effect(game: EffectTarget): void {
		game.nextPlayer();
		game.givePenalty(4);
	}

	/** @internal */
	override copy(): Card {
		return withColor(new TakeFourCard(), this.getColor());
	}
}

function withColor(wild: WildCard, color: Color | null): WildCard {
	if (color) wild.chooseColor(color);
	return wild;
}

/** `8`, `skip`, `Wild`. */
export function symbolOf(card: Card): string {
	return itemAt(symbols, card.orderNum());
}

/** The text that a wild has once this colour is named. */
export function namedWild(card: Card, color: Color): string {
	return `${symbolOf(card)} (${color})`;
}
