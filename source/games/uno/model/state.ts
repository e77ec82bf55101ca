import {fail} from '../../../core/errors.js';
import {type Message, msg} from '../../../messages/message.js';
import {excerpt} from '../../../utils/text.js';
import type {Card} from './cards.js';
import type {Side} from './color.js';
import {deckOf} from './decks/decks.js';
import type {ColorReason, Penalty, Suspect, UnoEvent} from './events.js';
import {Piles} from './piles.js';
import {clonePlayer, Player} from './player.js';
import type {UnoRules} from './rules.js';

/** What the game is waiting for. */
export type Phase =
	| {readonly kind: 'turn'}
	/** The player to move has played a card of this number, and may play another. */
	| {readonly kind: 'several'; readonly number: number}
	| {readonly kind: 'color'; readonly reason?: ColorReason | undefined}
	| {readonly kind: 'drawn'; readonly face: string}
	| ({readonly kind: 'penalty'; readonly suspect: Suspect | undefined} & Penalty)
	| {
			readonly kind: 'roundOver' | 'gameOver';
			readonly winner: number;
			readonly points: number;
			readonly blocked?: true;
			readonly walkover?: true;
			readonly lastLeft?: true;
			/** The seat that scored the points too. */
			readonly partner?: number;
			/** How many seats there were. A seat from this number on joined after the round. */
			readonly seats: number;
	  };

/** The round's events, newest first. Clones share it, so that cloning costs the same however long the round is. */
export interface History {
	readonly event: UnoEvent;
	readonly before: History | undefined;
}

/** Positions, newest first. Clones share the list. */
interface Positions {
	readonly position: string;
	readonly before: Positions | undefined;
}

/** Everything about a game of UNO at one moment. Whoever owns a game holds this, and only `apply` changes it. */
export interface MutableState {
	readonly rules: UnoRules;
	players: readonly Player[];
	piles: Piles;
	side: Side;
	actualPlayer: number;
	forwardOrder: boolean;
	phase: Phase;
	round: number;
	/** The seat that this round began with. */
	opener: number;
	/** The seats that have gone out of a round that went on without them, in that order. */
	out: readonly number[];
	/** What the first of those scored. */
	firstOut: {readonly seat: number; readonly points: number} | undefined;
	/** The seats that the mercy rule has put out of this round, in that order. */
	putOut: readonly number[];
	/** The seats that have left the game. */
	gone: readonly number[];
	scores: readonly number[];
	/** Whether the player to move has called UNO in this turn. */
	calledThisTurn: boolean;
	/** The seats whose call still stands: they have not had a card since. */
	calls: readonly number[];
	/** The seat that can be caught. */
	exposed: number | undefined;
	/** The seat that played the last card, or is playing it. Its effect can pass the turn on. */
	playedBy: number;
	/** Whether the player to move begins a new turn when this one ends. */
	movesAgain: boolean;
	/** By seat, the faces in its hand that the whole table has seen: as backs before a flip, or turned up for a Roulette. */
	shown: readonly (readonly Card[] | undefined)[];
	/** Whether the last move, calls apart, played the top card. */
	wasJustPlayed: boolean;
	/** Whether the played cards have gone back into the pile in this round. */
	wasRefilled: boolean;
	/** The position at the start of each turn since a player last had a choice, for finding a blocked round. */
	forcedTurns: Positions | undefined;
	history: History | undefined;
}

/** The state as rules, views and bots get it. */
export type UnoState = Readonly<MutableState>;

export const normalTurn: Phase = {kind: 'turn'};

/** Empty hands, an unshuffled deck, and seat 0 to move. */
export function newState(
	names: readonly string[],
	rules: UnoRules,
	deck: Card[] = deckOf(rules).cardsForGame(),
): MutableState {
	return {
		rules,
		players: names.map(name => new Player(name)),
		piles: new Piles(deck),
		side: 'light',
		actualPlayer: 0,
		forwardOrder: true,
		phase: normalTurn,
		round: 1,
		opener: 0,
		out: [],
		firstOut: undefined,
		putOut: [],
		gone: [],
		scores: names.map(() => 0),
		calledThisTurn: false,
		calls: [],
		exposed: undefined,
		playedBy: 0,
		movesAgain: false,
		shown: [],
		wasJustPlayed: false,
		wasRefilled: false,
		forcedTurns: undefined,
		history: undefined,
	};
}

export function cloneState(state: UnoState): MutableState {
	return {...state, players: state.players.map(clonePlayer), piles: state.piles.clone()};
}

export function isRoundOver({phase}: UnoState): boolean {
	return phase.kind === 'roundOver' || phase.kind === 'gameOver';
}

export function playerAt(state: UnoState, seat: number): Player {
	const player = typeof seat === 'number' ? state.players[seat] : undefined;
	if (player) return player;
	fail(noSuchSeat(seat, state.players.length));
}

export function noSuchSeat(seat: number, seats: number): Message {
	return msg('uno.refusal.noSuchSeat', {text: excerpt(seat), last: seats - 1});
}

export function handOf(state: UnoState, seat: number): readonly Card[] {
	return playerAt(state, seat).hand.cards;
}

/** None, unless the deck is two-sided. */
export function backsOf(state: UnoState, seat: number): Card[] {
	return deckOf(state.rules).isTwoSided ? handOf(state, seat).flatMap(card => card.backFace ?? []) : [];
}

/** The hand of the player to move. */
export function actualHand(state: UnoState): readonly Card[] {
	return handOf(state, state.actualPlayer);
}

/** The events after `mark`, oldest first. If a new round has begun since, they are that round's. */
export function eventsSince(state: UnoState, mark: History | undefined): UnoEvent[] {
	const events: UnoEvent[] = [];
	for (let history = state.history; history && history !== mark; history = history.before) events.push(history.event);
	return events.reverse();
}
