import type {Advice} from '../../../core/coach.js';
import {type Message, msg} from '../../../messages/message.js';
import {itemAt} from '../../../utils/lists.js';
import type {Random} from '../../../utils/random.js';
import type {Work} from '../../../utils/slices.js';
import {isCircling} from '../bot/circling.js';
import {availableCall, bestMove} from '../bot/heuristic.js';
import {shortlist} from '../bot/search.js';
import {situationFrom} from '../bot/situation.js';
import {colorWord, suspectedSymbol} from '../messages/pieces.js';
import {colorNameOf} from '../model/cards.js';
import {type Move, moveText, parseMove} from '../model/move.js';
import {moveMessage} from '../text/move-message.js';
import type {UnoView} from '../view/view.js';
import {choicesAmong, rankByPlayOuts} from './ranking.js';
import {reasonFor} from './reasons.js';
import {Trial} from './trial.js';

const DEALS_PER_STAGE = 90;

export function* advise(view: UnoView, names: readonly string[], random: Random): Work<Advice> {
	const {exposed, previous} = view;
	const moves = view.moves.map(parseMove);
	const advice = (move: Move, reason: (move: Message) => Message): Advice => ({
		move: moveText(move),
		reason: reason(moveMessage(move, names)),
	});
	if (moves.length === 1) return advice(itemAt(moves, 0), move => msg('uno.reason.only', {move}));
	const call = availableCall(moves);
	if (call?.kind === 'catch' && exposed !== undefined)
		return advice(call, move => msg('uno.reason.catch', {move, name: itemAt(names, exposed)}));
	if (call) return advice(call, move => msg('uno.reason.call', {move}));
	if (view.moves.includes('pass') && isCircling(view, random))
		return advice({kind: 'pass'}, move => msg('uno.reason.circling', {move}));

	const situation = situationFrom(view);
	const choices = choicesAmong(moves);
	const trial = new Trial(view, situation, random);
	// The hard bot's shortlist is used here too, so that lucky deals cannot recommend a draw over an obvious play.
	const likely = shortlist(choices, situation).map(candidate => candidate.move);
	const ranking = likely.length === 1 ? likely : yield* rankByPlayOuts(trial, likely, situation, DEALS_PER_STAGE);
	const [chosen, tried] = [itemAt(ranking, 0), ranking.slice(1)];
	const others = [...tried, ...choices.filter(choice => !likely.includes(choice))];

	if (chosen.kind === 'accept' && view.moves.includes('challenge')) {
		const [challenge, under] = [{kind: 'challenge'} as const, situation.played.at(-2)];
		const color = under && colorNameOf(under);
		if (!color || bestMove(situation, [chosen, challenge]) === chosen)
			return advice(chosen, move => msg('uno.reason.accept', {move, symbol: suspectedSymbol(view.top)}));
		const suspect = {name: itemAt(names, previous), count: itemAt(view.handSizes, previous), color: colorWord(color)};
		return advice(challenge, move => msg('uno.reason.challenge', {move, ...suspect}));
	}
	const reason = reasonFor(chosen, others, {situation, names, isTip: true});
	if (reason) return {move: moveText(chosen), reason};
	const didBest = tried.slice(0, 1).every(other => trial.chanceOf(chosen) > trial.chanceOf(other));
	return advice(chosen, move => (didBest ? msg('uno.reason.didBest', {move}) : msg('uno.reason.asGood', {move})));
}
