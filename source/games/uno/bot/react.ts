import type {Level} from '../../../core/levels.js';
import type {ViewInPlay} from '../../../core/view.js';
import {best} from '../../../utils/lists.js';
import {pick, type Random} from '../../../utils/random.js';
import {isCall, type Move, moveText, parseMove} from '../model/move.js';
import type {UnoView} from '../view/view.js';
import {harmOf} from './easy.js';

/** How often a bot sees its chance. */
const alertness: Readonly<Record<Level, number>> = {easy: 0.5, casual: 0.65, normal: 0.8, tricky: 0.9, hard: 0.97};

/** One of the view's interruptions, or none. */
export function react(level: Level, view: ViewInPlay<UnoView>, random: Random): string | undefined {
	if (view.interruptions.length === 0 || random() >= alertness[level]) return undefined;
	const move = choose(level, view, view.interruptions.map(parseMove), random);
	return move && moveText(move);
}

function choose(level: Level, view: ViewInPlay<UnoView>, moves: readonly Move[], random: Random): Move | undefined {
	const call = moves.find(({kind}) => isCall(kind));
	const jumps = moves.filter(({kind}) => !isCall(kind));
	if (view.hand.length === 1 && jumps.length > 0) return jumps[0];
	// A jump would end the chance to catch, while a catch leaves the chance to jump.
	if (call) return call;
	if (level !== 'easy' && robsPartner(view)) return undefined;
	const onTurn = {...view, previous: seatBefore(view)};
	const harmless = jumps.filter(move => harmOf(move, onTurn) <= 0);
	const choices = best(harmless, move => -harmOf(move, onTurn));
	return choices.length > 0 ? pick(choices, random) : undefined;
}

/** A view's `previous` goes by the seat to move, and a jump takes the turn from that. */
function seatBefore({seat, order, previous}: UnoView): number {
	return seat === undefined ? previous : (order.at(order.indexOf(seat) - 1) ?? previous);
}

/** Whether a jump would take the turn from a partner who could go out with it. */
function robsPartner({seat, standing: {turn}, teams, handSizes}: ViewInPlay<UnoView>): boolean {
	return handSizes[turn] === 1 && teams.some(team => team.some(each => each === seat) && team.includes(turn));
}
