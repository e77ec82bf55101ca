import {describeValue} from '../../../core/arguments.js';
import {IllegalArgumentException} from '../../../core/errors.js';
import {itemAt} from '../../../utils/lists.js';
import {quoted} from '../../../utils/text.js';
import {
	type CardKind,
	classicKinds,
	reverseKind,
	skipKind,
	takeFourKind,
	takeTwoKind,
	unknownKind,
	wildKind,
} from './card-kind.js';
import {type Color, type ColorName, checkColor, colors, nameOn, type Side} from './color.js';

/** What a card's effect can do to a game. `Game` implements it. */
export interface EffectTarget {
	nextPlayer(): void;
	reverseOrder(): void;
	givePenalty(cards: 2 | 4): void;
	/** @internal */
	givePenalty(cards: number): void;
	/** @internal */
	readonly playersIn: number;
	/** @internal */
	giveColorPenalty(color: Color): void;
	/** @internal */
	skipAll(): void;
	/** @internal */
	discardAll(color: Color): void;
	/** @internal */
	startRoulette(): void;
	/** @internal */
	flip(): void;
}

/** More than any card's `orderNum()`. */
const RANKS_PER_COLOR = 100;

/** Programs extend it, so its internal members have names that their own fields are unlikely to take. */
export abstract class Card {
	#side: Side = 'light';
	#back: Card | undefined;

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

	/** @internal */
	get cardKind(): CardKind {
		return unknownKind;
	}

	/** @internal */
	get printedSide(): Side {
		return this.#side;
	}

	/** @internal The other face of a two-sided card. It is shared: put only a `copy()` into a game. */
	get backFace(): Card | undefined {
		return this.#back;
	}

	/** @internal Makes a new card one face of a two-sided one. */
	printOn(side: Side, back: Card | undefined): this {
		this.#side = side;
		this.#back = back;
		return this;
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
	return suit * RANKS_PER_COLOR + order;
}

export abstract class ColorCard extends Card {
	readonly #color: Color;
	readonly #kind: CardKind;
	#face: string;

	protected constructor(color: Color, order: number);
	/** @internal */
	protected constructor(color: Color, kind: CardKind);
	protected constructor(color: Color, kind: CardKind | number) {
		super();
		this.#color = checkColor(color);
		this.#kind = typeof kind === 'number' ? itemAt(classicKinds, kind) : kind;
		this.#face = `${color} ${this.#kind.symbol}`;
	}

	canPlaceOn(other: Card | null | undefined): boolean {
		if (other instanceof ColorCard) return other.#color === this.#color || other.#kind === this.#kind;
		return !other || checkOther(other).getColor() === this.#color;
	}

	orderNum(): number {
		return this.#kind.order;
	}

	getColor(): Color {
		return this.#color;
	}

	toString(): string {
		return this.#face;
	}

	/** @internal */
	override get cardKind(): CardKind {
		return this.#kind;
	}

	/** @internal */
	override printOn(side: Side, back: Card | undefined): this {
		this.#face = `${nameOn(side, this.#color)} ${this.#kind.symbol}`;
		return super.printOn(side, back);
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
		super(color, skipKind);
	}

	override effect(game: EffectTarget): void {
		game.nextPlayer();
	}
}

export class ReverseCard extends ColorCard {
	constructor(color: Color) {
		super(color, reverseKind);
	}

	override effect(game: EffectTarget): void {
		game.reverseOrder();
	}
}

export class TakeTwoCard extends ColorCard {
	constructor(color: Color) {
		super(color, takeTwoKind);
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
		return wildKind.order;
	}

	getColor(): Color | null {
		return this.#color;
	}

	toString(): string {
		return this.#color ? namedWild(this, nameOn(this.printedSide, this.#color)) : this.face;
	}

	/** @internal A program's own wild can tell what it is only by `orderNum()`. */
	override get cardKind(): CardKind {
		return this.orderNum() === takeFourKind.order ? takeFourKind : wildKind;
	}

	/** @internal */
	forgetColor(): void {
		this.#color = null;
	}

	/** @internal */
	override get face(): string {
		return this.cardKind.symbol;
	}

	/** @internal */
	override get rank(): number {
		return rankOf(colors.length, this.orderNum());
	}

	/** @internal */
	override copy(): Card {
		const copy = new (this.constructor as typeof WildCard)().printOn(this.printedSide, this.backFace);
		copy.#color = this.#color;
		return copy;
	}
}

export class TakeFourCard extends WildCard {
	override orderNum(): number {
		return takeFourKind.order;
	}

	override effect(game: EffectTarget): void {
		game.nextPlayer();
		game.givePenalty(4);
	}
}

/** The text that a wild has once this colour is named. */
export function namedWild(card: Card, color: ColorName): string {
	return `${card.face} (${color})`;
}

/** What players call a card's colour. A wild has none until it is named. */
export function colorNameOf(card: Card): ColorName | undefined {
	const color = card.getColor();
	return color ? nameOn(card.printedSide, color) : undefined;
}
