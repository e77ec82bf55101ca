import {fail, refuse} from '../../../core/errors.js';
import {type Message, msg, sentences} from '../../../messages/message.js';
import {WildCard} from '../model/cards.js';
import {type Interruption, isCall, type Move, moveText, type Play, parseMove} from '../model/move.js';
import {isIn} from '../model/seats.js';
import {isRoundOver, playerAt, type UnoState} from '../model/state.js';
import {cardToJumpWith, cardToMatch, mightJump} from './house/jump-in.js';
import {mayCatch} from './house/uno-call.js';
import {waysToPlay} from './legal-moves.js';
import {checkSwap, whyNotCatch, whyNotHeld} from './referee.js';

/** What a seat may do although it is not to move. */
export function interruptionsOf(state: UnoState, seat: number): Interruption[] {
	playerAt(state, seat);
	if (seat === state.actualPlayer) return [];
	const twin = cardToJumpWith(state, seat);
	const moves: Interruption[] = twin ? waysToPlay(state, seat, twin) : [];
	if (state.exposed === seat) moves.push({kind: 'uno'});
	if (mayCatch(state, seat)) moves.push({kind: 'catch'});
	return moves;
}

/** Whether somebody might call, catch or jump in, judged only by what everybody can see. */
export function isRace(state: UnoState): boolean {
	return state.exposed !== undefined || mightJump(state);
}

/** The interruption that a text makes now. If it is not listed, this throws the reason in a player's words. */
export function judgeInterruption(state: UnoState, seat: number, text: string): Interruption {
	const listed = interruptionsOf(state, seat).find(move => moveText(move) === text);
	if (listed) return listed;
	const move = parseMove(text);
	refuse(whyNotNow(state, seat));
	fail(whyNot(state, seat, move));
}

/** The reason for every refusal to a seat that can interrupt with nothing at all. */
function whyNotNow(state: UnoState, seat: number): Message | undefined {
	if (state.phase.kind === 'gameOver') return msg('game.isOver');
	if (state.gone.includes(seat)) return msg('uno.refusal.youLeft');
	if (isRoundOver(state)) return sentences(msg('uno.refusal.roundOver'), whoseTurn(state));
	if (!isIn(state, seat)) return msg('uno.refusal.youAreOut');
	return seat === state.actualPlayer ? msg('uno.refusal.ownTurn') : undefined;
}

function whyNot(state: UnoState, seat: number, move: Move): Message {
	if (move.kind === 'play') return whyNotJump(state, seat, move);
	if (!isCall(move.kind)) return whoseTurn(state);
	if (!state.rules.callUno) return msg('uno.refusal.noCalls');
	if (move.kind === 'catch') return whyNotCatch(state, seat);
	return state.calls.includes(seat) ? msg('uno.refusal.calledAlready') : msg('uno.refusal.noCallDue');
}

function whyNotJump(state: UnoState, seat: number, play: Play): Message {
	const {card} = play;
	if (!state.rules.jumpIn) return whoseTurn(state);
	if (playerAt(state, seat).hand.indexOf(card.face) < 0) return whyNotHeld(state, card);
	if (card instanceof WildCard) return sentences(whoseTurn(state), msg('uno.refusal.jumpWithWild'));
	if (state.phase.kind === 'penalty') return sentences(whoseTurn(state), msg('uno.refusal.jumpOnPenalty'));
	if (state.phase.kind === 'several') return sentences(whoseTurn(state), msg('uno.refusal.jumpInTurn'));
	if (card.face !== state.piles.top?.face) return sentences(whoseTurn(state), msg('uno.refusal.jumpNeedsTwin'));
	if (cardToMatch(state)) checkSwap(state, seat, play);
	return sentences(whoseTurn(state), msg('uno.refusal.jumpTooLate'));
}

function whoseTurn(state: UnoState): Message {
	return msg('game.notYourTurn', {name: playerAt(state, state.actualPlayer).getName()});
}
