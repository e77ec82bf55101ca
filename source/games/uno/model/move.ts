import {fail} from '../../../core/errors.js';
import {msg} from '../../../messages/message.js';
import {excerpt} from '../../../utils/text.js';
import {type Card, colorNameOf, namedWild, WildCard} from './cards.js';
import {allColorNames, type ColorName, colorNames, type Side} from './color.js';
import {cardOf, cardTexts, faces} from './decks/card-texts.js';

export const moveWords = ['draw', 'pass', 'accept', 'challenge', 'uno', 'catch', 'deal'] as const;
export type MoveWord = (typeof moveWords)[number];

/** The moves that leave the turn with their player. */
export function isCall(word: string): word is 'uno' | 'catch' {
	return word === 'uno' || word === 'catch';
}

export interface Play {
	readonly kind: 'play';
	/** Equal to the card in the hand, but it may be another object. A wild has its colour named. */
	readonly card: Card;
	/** The colour named for a wild. */
	readonly color: ColorName | undefined;
	/** The seat that a 7 swaps hands with. */
	readonly partner: number | undefined;
}

export type Move = Play | {readonly kind: 'color'; readonly color: ColorName} | {readonly kind: MoveWord};

/** The moves that can be made out of turn. */
export type Interruption = Play | {readonly kind: 'uno' | 'catch'};

/** Whether a colour is named as this card is played. A Roulette leaves that to the next player. */
export function takesColor(card: Card): boolean {
	return card instanceof WildCard && card.cardKind.role !== 'roulette';
}

export function playOf(card: Card, partner?: number): Play {
	return {kind: 'play', card, color: card instanceof WildCard ? colorNameOf(card) : undefined, partner};
}

/** A move as the library, files and typed lines have it. */
export function moveText(move: Move): string {
	if (move.kind === 'color') return move.color;
	if (move.kind !== 'play') return move.kind;
	const card = move.color ? move.card.toString() : move.card.face;
	return move.partner === undefined ? card : swapMove(card, move.partner);
}

export function swapMove(face: string, partner: number): string {
	return `${face} swap ${partner}`;
}

const fixedMoves = new Map<string, Move>(
	[
		...moveWords.map((kind): Move => ({kind})),
		...allColorNames.map((color): Move => ({kind: 'color', color})),
		...cardTexts.map(text => playOf(cardOf(text))),
	].map(move => [moveText(move), move]),
);

const playsOfWilds = new Map(
	faces
		.map(cardOf)
		.filter(takesColor)
		.map(wild => {
			const on = (side: Side): Play[] => colorNames[side].map(color => playOf(cardOf(namedWild(wild, color))));
			return [wild.cardKind, {light: on('light'), dark: on('dark')}];
		}),
);

/** A wild with each colour of a side. */
export function namedPlays(wild: Card, side: Side): Play[] {
	return [...(playsOfWilds.get(wild.cardKind)?.[side] ?? [])];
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

export function isPlay(text: string): boolean {
	return parseMove(text).kind === 'play';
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
