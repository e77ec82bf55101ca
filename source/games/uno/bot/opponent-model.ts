import {itemAt} from '../../../utils/lists.js';
import type {Card} from '../model/cards.js';
import {type Color, colors} from '../model/color.js';
import {cardOf} from '../model/deck.js';
import type {UnoView} from '../view/view.js';

/** A trait is what makes a card fit: one of 13 symbols, being wild, or one of 4 colours. */
const WILD = 13;
const TRAITS = WILD + 1 + colors.length;

const colorTrait = (color: Color): number => WILD + 1 + colors.indexOf(color);

/**
 * What the hands probably lack. Whoever draws rather than plays likely holds nothing that fits, and that stays
 * true of those cards. So for each seat and trait, this counts how many of the seat's oldest cards lack the trait.
 */
export class OpponentModel {
	readonly #lacking: number[];

	private constructor(lacking: number[]) {
		this.#lacking = lacking;
	}

	static none(seats: number): OpponentModel {
		return new OpponentModel(new Array<number>(seats * TRAITS).fill(0));
	}

	static from({sightings, handSizes}: UnoView): OpponentModel {
		const recent = sightings.slice(sightings.findLastIndex(({did}) => did === 'moveHands') + 1);
		const sizes = [...handSizes];
		const resize = (seat: number, change: number): void => {
			sizes[seat] = itemAt(sizes, seat) + change;
		};
		for (const seen of recent) {
			if (seen.did === 'get' || seen.did === 'play') resize(seen.seat, seen.did === 'get' ? -1 : 1);
		}

		const opponents = OpponentModel.none(sizes.length);
		let top: Card | undefined;
		for (const seen of recent) {
			if (seen.did === 'place') top = cardOf(seen.card);
			if (seen.did === 'decline' && top) opponents.declined(seen.seat, top, itemAt(sizes, seen.seat));
			if (seen.did === 'play') opponents.played(seen.seat, cardOf(seen.card), itemAt(sizes, seen.seat));
			if (seen.did === 'get' || seen.did === 'play') resize(seen.seat, seen.did === 'get' ? 1 : -1);
		}
		return opponents;
	}

	clone(): OpponentModel {
		return new OpponentModel(this.#lacking.slice());
	}

	declined(seat: number, top: Card, handSize: number): void {
		const color = top.getColor();
		if (color) this.#lacking[seat * TRAITS + colorTrait(color)] = handSize;
		this.#lacking[seat * TRAITS + Math.min(top.orderNum(), WILD)] = handSize;
		this.#lacking[seat * TRAITS + WILD] = handSize;
	}

	/** `handSize` counts the played card. It is taken to be the oldest that it could have been. */
	played(seat: number, card: Card, handSize: number): void {
		const age = this.ruledOut(seat, card);
		const wasHeldBack = age >= handSize;
		for (let index = seat * TRAITS; index < (seat + 1) * TRAITS; index++) {
			const lacking = this.#lacking[index] ?? 0;
			if (wasHeldBack) this.#lacking[index] = 0;
			else if (lacking > age) this.#lacking[index] = lacking - 1;
		}
	}

	/** How many of the seat's oldest cards are not this card. */
	ruledOut(seat: number, card: Card): number {
		const order = card.orderNum();
		if (order >= WILD) return this.lackingSymbol(seat, WILD);
		return Math.max(this.lackingSymbol(seat, order), this.lackingColor(seat, card.getColor() as Color));
	}

	lackingColor(seat: number, color: Color): number {
		return this.#lacking[seat * TRAITS + colorTrait(color)] ?? 0;
	}

	lackingSymbol(seat: number, order: number): number {
		return this.#lacking[seat * TRAITS + Math.min(order, WILD)] ?? 0;
	}
}
