import {type Message, msg} from '../../../../messages/message.js';
import {itemAt} from '../../../../utils/lists.js';
import {type BoardProps, whoseTurn} from '../../../../widgets/board.js';
import type {KeyFor} from '../../../../widgets/keys/key-names.js';
import {fitAdvice} from '../../messages/advice.js';
import {cardPiece, colorWord, suspectedSymbol} from '../../messages/pieces.js';
import {type Card, colorNameOf} from '../../model/cards.js';
import {cardOf} from '../../model/decks/card-texts.js';
import {isPlay, parseMove} from '../../model/move.js';
import {ReverseTakeFourCard} from '../../model/special-cards/reverse-take-four.js';
import {WRONG_CHALLENGE_CARDS} from '../../rules/penalties.js';
import {isDrawEmpty} from '../../rules/seating.js';
import type {UnoView} from '../../view/view.js';
import type {Choice} from './picker.js';

/** What a challenge can win and lose, while one is open. */
export function stakesOf({phase, moves}: UnoView): Message | undefined {
	if (phase.kind !== 'penalty' || !moves.includes('challenge')) return undefined;
	if (phase.until) return msg('uno.status.stakesUntil', {count: WRONG_CHALLENGE_CARDS});
	return msg('uno.status.stakes', {count: phase.count, wrong: phase.count + WRONG_CHALLENGE_CARDS});
}

/**
 * Whose turn it is and what they can do, most important first. A narrow screen drops sentences from the end.
 * `pointedAt` is the card under the cursor, which says what it does unless everybody knows that.
 */
export function statusOf(props: BoardProps<UnoView>, isRaised: boolean, pointedAt: string | undefined): Message[] {
	const {view, seats} = props;
	const {phase, turn, moves, interruptions} = view;
	if (turn === undefined) return [];
	const names = seats.map(({name}) => name);
	const whose = whoseTurn(props, turn);
	const out = names.filter((_, seat) => view.handSizes[seat] === 0 && view.order.includes(seat));
	const warning = out.length > 0 ? [msg('uno.status.aboutToWin', {names: out, count: out.length})] : [];
	const reason = out.length > 0 ? [msg('uno.status.winsOnTurn')] : [];
	const meaning = pointedAt ? meaningOf(cardOf(pointedAt), view) : [];
	if (interruptions.some(isPlay)) return [msg('uno.status.jumpIn'), whose];
	if (moves.length === 0) {
		const due = phase.kind === 'penalty' && !phase.until ? [msg('uno.status.cardsWait', {count: phase.count})] : [];
		return [
			whose,
			...(interruptions.includes('uno') ? [msg('uno.status.callLate')] : []),
			...warning,
			...meaning,
			...due,
			...reason,
		];
	}
	const canPlay = moves.some(isPlay);
	const urgent = [...warning, ...(moves.includes('uno') ? [msg('uno.status.callFirst')] : [])];
	const isPlainTurn = phase.kind === 'turn' && phase.same === undefined;
	const isCalm = urgent.length === 0 && isPlainTurn;
	const stakes = stakesOf(view);
	const what = stakes && !canPlay ? [challengeOdds(view, names), stakes] : [advice(view, canPlay)];
	return [
		whose,
		...urgent,
		...(isPlainTurn ? [...meaning, ...what] : [...what, ...meaning]),
		...reason,
		...(canPlay && isRaised && isCalm ? [msg('uno.status.raisedFit')] : []),
	];
}

/** In place of the status while a list is open. */
export function choiceStatus({moves}: Choice, {phase}: UnoView, keyFor: KeyFor): Message[] {
	const move = parseMove(itemAt(moves, 0));
	if (move.kind !== 'play') return [msg(`uno.status.${(phase.kind === 'color' && phase.reason) || 'openingWild'}`)];
	return [
		move.color ? msg('uno.status.nameColor', {card: cardPiece(move.card.face)}) : msg('uno.status.choosePartner'),
		msg('uno.status.keepCard', {key: keyFor('back')}),
	];
}

function meaningOf(card: Card, {order}: UnoView): Message[] {
	if (card instanceof ReverseTakeFourCard && order.length === 2) return [msg('uno.meaning.reverseFourAtSelf')];
	return card.cardKind.meaning ? [card.cardKind.meaning] : [];
}

function challengeOdds({played, previous}: UnoView, names: readonly string[]): Message {
	// A refill of the pile, for a catch, can have taken the card under the +4 away.
	const before = colorNameOf(cardOf(played.at(-2) ?? 'Wild'));
	const color = before ? colorWord(before) : msg('uno.status.oldColor');
	return msg('uno.status.challengeIf', {name: itemAt(names, previous), color});
}

function advice(view: UnoView, canPlay: boolean): Message {
	const {phase, moves, top} = view;
	if (phase.kind === 'drawn' && phase.card !== undefined) {
		const card = cardPiece(phase.card);
		if (!canPlay) return msg('uno.status.drewUnplayable', {card});
		return moves.includes('pass') ? msg('uno.status.drewMayPlay', {card}) : msg('uno.status.drewMustPlay', {card});
	}
	if (phase.kind === 'penalty') {
		const {count, until} = phase;
		if (until) return msg('uno.status.takeUntil', {color: colorWord(until)});
		if (!canPlay) return msg('uno.status.take', {count});
		return moves.includes('challenge')
			? msg('uno.status.takeStackOrChallenge', {count, symbol: suspectedSymbol(top)})
			: msg('uno.status.takeOrStack', {count});
	}
	if (phase.kind === 'turn' && phase.same !== undefined) return msg('uno.status.several', {number: phase.same});
	if (canPlay && top) return fitAdvice(cardOf(top));
	return isDrawEmpty(view) ? msg('uno.status.nothingToDraw') : msg('uno.status.mustDraw');
}
