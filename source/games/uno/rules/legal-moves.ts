import type {Card} from '../model/cards.js';
import {colorNames} from '../model/color.js';
import {type Move, type MoveWord, namedPlays, type Play, playOf, takesColor} from '../model/move.js';
import {actualHand, type Phase, type UnoState} from '../model/state.js';
import {handMovement, swapsOf} from './house/seven-zero.js';
import {hasNumber} from './house/several.js';
import {leavesOneCard, mayCatch, mayStillCall} from './house/uno-call.js';
import {isForbiddenBluff, stacks} from './penalties.js';

/** Whether the player to move may play this card of theirs now. */
export function mayPlay(state: UnoState, card: Card): boolean {
	const {phase} = state;
	switch (phase.kind) {
		case 'turn':
			return fits(state, card);
		case 'drawn':
			return card.face === phase.face && fits(state, card);
		case 'several':
			return hasNumber(card, phase.number);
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
			return phase.kind === 'several' || (phase.kind === 'drawn' && !mustPlay(state));
		case 'accept':
			return phase.kind === 'penalty';
		case 'challenge':
			return phase.kind === 'penalty' && phase.suspect !== undefined;
		case 'uno':
			return mayStillCall(state) && actualHand(state).some(card => leavesOneCard(state, card) && mayPlay(state, card));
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

/** The words that each phase can offer, in the order in which they are listed. Calls come after them. */
const wordsByPhase: Readonly<Record<Phase['kind'], readonly MoveWord[]>> = {
	turn: ['draw'],
	drawn: ['pass'],
	several: ['pass'],
	penalty: ['accept', 'challenge'],
	color: [],
	roundOver: ['deal'],
	gameOver: [],
};

export function legalMoves(state: UnoState): Move[] {
	const moves: Move[] =
		state.phase.kind === 'color' ? colorNames[state.side].map(color => ({kind: 'color', color})) : plays(state);
	for (const kind of wordsByPhase[state.phase.kind]) if (maySay(state, kind)) moves.push({kind});
	if (maySay(state, 'uno')) moves.push({kind: 'uno'});
	if (maySay(state, 'catch')) moves.push({kind: 'catch'});
	return moves;
}

function plays(state: UnoState): Play[] {
	const found: Play[] = [];
	for (const card of actualHand(state)) {
		if (mayPlay(state, card) && card.face !== found.at(-1)?.card.face)
			found.push(...waysToPlay(state, state.actualPlayer, card));
	}
	return found;
}

/** One move, or one for each colour or partner. */
export function waysToPlay(state: UnoState, seat: number, card: Card): Play[] {
	if (takesColor(card)) return namedPlays(card, state.side);
	return handMovement(state, seat, card) === 'swap' ? swapsOf(state, seat, card) : [playOf(card)];
}
