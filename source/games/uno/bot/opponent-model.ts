import {itemAt} from '../../../utils/lists.js';
import {type Card, WildCard} from '../model/cards.js';
import {type Color, colors} from '../model/color.js';
import {cardOf, faces} from '../model/decks/card-texts.js';
import type {Sighting} from '../view/sightings.js';
import type {UnoView} from '../view/view.js';

/** A trait is what makes a card fit: one of four colours, being wild, or a coloured card's symbol. */
const WILD = colors.length;
const TRAITS =
	WILD + 2 + Math.max(...faces.map(cardOf).flatMap(card => (card instanceof WildCard ? [] : card.orderNum())));

const colorTrait = (color: Color): number => colors.indexOf(color);
const symbolTrait = (card: Card): number => (card instanceof WildCard ? WILD : WILD + 1 + card.orderNum());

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
		for (const seen of recent) if ('seat' in seen) resize(seen.seat, -growthBy(seen));

		const opponents = OpponentModel.none(sizes.length);
		let top: Card | undefined;
		for (const seen of recent) {
			if (seen.did === 'place') top = cardOf(seen.card);
			if (seen.did === 'decline' && top) opponents.declined(seen.seat, top, itemAt(sizes, seen.seat));
			if (seen.did === 'play') opponents.played(seen.seat, cardOf(seen.card), itemAt(sizes, seen.seat));
			if ('seat' in seen) resize(seen.seat, growthBy(seen));
			if (seen.did === 'discard') opponents.#discarded(seen.seat, seen.cards, itemAt(sizes, seen.seat));
		}
		return opponents;
	}

	clone(): OpponentModel {
		return new OpponentModel(this.#lacking.slice());
	}

	/** After a flip, nothing that was learned of the other side holds. */
	forget(): void {
		this.#lacking.fill(0);
	}

	declined(seat: number, top: Card, handSize: number): void {
		const color = top.getColor();
		if (color) this.#lacking[seat * TRAITS + colorTrait(color)] = handSize;
		this.#lacking[seat * TRAITS + symbolTrait(top)] = handSize;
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
		if (card instanceof WildCard) return this.lackingSymbol(seat, card);
		return Math.max(this.lackingSymbol(seat, card), this.lackingColor(seat, card.getColor() as Color));
	}

	lackingColor(seat: number, color: Color): number {
		return this.#lacking[seat * TRAITS + colorTrait(color)] ?? 0;
	}

	lackingSymbol(seat: number, card: Card): number {
		return this.#lacking[seat * TRAITS + symbolTrait(card)] ?? 0;
	}

	/** `handSize` is what is left. */
	#discarded(seat: number, [face]: readonly string[], handSize: number): void {
		const color = face && cardOf(face).getColor();
		for (let index = seat * TRAITS; index < (seat + 1) * TRAITS; index++) {
			this.#lacking[index] = Math.min(this.#lacking[index] ?? 0, handSize);
		}
		if (color) this.#lacking[seat * TRAITS + colorTrait(color)] = handSize;
	}
}

/** How many cards a hand gained by it. */
function growthBy(seen: Sighting): number {
	if (seen.did === 'discard') return -seen.cards.length;
	return seen.did === 'get' ? 1 : seen.did === 'play' ? -1 : 0;
}
