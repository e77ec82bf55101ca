import {IllegalArgumentException} from '../../../core/errors.js';
import {type Card, WildCard} from './cards.js';
import {fullDeck} from './deck.js';
import type {UnoEvent} from './events.js';
import {isCall} from './move.js';
import {Piles} from './piles.js';
import {takeCard} from './player.js';
import {positionOf} from './position.js';
import {seatAfter} from './seats.js';
import {type MutableState, normalTurn, playerAt, type UnoState} from './state.js';

/**
 * The one way in which a game changes, in live play and in a replay alike. It reads no rule.
 * `cards` are the objects behind the event's texts, for when a caller holds them and they must stay the game's own.
 */
export function apply(state: MutableState, event: UnoEvent, cards?: readonly Card[]): void {
	const {piles} = state;
	switch (event.type) {
		case 'moved':
			if (!event.forced && !isCall(event.kind)) state.forcedTurns = undefined;
			else if (event.forced && state.phase.kind === 'turn') {
				state.forcedTurns = {position: positionOf(state), before: state.forcedTurns};
			}
			break;
		case 'skipped':
		case 'challenged':
			break;
		case 'turnPassed':
			state.actualPlayer = event.seat;
			state.calledThisTurn = false;
			if (state.phase.kind === 'drawn') state.phase = normalTurn;
			break;
		case 'taken':
			piles.take(event.card);
			break;
		case 'played':
			piles.putInPlay(takeCard(playerAt(state, event.seat), heldIndex(state, event.seat, event.card)));
			break;
		case 'placed':
			if (cards?.[0]) piles.putInPlay(cards[0]);
			piles.place(event.card);
			break;
		case 'dealt':
		case 'drew':
			playerAt(state, event.seat).draw(piles.release(event.card));
			if (state.calls.length > 0) state.calls = state.calls.filter(seat => seat !== event.seat);
			break;
		case 'offered':
			heldIndex(state, state.actualPlayer, event.card);
			state.phase = {kind: 'drawn', face: event.card};
			break;
		case 'buried':
			piles.bury(event.card);
			break;
		case 'gathered':
			piles.gather();
			state.wasRefilled = true;
			break;
		case 'shuffled':
			piles.arrange(event.pile, cards);
			break;
		case 'colorAsked':
			state.phase = {kind: 'color'};
			break;
		case 'colorNamed':
			piles.nameColor(event.color);
			if (state.phase.kind === 'color') state.phase = normalTurn;
			break;
		case 'reversed':
			state.forwardOrder = event.forward;
			break;
		case 'penaltyRaised':
			state.phase = {kind: 'penalty', count: event.count, suspect: event.suspect};
			break;
		case 'penaltyTaken':
			if (state.phase.kind === 'penalty') state.phase = normalTurn;
			break;
		case 'handsSwapped':
			moveHands(state, seat => (seat === event.seat ? event.partner : seat === event.partner ? event.seat : seat));
			break;
		case 'handsPassed':
			moveHands(state, seat => seatAfter(state, seat));
			break;
		case 'unoCalled':
			state.calledThisTurn = true;
			state.calls = [...state.calls, event.seat];
			break;
		case 'exposed':
			state.exposed = event.seat;
			break;
		case 'exposureEnded':
		case 'caught':
			state.exposed = undefined;
			break;
		case 'roundStarted':
			startRound(state, event.round, event.seat);
			break;
		case 'roundWon':
		case 'roundBlocked':
			state.scores = state.scores.map((score, seat) => (seat === event.seat ? score + event.points : score));
			state.phase = {kind: 'roundOver', winner: event.seat, points: event.points};
			if (event.type === 'roundBlocked') state.phase = {...state.phase, blocked: true};
			break;
		case 'gameWon':
			if (state.phase.kind !== 'roundOver' || state.phase.winner !== event.seat) {
				throw new IllegalArgumentException(`Seat ${event.seat} wins the game without winning the round.`);
			}
			state.phase = {...state.phase, kind: 'gameOver'};
			break;
		default:
			event satisfies never;
	}
	state.trail = {event, before: state.trail};
}

/** Applies one move's recorded events, with the checks that only events from a file can fail. */
export function applyRecorded(state: MutableState, events: readonly UnoEvent[]): void {
	const expectPutDown = (card: Card | undefined): void => {
		if (card) throw new IllegalArgumentException(`${card} went nowhere.`);
	};
	for (const event of events) {
		for (const seat of seatsIn(event)) playerAt(state, seat);
		if (event.type === 'taken') expectPutDown(state.piles.taken);
		if (event.type === 'played') expectPutDown(state.piles.inPlay);
		if ((event.type === 'moved' || event.type === 'played') && event.seat !== state.actualPlayer) {
			throw new IllegalArgumentException(`It is not seat ${event.seat}'s turn.`);
		}
		apply(state, event);
	}
	expectPutDown(state.piles.taken ?? state.piles.inPlay);
	if (!state.piles.top) throw new IllegalArgumentException('No card lies on the table.');
	if (state.phase.kind === 'color' && !(state.piles.top instanceof WildCard)) {
		throw new IllegalArgumentException('A colour is asked for, but no wild is on top.');
	}
	if (state.phase.kind === 'drawn') heldIndex(state, state.actualPlayer, state.phase.face);
}

function seatsIn(event: UnoEvent): number[] {
	const seats = 'seat' in event ? [event.seat] : [];
	if ('partner' in event) seats.push(event.partner);
	if ('by' in event) seats.push(event.by);
	if ('suspect' in event && event.suspect) seats.push(event.suspect.seat);
	return seats;
}

function heldIndex(state: UnoState, seat: number, face: string): number {
	const index = playerAt(state, seat).hand.indexOf(face);
	if (index < 0) throw new IllegalArgumentException(`${face} is not in the hand of seat ${seat}.`);
	return index;
}

function moveHands(state: MutableState, destination: (seat: number) => number): void {
	const hands = state.players.map(player => player.hand.exchange([]));
	for (const [seat, hand] of hands.entries()) playerAt(state, destination(seat)).hand.exchange(hand);
	state.calls = state.calls.filter(seat => destination(seat) === seat);
}

function startRound(state: MutableState, round: number, first: number): void {
	for (const player of state.players) player.hand.exchange([]);
	if (round === 1) state.scores = state.scores.map(() => 0);
	state.piles = new Piles(fullDeck());
	state.round = round;
	state.actualPlayer = first;
	state.forwardOrder = true;
	state.phase = normalTurn;
	state.calledThisTurn = false;
	state.calls = [];
	state.exposed = undefined;
	state.wasRefilled = false;
	state.forcedTurns = undefined;
	state.trail = undefined;
}
