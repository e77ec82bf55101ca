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
import {callForAided, catchExposed, endExposure, expose, owesCall} from './uno-call.js';

/** A seat makes a move that the referee has allowed. */
export function makeMove(context: RuleContext, seat: number, move: Move): void {
	const {state} = context;
	if (move.kind !== 'deal') {
		const {kind} = move;
		const forced = !isCall(kind) && isForced(state);
		context.emit(forced ? {type: 'moved', seat, kind, forced} : {type: 'moved', seat, kind});
	}
	if (!isCall(move.kind)) endExposure(context);
	switch (move.kind) {
		case 'play':
			play(context, seat, move);
			break;
		case 'draw':
			draw(context, seat);
			break;
		case 'pass':
			endTurn(context);
			break;
		case 'accept':
		case 'challenge':
			answerPenalty(context, seat, move.kind);
			break;
		case 'color':
			context.emit({type: 'colorNamed', color: move.color});
			break;
		case 'uno':
			context.emit({type: 'unoCalled', seat});
			break;
		case 'catch':
			catchExposed(context, seat);
			break;
		case 'deal':
			deal(context, state.round + 1);
	}
	checkForBlock(context);
}

/** A seat that is not to move makes a move that the referee has allowed. */
export function makeInterruption(context: RuleContext, seat: number, move: Interruption): void {
	if (move.kind === 'play') {
		context.emit({type: 'jumpedIn', seat});
		endExposure(context);
		play(context, seat, move);
	} else if (move.kind === 'uno') {
		context.emit({type: 'calledLate', seat});
	} else {
		catchExposed(context, seat);
	}
}

function play(context: RuleContext, seat: number, {card: like, color, partner}: Play): void {
	const {state, game} = context;
	const movesHands = handMovement(state, seat, like) !== undefined;
	const forgetsToCall = owesCall(state) && !movesHands && !context.aids[seat]?.isUnoCalled;

	context.emit({type: 'played', seat, card: like.face});
	const card = state.piles.inPlay as Card;
	if (color) context.emit({type: 'colorNamed', color});
	card.effect(game);
	game.putOnTop(card);

	if (winsAtOnce(state, seat)) {
		goOut(context, seat);
		if (isRoundOver(state)) return;
	} else {
		if (movesHands) moveHands(context, seat, partner);
		if (reverseSkips(state, card)) game.nextPlayer();
	}
	if (state.actualPlayer === seat) endTurn(context);
	else if (state.phase.kind !== 'penalty') loseTurn(context);
	if (forgetsToCall) expose(context, seat);
	callForAided(context);
}

function reverseSkips(state: UnoState, card: Card): boolean {
	return state.rules.twoPlayerReverse === 'skip' && countIn(state) === 2 && card instanceof ReverseCard;
}

function draw(context: RuleContext, seat: number): void {
	const {state} = context;
	const rule = state.rules.draw;
	let card = drawCard(context, seat);
	while (card && rule === 'until-playable' && !mayPlay(state, card)) {
		const next = drawCard(context, seat);
		if (!next) break;
		card = next;
	}
	// The player is asked even when the card does not fit, so that the others cannot tell whether it did.
	if (card && rule !== 'end-turn') context.emit({type: 'offered', card: card.face});
	else endTurn(context);
}
