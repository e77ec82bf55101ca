import {type Card, namedWild, WildCard} from '../model/cards.js';
import {colors} from '../model/color.js';
import {cardOf} from '../model/deck.js';
import type {MoveWord} from '../model/move.js';
import {actualHand, type UnoState} from '../model/state.js';
import {isForbiddenBluff, stacks} from './penalties.js';
import {handMovement, swapsOf} from './seven-zero.js';
import {mayCatch, owesCall} from './uno-call.js';

/** Whether the player to move may play this card of theirs now. */
export function mayPlay(state: UnoState, card: Card): boolean {
	const {phase} = state;
	switch (phase.kind) {
		case 'turn':
			return fits(state, card);
		case 'drawn':
			return card.face === phase.face && fits(state, card);
		case 'penalty':
			return stacks(state, card);
		default:
			return false;
	}
}

function fits(state: UnoState, card: Card): boolean {
	return card.canPlaceOn(state.piles.top) && !isForbiddenBluff(state, card);
}

export function canPlay(state: UnoState): boolean {
	return actualHand(state).some(card => mayPlay(state, card));
}

/** Whether a move that plays no card is legal. */
export function maySay(state: UnoState, word: MoveWord): boolean {
	const {phase} = state;
	switch (word) {
		case 'draw':
			return phase.kind === 'turn' && !mustPlay(state);
		case 'pass':
			return phase.kind === 'drawn' && !mustPlay(state);
		case 'accept':
			return phase.kind === 'penalty';
		case 'challenge':
			return phase.kind === 'penalty' && phase.suspect !== undefined;
		case 'uno':
			return owesCall(state) && canPlay(state);
		case 'catch':
			return mayCatch(state, state.actualPlayer);
		case 'deal':
			return phase.kind === 'roundOver';
	}
}

function mustPlay(state: UnoState): boolean {
	return state.rules.forcePlay && canPlay(state);
}

/** Whether offering this held card counts as `draw`. */
export function isMisplay(state: UnoState, card: Card): boolean {
	return state.rules.misplay === 'draw' && !card.canPlaceOn(state.piles.top) && maySay(state, 'draw');
}

export function legalMoves(state: UnoState): string[] {
	const {phase} = state;
	const moves: string[] = [];
	switch (phase.kind) {
		case 'turn':
			addPlays(state, actualHand(state), moves);
			if (maySay(state, 'draw')) moves.push('draw');
			break;
		case 'drawn':
			addPlays(state, [cardOf(phase.face)], moves);
			if (maySay(state, 'pass')) moves.push('pass');
			break;
		case 'penalty':
			addPlays(state, actualHand(state), moves);
			moves.push('accept');
			if (maySay(state, 'challenge')) moves.push('challenge');
			break;
		case 'color':
			return [...colors];
		case 'roundOver':
			return ['deal'];
		case 'gameOver':
			return [];
	}
	if (!state.rules.callUno) return moves;
	if (maySay(state, 'uno')) moves.push('uno');
	if (maySay(state, 'catch')) moves.push('catch');
	return moves;
}

function addPlays(state: UnoState, cards: readonly Card[], moves: string[]): void {
	let previous: string | undefined;
	for (const card of cards) {
		if (!mayPlay(state, card) || card.face === previous) continue;
		previous = card.face;
		if (card instanceof WildCard) {
			for (const color of colors) moves.push(namedWild(card, color));
		} else if (handMovement(state, state.actualPlayer, card) === 'swap') {
			moves.push(...swapsOf(state, state.actualPlayer, card));
		} else {
			moves.push(previous);
		}
	}
}
