import {fail} from '../../../core/errors.js';
import {type Message, msg, sentences} from '../../../messages/message.js';
import {doesNotFit, fitAdvice} from '../messages/advice.js';
import {anyColor, cardPiece, colorPiece, colorWord, deckName, penaltyCards} from '../messages/pieces.js';
import {type Card, colorNameOf, namedWild} from '../model/cards.js';
import {Color, type ColorName, nameOn, otherSide, sideOfColor} from '../model/color.js';
import {deckOf} from '../model/decks/decks.js';
import {type Move, type MoveWord, type Play, parseMove, takesColor} from '../model/move.js';
import {playerAt, type UnoState} from '../model/state.js';
import {handMovement, maySwapWith} from './house/seven-zero.js';
import {canPlay, isMisplay, mayPlay, maySay} from './legal-moves.js';
import {teammateOf} from './mode.js';
import {isStacking} from './penalties.js';

/** The move that a text makes now. If it is illegal, this throws the reason in a player's words. */
export function judge(state: UnoState, text: string): Move {
	const move = parseMove(text);
	switch (move.kind) {
		case 'play':
			return judgePlay(state, move);
		case 'color':
			if (state.phase.kind !== 'color')
				fail(whyNotColor(state, move.color) ?? whyNotInPlay(state) ?? msg('uno.refusal.noColorDue'));
			checkNamedColor(state, move.color);
			return move;
		default:
			return maySay(state, move.kind) ? move : fail(whyNotInPlay(state) ?? whyNotSay(state, move.kind));
	}
}

function judgePlay(state: UnoState, play: Play): Move {
	const {hand} = playerAt(state, state.actualPlayer);
	const card = hand.cards[hand.indexOf(play.card.face)];
	if (!card) return fail(whyNotInPlay(state) ?? whyNotHeld(state, play.card));
	if (play.color) checkNamedColor(state, play.color);
	if (!mayPlay(state, card)) {
		return isMisplay(state, card) ? {kind: 'draw'} : fail(whyNotInPlay(state) ?? whyNotPlay(state, card));
	}
	if (takesColor(card) && !play.color)
		fail(msg('uno.refusal.needsColor', {card: cardPiece(namedWild(card, nameOn(state.side, Color.RED)))}));
	if (play.color && !takesColor(card)) fail(msg('uno.refusal.takesNoColor', {card: cardPiece(card.face)}));
	checkSwap(state, state.actualPlayer, play);
	return play;
}

export function whyNotHeld({rules, side}: UnoState, {face}: Card): Message {
	const [deck, card] = [deckOf(rules), cardPiece(face)];
	if (deck.copiesOf(face, side) > 0) return msg('uno.refusal.notHeld', {card});
	if (deck.copiesOf(face, otherSide(side)) > 0) return msg('uno.refusal.faceDown', {card, isDark: side === 'dark'});
	return msg('uno.refusal.otherDeck', {card, deck: deckName(rules.deck)});
}

function whyNotColor({rules, side}: UnoState, name: ColorName): Message | undefined {
	if (sideOfColor(name) === side) return undefined;
	const card = colorPiece(name);
	return deckOf(rules).isTwoSided
		? msg('uno.refusal.faceDown', {card, isDark: side === 'dark'})
		: msg('uno.refusal.otherDeck', {card, deck: deckName(rules.deck)});
}

function checkNamedColor(state: UnoState, name: ColorName): void {
	const reason = whyNotColor(state, name);
	if (reason) fail(sentences(reason, msg('uno.prompt.color', {colors: anyColor(state.side)})));
}

/** Throws unless the play names a seat to swap with just when it needs one. */
export function checkSwap(state: UnoState, seat: number, {card, partner}: Play): void {
	if (handMovement(state, seat, card) !== 'swap') {
		if (partner !== undefined) fail(msg('uno.refusal.noSwap', {card: cardPiece(card.face)}));
	} else if (partner === undefined || !maySwapWith(state, seat, partner)) {
		fail(msg('uno.refusal.needsPartner', {card: cardPiece(card.face)}));
	}
}

export function whyNotCatch(state: UnoState, seat: number): Message {
	const isTeammate = state.exposed !== undefined && state.exposed === teammateOf(state, seat);
	return isTeammate ? msg('uno.refusal.catchPartner') : msg('uno.refusal.nobodyToCatch');
}

/** The reason for every refusal while no cards are being played. */
function whyNotInPlay({phase, side}: UnoState): Message | undefined {
	if (phase.kind === 'gameOver') return msg('game.isOver');
	if (phase.kind === 'roundOver') return msg('uno.refusal.dealFirst');
	return phase.kind === 'color' ? msg('uno.refusal.colorFirst', {colors: anyColor(side)}) : undefined;
}

function whyNotPlay(state: UnoState, card: Card): Message {
	const {phase} = state;
	const top = state.piles.top as Card;
	if (phase.kind === 'penalty') {
		const reason =
			isStacking(state) && !phase.until
				? msg('uno.refusal.cannotStack', {card: cardPiece(String(card))})
				: msg('uno.refusal.noStacking');
		return sentences(reason, penaltyOptions(state));
	}
	if (phase.kind === 'several') return msg('uno.refusal.onlySame', {number: phase.number});
	if (phase.kind === 'drawn' && card.face !== phase.face) return msg('uno.refusal.onlyDrawn');
	const color = colorNameOf(top);
	if (color && card.canPlaceOn(top))
		return msg('uno.refusal.bluff', {
			symbol: card.cardKind.name,
			color: colorWord(color),
			isOrange: color === 'ORANGE',
		});
	if (phase.kind === 'drawn') return sentences(doesNotFit(card, top), msg('uno.refusal.passInstead'));
	return sentences(doesNotFit(card, top), fitAdvice(top), !canPlay(state) && msg('uno.refusal.drawInstead'));
}

function penaltyOptions(state: UnoState): Message {
	const cards = penaltyCards(state.phase.kind === 'penalty' ? state.phase : {count: 0});
	if (maySay(state, 'challenge'))
		return canPlay(state)
			? msg('uno.options.takeChallengeOrStack', {cards})
			: msg('uno.options.takeOrChallenge', {cards});
	return canPlay(state) ? msg('uno.options.takeOrStack', {cards}) : msg('uno.options.take', {cards});
}

function whyNotSay(state: UnoState, word: MoveWord): Message {
	const {phase, rules} = state;
	if ((word === 'uno' || word === 'catch') && !rules.callUno) return msg('uno.refusal.noCalls');
	if ((word === 'draw' || word === 'pass') && phase.kind === 'penalty')
		return sentences(msg('uno.refusal.penaltyWaits'), penaltyOptions(state));
	switch (word) {
		case 'draw':
			if (phase.kind === 'several') return msg('uno.refusal.onlySame', {number: phase.number});
			return phase.kind === 'drawn' ? msg('uno.refusal.drewAlready') : msg('uno.refusal.mustPlay');
		case 'pass':
			return phase.kind === 'drawn' ? msg('uno.refusal.mustPlayDrawn') : msg('uno.refusal.passWithoutDraw');
		case 'accept':
			return msg('uno.refusal.noPenalty');
		case 'challenge':
			return phase.kind === 'penalty'
				? sentences(msg('uno.refusal.cannotChallenge'), penaltyOptions(state))
				: msg('uno.refusal.noTakeFour');
		case 'uno':
			return state.calledThisTurn ? msg('uno.refusal.calledAlready') : msg('uno.refusal.callTooEarly');
		case 'catch':
			return whyNotCatch(state, state.actualPlayer);
		case 'deal':
			return msg('uno.refusal.roundNotOver');
	}
}
