import {IllegalArgumentException, refuse} from '../../../core/errors.js';
import {WildCard} from '../model/cards.js';
import {type Interruption, isCall, type Move, type Play, parseMove} from '../model/move.js';
import {isRoundOver, playerAt, type UnoState} from '../model/state.js';
import {allowsJumps, cardToJumpWith, cardToMatch, mightJump} from './jump-in.js';
import {checkSwap, NO_CALLS, whyNotCatch} from './referee.js';
import {handMovement, swapsOf} from './seven-zero.js';
import {mayCatch} from './uno-call.js';

/** What a seat may do although it is not to move. */
export function interruptionsOf(state: UnoState, seat: number): string[] {
	playerAt(state, seat);
	if (seat === state.actualPlayer) return [];
	const moves: string[] = [];
	const twin = cardToJumpWith(state, seat);
	if (twin) moves.push(...(handMovement(state, seat, twin) === 'swap' ? swapsOf(state, seat, twin) : [twin.face]));
	if (state.exposed === seat) moves.push('uno');
	if (mayCatch(state, seat)) moves.push('catch');
	return moves;
}

/** Whether somebody might call, catch or jump in, judged only by what everybody can see. */
export function isRace(state: UnoState): boolean {
	return state.exposed !== undefined || mightJump(state);
}

/** The interruption that a text makes now. If it is not listed, this throws the reason in a player's words. */
export function judgeInterruption(state: UnoState, seat: number, text: string): Interruption {
	const listed = interruptionsOf(state, seat);
	const move = parseMove(text);
	if (listed.includes(text)) return move as Interruption;
	refuse(whyNotNow(state, seat));
	throw new IllegalArgumentException(whyNot(state, seat, move));
}

/** The reason for every refusal to a seat that can interrupt with nothing at all. */
function whyNotNow(state: UnoState, seat: number): string | undefined {
	if (state.phase.kind === 'gameOver') return 'The game is over.';
	if (state.gone.includes(seat)) return 'You have left the game.';
	if (isRoundOver(state)) return `The round is over. ${whoseTurn(state)}`;
	if (state.out.includes(seat)) return 'You are out of this round.';
	return seat === state.actualPlayer ? "It's your turn, so there is nothing to interrupt." : undefined;
}

function whyNot(state: UnoState, seat: number, move: Move): string {
	if (move.kind === 'play') return whyNotJump(state, seat, move);
	if (!isCall(move.kind)) return whoseTurn(state);
	if (!state.rules.callUno) return NO_CALLS;
	if (move.kind === 'catch') return whyNotCatch(state, seat);
	return state.calls.includes(seat) ? 'You have called UNO already.' : 'No call of UNO is due from you.';
}

function whyNotJump(state: UnoState, seat: number, play: Play): string {
	const {card} = play;
	if (!allowsJumps(state)) return whoseTurn(state);
	if (playerAt(state, seat).hand.indexOf(card.face) < 0) return `You have no ${card.face}.`;
	if (card instanceof WildCard) return `${whoseTurn(state)} Nobody can jump in with a wild.`;
	if (state.phase.kind === 'penalty') return `${whoseTurn(state)} Nobody can jump in while a penalty waits.`;
	if (card.face !== state.piles.top?.face) return `${whoseTurn(state)} Only the very same card can jump in.`;
	if (cardToMatch(state)) checkSwap(state, seat, play);
	return `${whoseTurn(state)} You can only jump in on a card that has just been played.`;
}

function whoseTurn(state: UnoState): string {
	return `It's ${playerAt(state, state.actualPlayer).getName()}'s turn.`;
}
