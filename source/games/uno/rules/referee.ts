import {fail} from '../../../core/errors.js';
import {listed} from '../../../utils/text.js';
import {doesNotFit, fitAdvice} from '../messages/advice.js';
import {type Card, namedWild, WildCard} from '../model/cards.js';
import {Color, colors} from '../model/color.js';
import {type Move, type MoveWord, type Play, parseMove} from '../model/move.js';
import {playerAt, type UnoState} from '../model/state.js';
import {canPlay, isMisplay, mayPlay, maySay} from './legal-moves.js';
import {teammateOf} from './mode.js';
import {isStacking} from './penalties.js';
import {handMovement, maySwapWith} from './seven-zero.js';

export const NO_CALLS = 'Nobody calls UNO under these rules.';

/** The move that a text makes now. If it is illegal, this throws the reason in a player's words. */
export function judge(state: UnoState, text: string): Move {
	const move = parseMove(text);
	switch (move.kind) {
		case 'play':
			return judgePlay(state, move);
		case 'color':
			if (state.phase.kind === 'color') return move;
			return fail(whyNotInPlay(state) ?? 'There is no colour to name now. A wild gets its colour as you play it.');
		default:
			return maySay(state, move.kind) ? move : fail(whyNotInPlay(state) ?? whyNotSay(state, move.kind));
	}
}

function judgePlay(state: UnoState, play: Play): Move {
	const {hand} = playerAt(state, state.actualPlayer);
	const card = hand.cards[hand.indexOf(play.card.face)];
	if (!card) return fail(whyNotInPlay(state) ?? `You have no ${play.card.face}.`);
	if (!mayPlay(state, card)) {
		return isMisplay(state, card) ? {kind: 'draw'} : fail(whyNotInPlay(state) ?? whyNotPlay(state, card));
	}
	if (card instanceof WildCard && !play.color) fail(`Name a colour too, as in ${namedWild(card, Color.RED)}.`);
	checkSwap(state, state.actualPlayer, play);
	return play;
}

/** Throws unless the play names a seat to swap with just when it needs one. */
export function checkSwap(state: UnoState, seat: number, {card, partner}: Play): void {
	if (handMovement(state, seat, card) !== 'swap') {
		if (partner !== undefined) fail(`${card.face} does not swap hands now.`);
	} else if (partner === undefined || !maySwapWith(state, seat, partner)) {
		fail(`${card} swaps hands. Choose one of the other players to swap with.`);
	}
}

export function whyNotCatch(state: UnoState, seat: number): string {
	const isTeammate = state.exposed !== undefined && state.exposed === teammateOf(state, seat);
	return isTeammate ? "You can't catch your partner." : 'There is nobody to catch.';
}

/** The reason for every refusal while no cards are being played. */
function whyNotInPlay({phase}: UnoState): string | undefined {
	if (phase.kind === 'gameOver') return 'The game is over.';
	if (phase.kind === 'roundOver') return 'The round is over. Deal the next one.';
	return phase.kind === 'color' ? `First name the wild's colour: ${listed(colors, 'or')}.` : undefined;
}

function whyNotPlay(state: UnoState, card: Card): string {
	const {phase} = state;
	const top = state.piles.top as Card;
	if (phase.kind === 'penalty') {
		return `${isStacking(state) ? `${card} can't be added to` : 'No card answers'} this penalty. ${answers(state)}`;
	}
	if (phase.kind === 'drawn' && card.face !== phase.face) return 'After a draw, only the drawn card can be played.';
	if (card.canPlaceOn(top)) return `A +4 can't be played while you hold a ${top.getColor()?.toLowerCase()} card.`;
	if (phase.kind === 'drawn') return `${doesNotFit(card, top)} Pass instead.`;
	return `${doesNotFit(card, top)} ${fitAdvice(top)}${canPlay(state) ? '' : ' You have none, so draw.'}`;
}

function answers(state: UnoState): string {
	const count = state.phase.kind === 'penalty' ? state.phase.count : 0;
	const options = [`Take the ${count} cards`];
	if (maySay(state, 'challenge')) options.push('challenge');
	if (canPlay(state)) options.push('pass them on');
	return `${listed(options, 'or')}.`;
}

function whyNotSay(state: UnoState, word: MoveWord): string {
	const {phase, rules} = state;
	if ((word === 'uno' || word === 'catch') && !rules.callUno) return NO_CALLS;
	if ((word === 'draw' || word === 'pass') && phase.kind === 'penalty') return `A penalty waits. ${answers(state)}`;
	switch (word) {
		case 'draw':
			return phase.kind === 'drawn' ? 'You have drawn already.' : 'You hold a card that fits, so you must play.';
		case 'pass':
			return phase.kind === 'drawn' ? 'The drawn card fits, so you must play it.' : 'You can only pass after a draw.';
		case 'accept':
			return 'There is no penalty to accept.';
		case 'challenge':
			return phase.kind === 'penalty' ? `This can't be challenged. ${answers(state)}` : 'There is no +4 to challenge.';
		case 'uno':
			return state.calledThisTurn
				? 'You have called UNO already.'
				: 'Call UNO when you hold two cards and can play one.';
		case 'catch':
			return whyNotCatch(state, state.actualPlayer);
		case 'deal':
			return 'The round is not over yet.';
	}
}
