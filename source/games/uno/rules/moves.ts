import {type Card, ReverseCard} from '../model/cards.js';
import {type Interruption, isCall, type Move, type Play} from '../model/move.js';
import type {RuleContext} from '../model/rule-context.js';
import {countIn} from '../model/seats.js';
import {isRoundOver, type UnoState} from '../model/state.js';
import {checkForBlock, isForced} from './blocking.js';
import {deal} from './dealing.js';
import {drawCard} from './drawing.js';
import {mayPlay} from './legal-moves.js';
import {answerPenalty} from './penalties.js';
import {goOut, winsAtOnce} from './scoring.js';
import {handMovement, moveHands} from './seven-zero.js';
import {endTurn, loseTurn} from './turns.js';
import {catchExposed, endExposure, expose, owesCall} from './uno-call.js';

/** A seat makes a move that the referee has allowed. */
export function makeMove(round: RuleContext, seat: number, move: Move): void {
	const {state} = round;
	if (move.kind !== 'deal') {
		const {kind} = move;
		const forced = !isCall(kind) && isForced(state);
		round.emit(forced ? {type: 'moved', seat, kind, forced} : {type: 'moved', seat, kind});
	}
	if (!isCall(move.kind)) endExposure(round);
	switch (move.kind) {
		case 'play':
			play(round, seat, move);
			break;
		case 'draw':
			draw(round, seat);
			break;
		case 'pass':
			endTurn(round);
			break;
		case 'accept':
		case 'challenge':
			answerPenalty(round, seat, move.kind);
			break;
		case 'color':
			round.emit({type: 'colorNamed', color: move.color});
			break;
		case 'uno':
			round.emit({type: 'unoCalled', seat});
			break;
		case 'catch':
			catchExposed(round, seat);
			break;
		case 'deal':
			deal(round, state.round + 1);
	}
	checkForBlock(round);
}

/** A seat that is not to move makes a move that the referee has allowed. */
export function makeInterruption(round: RuleContext, seat: number, move: Interruption): void {
	if (move.kind === 'play') {
		round.emit({type: 'jumpedIn', seat});
		endExposure(round);
		play(round, seat, move);
	} else if (move.kind === 'uno') {
		round.emit({type: 'calledLate', seat});
	} else {
		catchExposed(round, seat);
	}
}

function play(round: RuleContext, seat: number, {card: like, color, partner}: Play): void {
	const {state, game} = round;
	const movesHands = handMovement(state, seat, like) !== undefined;
	const forgetsToCall = owesCall(state) && !movesHands;

	round.emit({type: 'played', seat, card: like.face});
	const card = state.piles.inPlay as Card;
	if (color) round.emit({type: 'colorNamed', color});
	card.effect(game);
	game.putOnTop(card);

	if (winsAtOnce(state, seat)) {
		goOut(round, seat);
		if (isRoundOver(state)) return;
	} else {
		if (movesHands) moveHands(round, seat, partner);
		if (reverseSkips(state, card)) game.nextPlayer();
	}
	if (state.actualPlayer === seat) endTurn(round);
	else if (state.phase.kind !== 'penalty') loseTurn(round);
	if (forgetsToCall) expose(round, seat);
}

function reverseSkips(state: UnoState, card: Card): boolean {
	return state.rules.twoPlayerReverse === 'skip' && countIn(state) === 2 && card instanceof ReverseCard;
}

function draw(round: RuleContext, seat: number): void {
	const {state} = round;
	const rule = state.rules.draw;
	let card = drawCard(round, seat);
	while (card && rule === 'until-playable' && !mayPlay(state, card)) {
		const next = drawCard(round, seat);
		if (!next) break;
		card = next;
	}
	// The player is asked even when the card does not fit, so that nobody learns which it was.
	if (card && rule !== 'end-turn') round.emit({type: 'offered', card: card.face});
	else endTurn(round);
}
