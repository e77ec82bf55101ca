import {fail} from '../../../core/errors.js';
import {msg} from '../../../messages/message.js';
import type {Card} from './cards.js';
import {checkEvent, checkPosition, heldIndex} from './checks.js';
import {colorCalled, type Side} from './color.js';
import {cardOf} from './decks/card-texts.js';
import {deckOf} from './decks/decks.js';
import type {UnoEvent} from './events.js';
import {withoutFace} from './hand.js';
import {isCall} from './move.js';
import {Piles} from './piles.js';
import {Player} from './player.js';
import {positionOf} from './position.js';
import {isIn, seatAfter} from './seats.js';
import {isRoundOver, type MutableState, normalTurn, playerAt} from './state.js';

/**
 * The one way in which a game changes, in live play and in a replay alike. It reads no rule but the deck.
 * `cards` are the objects behind the event's texts, for when a caller holds them and they must stay the game's own.
 */
export function apply(state: MutableState, event: UnoEvent, cards?: readonly Card[]): void {
	const {piles} = state;
	switch (event.type) {
		case 'moved':
			if (isCall(event.kind)) break;
			if (event.kind !== 'stop') state.wasJustPlayed = false;
			if (!event.forced) state.forcedTurns = undefined;
			else if (state.phase.kind === 'turn') {
				state.forcedTurns = {position: positionOf(state), before: state.forcedTurns};
			}
			break;
		case 'skipped':
		case 'challenged':
			break;
		case 'turnPassed':
			state.actualPlayer = event.seat;
			state.calledThisTurn = false;
			state.movesAgain = false;
			if (state.phase.kind === 'drawn' || state.phase.kind === 'several') state.phase = normalTurn;
			break;
		case 'taken':
			piles.take(event.card);
			break;
		case 'played':
			piles.putInPlay(takeFromHand(state, event.seat, event.card));
			state.playedBy = event.seat;
			state.wasJustPlayed = true;
			break;
		case 'placed':
			if (cards?.[0]) piles.putInPlay(cards[0]);
			piles.place(event.card);
			break;
		case 'dealt':
		case 'drew':
			playerAt(state, event.seat).draw(piles.release(event.card));
			dropCall(state, event.seat);
			break;
		case 'offered':
			offer(state, event.card);
			break;
		case 'buried':
			piles.bury(event.card);
			break;
		case 'gathered':
			piles.gather();
			state.wasRefilled = true;
			break;
		case 'shuffled':
			piles.arrange(cards ?? piles.inOrder(event.pile, event.backs));
			break;
		case 'colorAsked':
			state.phase = {kind: 'color', reason: event.reason};
			break;
		case 'colorNamed':
			piles.nameColor(colorCalled(event.color));
			if (state.phase.kind === 'color') state.phase = normalTurn;
			break;
		case 'reversed':
			state.forwardOrder = event.forward;
			break;
		case 'penaltyRaised':
			state.phase = {kind: 'penalty', count: event.count, until: event.until, suspect: event.suspect};
			break;
		case 'penaltyTaken':
			if (state.phase.kind === 'penalty') state.phase = normalTurn;
			break;
		case 'handsSwapped':
			moveHands(state, seat => (seat === event.seat ? event.partner : seat === event.partner ? event.seat : seat));
			break;
		case 'handsPassed':
			moveHands(state, seat => (isIn(state, seat) ? seatAfter(state, seat) : seat));
			break;
		case 'unoCalled':
			state.calledThisTurn = true;
			state.calls = [...state.calls, event.seat];
			break;
		case 'exposed':
			state.exposed = event.seat;
			dropCall(state, event.seat);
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
			addPoints(state, event.seat, event.points);
			closeRound(
				state,
				event.seat,
				event.points,
				event.type === 'roundBlocked' ? {blocked: true} : event.lastLeft && {lastLeft: true},
			);
			break;
		case 'gameWon':
			if (state.phase.kind !== 'roundOver' || state.phase.winner !== event.seat) {
				fail(msg('uno.damage.unearnedWin', {seat: event.seat}));
			}
			state.phase = {...state.phase, kind: 'gameOver'};
			break;
		case 'jumpedIn':
			if (state.calledThisTurn) dropCall(state, state.actualPlayer);
			state.actualPlayer = event.seat;
			state.calledThisTurn = false;
			state.forcedTurns = undefined;
			break;
		case 'calledLate':
			state.calls = [...state.calls, event.seat];
			state.exposed = undefined;
			break;
		case 'calledFor':
			state.calls = [...state.calls, event.seat];
			break;
		case 'wentOut':
			addPoints(state, event.seat, event.points);
			if (state.out.length === 0) state.firstOut = {seat: event.seat, points: event.points};
			state.out = [...state.out, event.seat];
			state.forcedTurns = undefined;
			dropCall(state, event.seat);
			break;
		case 'roundPlayedOut':
			closeRound(
				state,
				event.seat,
				state.firstOut?.seat === event.seat ? state.firstOut.points : 0,
				event.blocked && {blocked: true},
			);
			break;
		case 'partnerScored':
			if (state.phase.kind !== 'roundOver') fail(msg('uno.damage.noWinner', {seat: event.seat}));
			addPoints(state, event.seat, event.points);
			state.phase = {...state.phase, partner: event.seat};
			break;
		case 'joined':
			state.players = [...state.players, new Player(event.name)];
			state.scores = [...state.scores, event.score];
			// The newcomer has seen nothing.
			state.shown = [];
			state.forcedTurns = undefined;
			break;
		case 'left':
			vacate(state, event.seat);
			break;
		case 'walkover':
			state.phase = {kind: 'gameOver', winner: event.seat, points: 0, walkover: true, seats: state.players.length};
			state.exposed = undefined;
			break;
		case 'turnKept':
			state.phase = {kind: 'several', number: event.number};
			break;
		case 'allSkipped':
			state.movesAgain = true;
			break;
		case 'discarded':
			piles.discard(event.cards.map(face => takeFromHand(state, event.seat, face)));
			break;
		case 'callLapsed':
			state.calledThisTurn = false;
			dropCall(state, event.seat);
			break;
		case 'turnedUp':
			if (isIn(state, state.actualPlayer))
				changeShown(state, state.actualPlayer, shown => [...shown, ...event.cards.map(cardOf)]);
			break;
		case 'putOut':
			piles.setAside(emptyHand(state, event.seat));
			state.putOut = [...state.putOut, event.seat];
			state.forcedTurns = undefined;
			break;
		case 'flipped':
			turnOver(state, event.side, event.top);
			break;
		default:
			event satisfies never;
	}
	state.history = {event, before: state.history};
}

/** Applies one move's recorded events, with the checks that only events from a file can fail. */
export function applyRecorded(state: MutableState, events: readonly UnoEvent[]): void {
	for (const event of events) {
		checkEvent(state, event);
		apply(state, event);
	}
	checkPosition(state);
}

/** The card leaves through `Player.chooseCard`, which a program may have overridden. */
function takeFromHand(state: MutableState, seat: number, face: string): Card {
	const position = heldIndex(state, seat, face) + 1;
	if (state.shown[seat]) changeShown(state, seat, shown => withoutFace(shown, face));
	return playerAt(state, seat).chooseCard(`${position}`) as Card;
}

function offer(state: MutableState, face: string): void {
	const {hand} = playerAt(state, state.actualPlayer);
	// An older card with the same face has another back, and must stay in the hand.
	if (hand.cards[heldIndex(state, state.actualPlayer, face)]?.backFace)
		hand.prefer(hand.cards.findLastIndex(card => card.face === face));
	if (hand.cards.length > 2) state.calledThisTurn = false;
	state.phase = {kind: 'drawn', face};
}

function emptyHand(state: MutableState, seat: number): Card[] {
	changeShown(state, seat, () => []);
	return playerAt(state, seat).hand.exchange([]);
}

function changeShown(state: MutableState, owner: number, change: (shown: readonly Card[]) => readonly Card[]): void {
	state.shown = state.players.map((_, seat) => (seat === owner ? change(state.shown[seat] ?? []) : state.shown[seat]));
}

function turnOver(state: MutableState, side: Side, top: string): void {
	state.piles.turnOver();
	for (const {hand} of state.players) hand.turnOver();
	const uncovered = state.piles.top;
	if (uncovered?.face !== top || uncovered.printedSide !== side) fail(msg('uno.damage.notUncovered', {card: top}));
	state.side = side;
	state.shown = state.players.map(({hand}) => hand.cards.map(card => cardOf(card.face)));
	state.wasJustPlayed = false;
}

function dropCall(state: MutableState, caller: number): void {
	state.calls = state.calls.filter(seat => seat !== caller);
}

function addPoints(state: MutableState, scorer: number, points: number): void {
	state.scores = state.scores.map((score, seat) => (seat === scorer ? score + points : score));
}

function closeRound(
	state: MutableState,
	winner: number,
	points: number,
	how?: {blocked: true} | {lastLeft: true},
): void {
	state.phase = {kind: 'roundOver', winner, points, seats: state.players.length, ...how};
	state.exposed = undefined;
}

function vacate(state: MutableState, seat: number): void {
	const {phase} = state;
	state.piles.putUnder(emptyHand(state, seat));
	state.gone = [...state.gone, seat];
	state.out = state.out.filter(other => other !== seat);
	state.putOut = state.putOut.filter(other => other !== seat);
	state.forcedTurns = undefined;
	dropCall(state, seat);
	if (state.exposed === seat) state.exposed = undefined;
	// A wild still needs its colour, which the next player names as if it had opened the round.
	if (seat === state.actualPlayer && !isRoundOver(state))
		state.phase = phase.kind === 'color' ? {kind: 'color'} : normalTurn;
	else if (phase.kind === 'penalty' && phase.suspect?.seat === seat) state.phase = {...phase, suspect: undefined};
}

function moveHands(state: MutableState, destination: (seat: number) => number): void {
	const hands = state.players.map(player => player.hand.exchange([]));
	for (const [seat, hand] of hands.entries()) playerAt(state, destination(seat)).hand.exchange(hand);
	state.calls = state.calls.filter(seat => destination(seat) === seat);
	state.shown = hands.map((_, seat) => state.shown.find((__, giver) => destination(giver) === seat));
}

function startRound(state: MutableState, round: number, first: number): void {
	for (const player of state.players) player.hand.exchange([]);
	if (round === 1) state.scores = state.scores.map(() => 0);
	state.piles = new Piles(deckOf(state.rules).cardsForGame());
	state.side = 'light';
	state.round = round;
	state.opener = first;
	state.out = [];
	state.putOut = [];
	state.firstOut = undefined;
	state.actualPlayer = first;
	state.forwardOrder = true;
	state.phase = normalTurn;
	state.calledThisTurn = false;
	state.calls = [];
	state.exposed = undefined;
	state.movesAgain = false;
	state.shown = [];
	state.wasJustPlayed = false;
	state.wasRefilled = false;
	state.forcedTurns = undefined;
	state.history = undefined;
}
