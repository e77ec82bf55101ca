import {range} from '../../../../utils/lists.js';
import type {Role} from '../card-kind.js';
import {type Card, NumberCard} from '../cards.js';
import {type Color, colors, type Side} from '../color.js';

/** Makes one card, new each time. */
export type CardMaker = () => Card;

export function times(count: number, ...makers: readonly CardMaker[]): CardMaker[] {
	return range(1, count).flatMap(() => makers);
}

export function inEachColor(makersOf: (color: Color) => readonly CardMaker[]): CardMaker[] {
	return colors.flatMap(makersOf);
}

export function numbers(color: Color, first: number, last: number): CardMaker[] {
	return range(first, last).map(number => () => new NumberCard(color, number));
}

/** The cards in one box. Whatever rules, bots and screens need to know of a deck follows from that list. */
export class Deck {
	/** How many cards its penalties give, least first. */
	readonly penalties: readonly number[];
	readonly #makers: readonly CardMaker[];
	readonly #cards: readonly Card[];
	readonly #points: Readonly<Partial<Record<Role, number>>>;
	readonly #copies: Readonly<Record<Side, Map<string, number>>> = {light: new Map(), dark: new Map()};

	/** `points` is for the cards that this deck values otherwise than their kind does. */
	constructor(makers: readonly CardMaker[], points: Partial<Record<Role, number>> = {}) {
		this.#makers = makers;
		this.#cards = this.newCards();
		this.#points = points;
		const penalties = new Set(this.faces.map(card => card.cardKind.penalty).filter(count => count > 0));
		this.penalties = [...penalties].sort((one, other) => one - other);
		for (const {printedSide: side, face} of this.faces) this.#copies[side].set(face, this.copiesOf(face, side) + 1);
	}

	get size(): number {
		return this.#cards.length;
	}

	get isTwoSided(): boolean {
		return this.#copies.dark.size > 0;
	}

	/** Each face of each card. They are shared: put only a `copy()` into a game. */
	get faces(): Card[] {
		return [...this.facesOn('light'), ...this.facesOn('dark')];
	}

	facesOn(side: Side): readonly Card[] {
		return side === 'light' ? this.#cards : this.#cards.flatMap(card => card.backFace ?? []);
	}

	newCards(): Card[] {
		return this.#makers.map(make => make());
	}

	/** The cards for a game to play with. Only a wild can change, so games share the others. */
	cardsForGame(): Card[] {
		return this.#cards.map(card => card.copy());
	}

	copiesOf(face: string, side: Side): number {
		return this.#copies[side].get(face) ?? 0;
	}

	pointsOf(cards: readonly Card[]): number {
		return cards.reduce((sum, {cardKind}) => sum + (this.#points[cardKind.role] ?? cardKind.points), 0);
	}
}
