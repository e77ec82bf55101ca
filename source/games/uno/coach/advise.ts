import type {Advice} from '../../../core/coach.js';
import {itemAt} from '../../../utils/lists.js';
import type {Random} from '../../../utils/random.js';
import type {Work} from '../../../utils/slices.js';
import {counted} from '../../../utils/text.js';
import {isCircling} from '../bot/circling.js';
import {availableCall, bestMove} from '../bot/heuristic.js';
import {shortlist} from '../bot/search.js';
import {situationFrom} from '../bot/situation.js';
import type {UnoView} from '../view/view.js';
import {choicesIn, rankByPlayOuts} from './ranking.js';
import {reasonFor} from './reasons.js';
import {Trial} from './trial.js';

const DEALS_PER_STAGE = 90;

export function* advise(view: UnoView, names: readonly string[], random: Random): Work<Advice> {
	const {moves, exposed = 0, previous} = view;
	if (moves.length === 1) return {move: itemAt(moves, 0), reason: 'is the only move'};
	const call = availableCall(moves);
	if (call === 'catch') return {move: call, reason: `makes ${names[exposed]} draw 2 for not calling UNO`};
	if (call) return {move: call, reason: 'avoids a catch'};
	if (moves.includes('pass') && isCircling(view, random)) {
		return {move: 'pass', reason: 'breaks the circle of drawing and playing'};
	}

	const situation = situationFrom(view);
	const choices = choicesIn(view);
	const trial = new Trial(view, situation, random);
	// The hard bot's shortlist is used here too, so that lucky deals cannot recommend a draw over an obvious play.
	const likely = shortlist(choices, situation).map(candidate => candidate.move);
	const [move = '', ...tried] =
		likely.length === 1 ? likely : yield* rankByPlayOuts(trial, likely, situation, DEALS_PER_STAGE);
	const others = [...tried, ...choices.filter(choice => !likely.includes(choice))];
	if (move === 'accept' && moves.includes('challenge')) {
		const held = `${names[previous]} has ${counted(itemAt(view.handSizes, previous), 'card')}`;
		if (bestMove(situation, ['accept', 'challenge']) === 'accept') {
			return {move, reason: 'risks no 2 more, and the +4 may well be fair'};
		}
		return {
			move: 'challenge',
			reason: `may pay: ${held}, and may hold ${situation.played.at(-2)?.getColor()?.toLowerCase()}`,
		};
	}
	const didBest = tried.slice(0, 1).every(other => trial.chanceOf(move) > trial.chanceOf(other));
	const reason =
		reasonFor(move, others, {situation, names, whose: 'your'}) ??
		(didBest ? 'did best when played out on imagined deals' : 'is about as good as any on imagined deals');
	return {move, reason};
}
