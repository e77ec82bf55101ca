import type {Puzzler} from '../../core/coach.js';
import {msg} from '../../messages/message.js';
import {type Random, shuffle} from '../../utils/random.js';
import {stackedGame} from './game.js';
import {colorWord} from './messages/pieces.js';
import {type Card, colorNameOf, WildCard} from './model/cards.js';
import type {UnoEvent} from './model/events.js';
import {type Move, moveText, parseMove} from './model/move.js';
import {type UnoRules, unoPresets} from './model/rules.js';
import {actualHand, cloneState, eventsSince, handOf, type MutableState} from './model/state.js';
import {canPlay, legalMoves} from './rules/legal-moves.js';

/**
 * The pile is hidden, so a puzzle must not depend on it. All the +4s lie on top: whoever draws one can stop any plan
 * with it, so that what wins against this pile wins against every other.
 */
function stack(cards: Card[], dealt: number, random: Random): void {
	shuffle(cards, random);
	const isTakeFour = (card: Card): boolean => card.cardKind.role === 'wildPenalty';
	const others = cards.filter(card => !isTakeFour(card));
	const opening = others.findIndex((card, index) => index >= dealt && card.cardKind.role === 'number');
	cards.splice(0, cards.length, ...others.toSpliced(opening + 1, 0, ...cards.filter(isTakeFour)));
}

function winsBy(state: MutableState, seat: number, move: Move, length: number): boolean {
	const left = length - Number(state.actualPlayer === seat);
	const next = cloneState(state);
	stackedGame(next, () => {}).makeLegalMove(move);
	if ('winner' in next.phase) return next.phase.winner === seat;
	if (handOf(next, seat).length > left) return false;
	const wins = (each: Move): boolean => winsBy(next, seat, each, left);
	return next.actualPlayer === seat ? legalMoves(next).some(wins) : legalMoves(next).every(wins);
}

export const unoPuzzler: Puzzler<MutableState, UnoEvent, UnoRules> = {
	lengths: {easy: 3, normal: 4, hard: 5},
	rulesFor: handSize => ({
		...unoPresets.simple,
		handSize,
		forcePlay: true,
		misplay: 'refuse',
		twoPlayerReverse: 'skip',
		win: 'at-once',
	}),
	deal(state, random) {
		const mark = state.history;
		stackedGame(state, cards => stack(cards, 2 * state.rules.handSize, random)).startGame();
		return eventsSince(state, mark);
	},
	*winningMoves(state, length) {
		yield;
		return legalMoves(state)
			.filter(move => winsBy(state, state.actualPlayer, move, length))
			.map(moveText);
	},
	isPlainlyLost: (state, length) => actualHand(state).length > length || !canPlay(state),
	name: length => msg('uno.puzzle.name', {length}),
	task: (_, name) => msg('uno.puzzle.task', {name}),
	hint(text) {
		const move = parseMove(text);
		const color = move.kind === 'play' && !(move.card instanceof WildCard) && colorNameOf(move.card);
		return color ? msg('uno.puzzle.hint', {color: colorWord(color)}) : msg('uno.puzzle.hintWild');
	},
};
