import {fail, IllegalArgumentException} from '../../../core/errors.js';
import {msg} from '../../../messages/message.js';
import {excerpt, quoted} from '../../../utils/text.js';
import {Card} from './cards.js';
import {Hand} from './hand.js';

export class Player {
	readonly #name: string;
	readonly #hand = new Hand();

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
		this.#hand.add(card);
	}

	hasWon(): boolean {
		return this.#hand.cards.length === 0;
	}

	/** The name and every card, numbered from 1. */
	terminalMessage(): string {
		const {cards} = this.#hand;
		if (cards.length === 0) return `${this.#name} has no cards.`;
		return [`${this.#name}'s cards:`, ...cards.map((card, index) => `  ${index + 1}: ${card}`)].join('\n');
	}

	/** Takes the card at a position, counted from 1, out of the hand. Blank text chooses none. */
	chooseCard(text: string): Card | null {
		if (typeof text === 'string' && text.trim() === '') return null;
		return this.#hand.take(handIndex(text, this.#hand.cards.length));
	}

	/** Another name for `chooseCard`. */
	execute(text: string): Card | null {
		return this.chooseCard(text);
	}

	/** @internal */
	get hand(): Hand {
		return this.#hand;
	}
}

export function clonePlayer(player: Player): Player {
	const clone = new Player(player.getName());
	clone.hand.exchange(player.hand.cards.map(card => card.copy()));
	return clone;
}

/** The index that a typed position stands for. Throws unless the hand has it. */
export function handIndex(text: string, handSize: number): number {
	const position = typeof text === 'string' && /^\s*\d+\s*$/.test(text) ? Number(text) : 0;
	if (position >= 1 && position <= handSize) return position - 1;
	fail(msg('uno.refusal.noSuchPosition', {text: excerpt(text), count: handSize}));
}
