import {fail} from '../../../core/errors.js';
import {msg} from '../../../messages/message.js';
import {excerpt} from '../../../utils/text.js';
import {type Card, WildCard} from './cards.js';
import {type Color, colors} from './color.js';
import {cardOf, cardTexts} from './deck.js';

export const moveWords = ['draw', 'pass', 'accept', 'challenge', 'uno', 'catch', 'deal'] as const;
export type MoveWord = (typeof moveWords)[number];

/** The moves that leave the turn with their player. */
export function isCall(word: string): word is 'uno' | 'catch' {
	return word === 'uno' || word === 'catch';
}

export interface Play {
	readonly kind: 'play';
	/** Equal to the card in the hand but not the same object. A wild has its colour named. */
	readonly card: Card;
	/** The colour named for a wild. */
	readonly color: Color | undefined;
	/** The seat that a 7 swaps hands with. */
	readonly partner: number | undefined;
}

export type Move = Play | {readonly kind: 'color'; readonly color: Color} | {readonly kind: MoveWord};

/** The moves that can be made out of turn. */
export type Interruption = Play | {readonly kind: 'uno' | 'catch'};

const fixedMoves = new Map<string, Move>([
	...moveWords.map((kind): [string, Move] => [kind, {kind}]),
	...colors.map((color): [string, Move] => [color, {kind: 'color', color}]),
	...cardTexts.map((text): [string, Move] => {
		const card = cardOf(text);
		const color = card instanceof WildCard ? (card.getColor() ?? undefined) : undefined;
		return [text, {kind: 'play', card, color, partner: undefined}];
	}),
]);

export function swapMove(face: string, partner: number): string {
	return `${face} swap ${partner}`;
}

/** Reads a move's exact text, whether or not it is legal now. */
export function parseMove(text: string): Move {
	const fixed = fixedMoves.get(text);
	if (fixed) return fixed;
	const [, card = '', partner] = /^(.+) swap (0|[1-9]\d*)$/.exec(String(text)) ?? [];
	const play = fixedMoves.get(card);
	if (play?.kind === 'play') return {...play, partner: Number(partner)};
	fail(msg('uno.refusal.notAMove', {text: excerpt(text)}));
}

/** Those of the moves that play this card: one, or one for each colour or partner. */
export function playsOf(face: string, moves: readonly string[]): string[] {
	return moves.filter(text => {
		const move = parseMove(text);
		return move.kind === 'play' && move.card.face === face;
	});
}

/** The move that plays no card and lets the game go on. At most one is ever legal. */
export function defaultMove(moves: readonly string[]): MoveWord | undefined {
	return (['draw', 'pass', 'accept', 'deal'] as const).find(word => moves.includes(word));
}
