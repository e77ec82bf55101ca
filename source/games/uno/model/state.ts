import {IllegalArgumentException} from '../../../core/errors.js';
import {wrapIndex} from '../../../core/lists.js';
import {quoted} from '../../../core/words.js';
import type {Card} from './cards.js';
import {fullDeck} from './deck.js';
import type {Suspect, UnoEvent} from './events.js';
import {Piles} from './piles.js';
import {clonePlayer, Player} from './player.js';
import type {Positions} from './position.js';
import type {UnoRules} from './rules.js';

/** What the game is waiting for. */
export type Phase =
	| {readonly kind: 'turn'}
	| {readonly kind: 'color'}
	| {readonly kind: 'drawn'; readonly face: string}
	| {readonly kind: 'penalty'; readonly count: number; readonly suspect: Suspect | undefined}
	| {
			readonly kind: 'roundOver' | 'gameOver';
			readonly winner: number;
			readonly points: number;
			readonly blocked?: true;
	  };

/** The round's events, newest first. Clones share it, so that cloning costs the same however long the round is. */
export interface Trail {
	readonly event: UnoEvent;
	readonly before: Trail | undefined;
}

/** Everything about a game of UNO at one moment. Rules read it; only `apply` changes it. */
export interface UnoState {
	readonly rules: UnoRules;
	readonly players: readonly Player[];
	readonly piles: Piles;
	readonly actualPlayer: number;
	readonly forwardOrder: boolean;
	readonly phase: Phase;
	readonly round: number;
	readonly scores: readonly number[];
	/** Whether the player to move has called UNO in this turn. */
	readonly calledThisTurn: boolean;
	/** The seats whose call still stands: they have not had a card since. */
	readonly calls: readonly number[];
	/** The seat that can be caught. */
	readonly exposed: number | undefined;
	/** Whether the played cards have gone back into the pile in this round. */
	readonly wasRefilled: boolean;
	/** How each turn began since the last move that was not `forced`, calls apart. */
	readonly forcedTurns: Positions | undefined;
	readonly trail: Trail | undefined;
}

export const normalTurn: Phase = {kind: 'turn'};

/** Empty hands, an unshuffled deck, and seat 0 to move. */
export function newState(names: readonly string[], rules: UnoRules, deck: Card[] = fullDeck()): UnoState {
	return {
		rules,
		players: names.map(name => new Player(name)),
		piles: new Piles(deck),
		actualPlayer: 0,
		forwardOrder: true,
		phase: normalTurn,
		round: 1,
		scores: names.map(() => 0),
		calledThisTurn: false,
		calls: [],
		exposed: undefined,
		wasRefilled: false,
		forcedTurns: undefined,
		trail: undefined,
	};
}

export function cloneState(state: UnoState): UnoState {
	return {...state, players: state.players.map(clonePlayer), piles: state.piles.clone()};
}

export function playerAt(state: UnoState, seat: number): Player {
	const player = typeof seat === 'number' ? state.players[seat] : undefined;
	if (player) return player;
	throw new IllegalArgumentException(`There is no seat ${quoted(seat)}. They are 0 to ${state.players.length - 1}.`);
}

export function handOf(state: UnoState, seat: number): readonly Card[] {
	return playerAt(state, seat).hand.cards;
}

/** The hand of the player to move. */
export function actualHand(state: UnoState): readonly Card[] {
	return handOf(state, state.actualPlayer);
}

/** The seat that is some steps on in the direction of play. */
export function seatAfter(state: UnoState, seat: number, steps = 1): number {
	return wrapIndex(seat + (state.forwardOrder ? steps : -steps), state.players.length);
}

/** What happened after `mark`, or in the whole round if that is later, oldest first. */
export function eventsSince(state: UnoState, mark: Trail | undefined): UnoEvent[] {
	const events: UnoEvent[] = [];
	for (let trail = state.trail; trail && trail !== mark; trail = trail.before) events.push(trail.event);
	return events.reverse();
}
