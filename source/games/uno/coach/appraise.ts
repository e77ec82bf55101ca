import type {Appraisal} from '../../../core/coach.js';
import {type Message, msg} from '../../../messages/message.js';
import {itemAt} from '../../../utils/lists.js';
import type {Random} from '../../../utils/random.js';
import type {Work} from '../../../utils/slices.js';
import {bestMove} from '../bot/heuristic.js';
import {situationFrom} from '../bot/situation.js';
import {WildCard} from '../model/cards.js';
import {isCall, type Move, moveText, parseMove} from '../model/move.js';
import {isForPlaces} from '../rules/mode.js';
import {moveMessage} from '../text/move-message.js';
import type {UnoView} from '../view/view.js';
import {choicesAmong, rankByPlayOuts} from './ranking.js';
import {reasonFor} from './reasons.js';
import {Trial} from './trial.js';

const DEALS_PER_STAGE = 40;
/** For a move that is compared with no other. */
const DEALS = 120;

const DEALS_PER_LOOK = 120;
const MAX_LOOKS = 4;
/** Luck exceeds this in one look of 2,000, so at most one round in 20 (25 moves, four looks each) gets a false mistake. */
const STANDARD_ERRORS = 3.3;
/** A smaller loss is not reported even if it is significant, since the play-outs' imperfect play could cause it. */
const MIN_LOSS = 0.025;

export function* appraise(view: UnoView, text: string, names: readonly string[], random: Random): Work<Appraisal> {
	const moves = view.moves.map(parseMove);
	const move = itemAt(moves, view.moves.indexOf(text));
	if (move.kind === 'deal') return {chance: evenChance(view)};
	const situation = situationFrom(view);
	const choices = choicesAmong(moves);
	const rivals = choices.filter(other => other !== move);
	const trial = new Trial(view, situation, random);
	if (isCall(move.kind) || move.kind === 'challenge' || rivals.length === 0) {
		// Imagined deals take the call as made, so it is worth what the move after it is.
		const played = move.kind === 'uno' ? bestMove(situation, choices) : move;
		yield* trial.run([played], DEALS);
		return {chance: trial.chanceOf(played)};
	}

	const better = itemAt(yield* rankByPlayOuts(trial, rivals, situation, DEALS_PER_STAGE, [move]), 0);
	if (trial.gap(better, move).mean < MIN_LOSS / 2) return {chance: trial.chanceOf(move)};

	// The best of several moves was partly lucky on those deals, so the comparison is repeated on fresh ones.
	const retrial = new Trial(view, situation, random);
	for (let look = 0; look < MAX_LOOKS; look++) {
		yield* retrial.run([move, better], DEALS_PER_LOOK);
		const {mean, error} = retrial.gap(better, move);
		if (mean + error < MIN_LOSS) break;
		if (mean < Math.max(MIN_LOSS, STANDARD_ERRORS * error)) continue;
		const reason =
			reasonFor(better, [move], {situation, names, isTip: false}) ??
			msg('uno.reason.didBetter', {move: moveMessage(better, names)});
		return {
			chance: retrial.chanceOf(move),
			mistake: {
				verdict: verdictOn(move, better),
				better: {move: moveText(better), reason},
				chance: retrial.chanceOf(better),
			},
		};
	}
	return {chance: retrial.chanceOf(move)};
}

/** As a play-out counts it: a win, or for places the share of the others who finished behind. */
export function resultOf({seat, rules, places}: UnoView): number {
	const place = places.findIndex(group => group.some(each => each === seat));
	if (place <= 0 || !isForPlaces(rules)) return Number(place === 0);
	return places.slice(place + 1).flat().length / (places.flat().length - 1);
}

/** Before the cards are dealt. */
function evenChance({rules, teams, order}: UnoView): number {
	return isForPlaces(rules) ? 0.5 : 1 / (teams.length || order.length);
}

function verdictOn(move: Move, better: Move): Message {
	if (move.kind === 'color') return msg('uno.verdict.weakerColor');
	if (move.kind === 'accept') return msg('uno.verdict.accepted');
	if (move.kind !== 'play') return move.kind === 'draw' ? msg('uno.verdict.drew') : msg('uno.verdict.passed');
	if (better.kind !== 'play') return msg('uno.verdict.shouldHaveKept');
	if (better.card.face === move.card.face)
		return move.color ? msg('uno.verdict.weakerColor') : msg('uno.verdict.weakerSwap');
	return move.card instanceof WildCard && !(better.card instanceof WildCard)
		? msg('uno.verdict.wildTooSoon')
		: msg('uno.verdict.weakerCard');
}
