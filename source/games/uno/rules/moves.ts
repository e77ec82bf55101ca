import {type Card, WildCard} from '../model/cards.js';
import type {ColorName} from '../model/color.js';
import {type Interruption, isCall, type Move, type Play} from '../model/move.js';
import type {RuleContext} from '../model/rule-context.js';
import {countIn, isIn} from '../model/seats.js';
import {isRoundOver, type UnoState} from '../model/state.js';
import {checkForBlock, isForced} from './blocking.js';
import {deal} from './dealing.js';
import {drawUntil} from './drawing.js';
import {spinRoulette} from './effects.js';
import {handMovement, moveHands} from './house/seven-zero.js';
import {keepsTurn} from './house/several.js';
import {callForAided, catchExposed, checkCall, endExposure, expose, risksCatch} from './house/uno-call.js';
import {mayPlay} from './legal-moves.js';
import {answerPenalty} from './penalties.js';
import {goOut, winsAtOnce} from './scoring.js';
import {beginTurn, endTurn, loseTurn} from './turns.js';

/** A seat makes a move that the referee has allowed. */
export function makeMove(context: RuleContext, seat: number, move: Move): void {
	const {state} = context;
	if (move.kind !== 'deal') {
		const kind = move.kind === 'pass' && state.phase.kind === 'several' ? 'stop' : move.kind;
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
			if (state.phase.kind === 'several') finishTurn(context, seat);
			else endTurn(context);
			break;
		case 'accept':
		case 'challenge':
			answerPenalty(context, seat, move.kind);
			break;
		case 'color':
			nameColor(context, seat, move.color);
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

function play(context: RuleContext, seat: number, {card: chosen, color, partner}: Play): void {
	const {state, game} = context;
	const {side} = state;
	const movesHands = handMovement(state, seat, chosen) !== undefined;
	// An effect can pass the turn on, and then the state no longer says whether this seat called.
	const isAtRisk = risksCatch(context) && !movesHands;
	context.emit({type: 'played', seat, card: chosen.face});
	// The move's card can be another object than the one that left the hand.
	const card = state.piles.inPlay as Card;
	if (color) context.emit({type: 'colorNamed', color});
	card.effect(game);
	const hasFlipped = state.side !== side;
	if (!hasFlipped) game.putOnTop(card);
	const needsColor = hasFlipped && state.piles.top instanceof WildCard;
	checkCall(context, seat);

	if (winsAtOnce(state, seat)) {
		goOut(context, seat);
		if (!isRoundOver(state)) passTurnFrom(context, seat);
		if (needsColor && !isRoundOver(state)) context.emit({type: 'colorAsked'});
	} else if (needsColor) {
		context.emit({type: 'colorAsked', reason: 'flip'});
	} else if (keepsTurn(state, seat, card)) {
		context.emit({type: 'turnKept', number: card.orderNum()});
	} else {
		if (movesHands) moveHands(context, seat, partner);
		if (reverseSkips(state, card)) game.nextPlayer();
		passTurnFrom(context, seat);
		if (isAtRisk) expose(context, seat);
	}
	callForAided(context);
}

/** After a card's effect, which can have passed the turn already: to somebody who is skipped, or must answer it. */
function passTurnFrom(context: RuleContext, seat: number): void {
	const {phase, actualPlayer} = context.state;
	if (phase.kind === 'penalty' || phase.kind === 'color') return;
	if (actualPlayer === seat) endTurn(context);
	else loseTurn(context);
}

/** Ends a turn that went on after its card. */
function finishTurn(context: RuleContext, seat: number): void {
	const isAtRisk = risksCatch(context);
	endTurn(context);
	if (isAtRisk) expose(context, seat);
}

function reverseSkips(state: UnoState, card: Card): boolean {
	return state.rules.twoPlayerReverse === 'skip' && countIn(state) === 2 && card.cardKind.role === 'reverse';
}

function nameColor(context: RuleContext, seat: number, color: ColorName): void {
	const {phase} = context.state;
	const reason = phase.kind === 'color' ? phase.reason : undefined;
	context.emit({type: 'colorNamed', color});
	if (reason === 'roulette') spinRoulette(context, seat, color);
	else if (reason === 'flip') finishTurn(context, seat);
	else beginTurn(context);
}

function draw(context: RuleContext, seat: number): void {
	const {state} = context;
	const rule = state.rules.draw;
	const card = drawUntil(context, seat, drawn => rule !== 'until-playable' || mayPlay(state, drawn)).at(-1);
	// The player is asked even when the card does not fit, so that the others cannot tell whether it did.
	if (card && rule !== 'end-turn' && isIn(state, seat)) context.emit({type: 'offered', card: card.face});
	else endTurn(context);
}
