import {type Message, msg} from '../../../messages/message.js';
import {itemAt} from '../../../utils/lists.js';
import type {RuleContext} from '../model/rule-context.js';
import type {UnoRules} from '../model/rules.js';
import {firstSeat, seatsTaken, unoSeats} from '../model/seats.js';
import {isRoundOver, noSuchSeat, type Phase} from '../model/state.js';
import {handSizeFor} from './dealing.js';
import {endExposure} from './house/uno-call.js';
import {isInTeams} from './mode.js';
import {checkForLastIn, checkForLastLeft} from './scoring.js';
import {endTurn} from './turns.js';

/** The part of a spectator's view that says who may come and go. */
interface Seating {
	readonly rules: UnoRules;
	readonly phase: Pick<Phase, 'kind'>;
	readonly handSizes: readonly number[];
	readonly gone: readonly number[];
	readonly pileSize: number;
	readonly refillSize: number;
}

/** Whether a draw would give nothing: the pile is empty, and no card can refill it. */
export function isDrawEmpty({pileSize, refillSize}: Pick<Seating, 'pileSize' | 'refillSize'>): boolean {
	return pileSize === 0 && refillSize === 0;
}

export function whyNotJoin(table: Seating): Message | undefined {
	const {rules, phase, handSizes} = table;
	if (phase.kind === 'gameOver') return msg('game.isOver');
	if (isInTeams(rules)) return msg('uno.refusal.joinTeams');
	if (handSizes.length >= unoSeats.most) return msg('uno.refusal.tableFull', {count: unoSeats.most});
	// An empty hand would win without a card played.
	return phase.kind !== 'roundOver' && isDrawEmpty(table) ? msg('uno.refusal.nothingToDeal') : undefined;
}

export function whyNotLeave({rules, phase, handSizes, gone}: Seating, seat: number): Message | undefined {
	if (typeof seat !== 'number' || handSizes[seat] === undefined) {
		return noSuchSeat(seat, handSizes.length);
	}
	if (phase.kind === 'gameOver') return msg('game.isOver');
	if (isInTeams(rules)) return msg('uno.refusal.leaveTeams');
	return gone.includes(seat) ? msg('uno.refusal.leftAlready') : undefined;
}

/** Returns the new seat. Between rounds it gets its cards with the next deal. */
export function join(context: RuleContext, name: string): number {
	const {state, game} = context;
	const seat = state.players.length;
	const score = Math.min(...seatsTaken(state).map(other => itemAt(state.scores, other)));
	context.emit({type: 'joined', seat, name, score});
	if (isRoundOver(state)) {
		passDeal(context);
		return seat;
	}
	for (let dealt = 0; dealt < handSizeFor(context, seat, state.rules.handSize); dealt++) {
		const card = game.nextCard();
		if (!card) break;
		context.emit({type: 'dealt', seat, card: card.face});
	}
	return seat;
}

export function leave(context: RuleContext, seat: number): void {
	const {state} = context;
	context.emit({type: 'left', seat});
	const staying = seatsTaken(state);
	if (staying.length === 1) context.emit({type: 'walkover', seat: itemAt(staying, 0)});
	else if (isRoundOver(state)) passDeal(context);
	else playOnWithout(context, seat);
}

function playOnWithout(context: RuleContext, seat: number): void {
	const {state} = context;
	checkForLastIn(context);
	checkForLastLeft(context);
	if (isRoundOver(state) || state.actualPlayer !== seat) return;
	endTurn(context);
	// Whoever moves again at once cannot be caught.
	if (state.exposed === state.actualPlayer) endExposure(context);
}

/** Between rounds, a change of seats can change who is first in the next. */
function passDeal(context: RuleContext): void {
	const seat = firstSeat(context.state, context.state.opener);
	if (seat !== context.state.actualPlayer) context.emit({type: 'turnPassed', seat});
}
