import {fail} from '../../../core/errors.js';
import {msg} from '../../../messages/message.js';
import {type Card, WildCard} from './cards.js';
import {sideOfColor} from './color.js';
import type {UnoEvent} from './events.js';
import {isIn, unoSeats} from './seats.js';
import {handOf, isRoundOver, playerAt, type UnoState} from './state.js';

/** Throws if an event from a file cannot have happened next, under any rules. */
export function checkEvent(state: UnoState, event: UnoEvent): void {
	if (event.type === 'joined') {
		if (event.seat !== state.players.length || event.seat >= unoSeats.most)
			fail(msg('uno.damage.cannotAdd', {seat: event.seat}));
		return;
	}
	// These can name a seat that is out, as the one to deal or to win. Nothing can name one that has left.
	const mayBeOut = [
		'turnPassed',
		'roundStarted',
		'roundPlayedOut',
		'partnerScored',
		'gameWon',
		'left',
		'walkover',
	].includes(event.type);
	for (const seat of seatsIn(event)) {
		playerAt(state, seat);
		if (mayBeOut ? state.gone.includes(seat) : !isIn(state, seat)) fail(msg('uno.damage.notPlaying', {seat}));
	}
	if (event.type === 'taken') expectPutDown(state.piles.taken);
	if (event.type === 'played') expectPutDown(state.piles.inPlay);
	if ((event.type === 'moved' || event.type === 'played') && event.seat !== state.actualPlayer) {
		fail(msg('uno.damage.outOfTurn', {seat: event.seat}));
	}
	if (event.type === 'flipped') expectPutDown(state.piles.taken ?? state.piles.inPlay);
	const color = event.type === 'colorNamed' ? event.color : event.type === 'penaltyRaised' ? event.until : undefined;
	if (color && sideOfColor(color) !== state.side) fail(msg('uno.damage.wrongSide', {color}));
	if (event.type === 'wentOut' && handOf(state, event.seat).length > 0)
		fail(msg('uno.damage.outWithCards', {seat: event.seat}));
	if (event.type === 'calledFor' && handOf(state, event.seat).length !== 1)
		fail(msg('uno.damage.noCallDue', {seat: event.seat}));
	if (event.type === 'calledLate' && event.seat !== state.exposed)
		fail(msg('uno.damage.noCallDue', {seat: event.seat}));
}

/** Throws if nobody could play on from where a move from a file has led. */
export function checkPosition(state: UnoState): void {
	const {piles, phase, actualPlayer} = state;
	expectPutDown(piles.taken ?? piles.inPlay);
	if (!piles.top) fail(msg('uno.damage.noTopCard'));
	if (phase.kind === 'color' && !(piles.top instanceof WildCard)) fail(msg('uno.damage.noWildOnTop'));
	if (phase.kind === 'drawn') heldIndex(state, actualPlayer, phase.face);
	const isAway = isRoundOver(state) ? state.gone.includes(actualPlayer) : !isIn(state, actualPlayer);
	if (isAway && phase.kind !== 'gameOver') fail(msg('uno.damage.moverAway', {seat: actualPlayer}));
}

export function heldIndex(state: UnoState, seat: number, face: string): number {
	const index = playerAt(state, seat).hand.indexOf(face);
	return index < 0 ? fail(msg('uno.damage.notInHand', {card: face, seat})) : index;
}

function seatsIn(event: UnoEvent): number[] {
	const seats = 'seat' in event ? [event.seat] : [];
	if ('partner' in event) seats.push(event.partner);
	if ('by' in event) seats.push(event.by);
	if ('suspect' in event && event.suspect) seats.push(event.suspect.seat);
	return seats;
}

function expectPutDown(card: Card | undefined): void {
	if (card) fail(msg('uno.damage.cardLost', {card: String(card)}));
}
