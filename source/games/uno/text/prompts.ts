import {isSameName, nameMessage} from '../../../core/names.js';
import type {ViewInPlay} from '../../../core/view.js';
import {commaList, type Message, msg, orList, sentences} from '../../../messages/message.js';
import {itemAt} from '../../../utils/lists.js';
import {anyColor, cardPiece, penaltyCards, suspectedSymbol} from '../messages/pieces.js';
import {type MoveWord, moveWords, playsOf} from '../model/move.js';
import {isDrawEmpty} from '../rules/seating.js';
import {catchTargets, type UnoView} from '../view/view.js';

export function turnPrompt(view: ViewInPlay<UnoView>, names: readonly string[]): Message {
	const {phase, moves} = view;
	const name = itemAt(names, view.standing.turn);
	if (phase.kind === 'color') {
		const request = phase.reason === 'roulette' ? 'uno.prompt.roulette' : 'uno.prompt.openingWild';
		return sentences(
			msg(request, {name, colors: anyColor(view.side)}),
			moves.includes('catch') && offerOf('catch', view, names),
		);
	}
	const fitting = view.hand.flatMap((face, index) =>
		playsOf(face, moves).length > 0 ? msg('uno.prompt.position', {position: index + 1, card: cardPiece(face)}) : [],
	);
	return sentences(
		msg('game.turn', {name}),
		phase.kind === 'drawn' && phase.card !== undefined && msg('uno.prompt.drew', {card: cardPiece(phase.card)}),
		phase.kind === 'turn' && phase.same !== undefined && msg('uno.prompt.several', {number: phase.same}),
		fitting.length > 0 ? msg('uno.prompt.fitting', {cards: commaList(fitting)}) : whyNoCard(view),
		...moveWords.filter(word => moves.includes(word)).map(word => offerOf(word, view, names)),
		fitting.length > 0 && view.misplays.length > 0 && msg('uno.prompt.misplay'),
	);
}

function offerOf(word: MoveWord, view: UnoView, names: readonly string[]): Message | undefined {
	const {phase, exposed} = view;
	switch (word) {
		case 'draw':
			return isDrawEmpty(view) ? msg('uno.prompt.nothingToDraw') : msg('uno.prompt.draw');
		case 'accept':
			return phase.kind === 'penalty' ? msg('uno.prompt.accept', {cards: penaltyCards(phase)}) : undefined;
		case 'challenge':
			return msg('uno.prompt.challenge', {symbol: suspectedSymbol(view.top)});
		case 'catch':
			return exposed === undefined ? undefined : msg('uno.prompt.catch', {name: itemAt(names, exposed)});
		default:
			return msg(`uno.prompt.${word}`);
	}
}

/** Catching is offered whenever an opponent holds one card, so that the offer does not give a missed call away. */
export function outOfTurnPrompt(view: UnoView, names: readonly string[]): Message {
	const {top = '', interruptions} = view;
	const targets = catchTargets(view).map(seat => nameMessage(itemAt(names, seat)));
	return sentences(
		playsOf(top, interruptions).length > 0 && msg('uno.prompt.jump', {card: cardPiece(top)}),
		interruptions.includes('uno') && msg('uno.prompt.lateCall'),
		targets.length > 0 && msg('uno.prompt.mayCatch', {players: orList(targets)}),
	);
}

/** After a draw, and under a penalty, the hand may well hold cards that fit. They just can't be played. */
function whyNoCard({phase, rules}: UnoView): Message | undefined {
	if (phase.kind === 'drawn') return msg('uno.prompt.drawnUnplayable');
	if (phase.kind === 'penalty' && rules.stacking !== 'off' && !phase.until) return msg('uno.prompt.nothingToStack');
	return phase.kind === 'turn' ? msg('uno.prompt.nothingFits') : undefined;
}

export function partnerPrompt({seat: own, handSizes, order}: UnoView, names: readonly string[]): Message {
	const others = [...names.entries()].filter(([seat]) => seat !== own && order.includes(seat));
	const entries = others.map(([seat, name]) => {
		const hasTwin = others.some(([other, twin]) => other !== seat && isSameName(twin, name));
		const count = itemAt(handSizes, seat);
		return hasTwin ? msg('uno.prompt.partnerBySeat', {name, count, seat}) : msg('uno.prompt.partner', {name, count});
	});
	return msg('uno.prompt.swap', {players: orList(entries)});
}
