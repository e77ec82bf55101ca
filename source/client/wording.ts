import {type GameDefinition, gameCalled} from '../core/game-definition.js';
import type {Level} from '../core/levels.js';
import {isChosenApart, type Rules, showValue, valueIn} from '../core/rule-book.js';
import {commaList, type Message, msg, sentences} from '../messages/message.js';
import {showCountdown, showDuration} from '../messages/times.js';
import type {Listing, Presence} from '../protocol/snapshot.js';
import type {Training} from '../puzzles/trainer.js';
import type {Climb} from '../records/climb.js';
import {expectedScore, isUncertain} from '../records/rating.js';
import {ladderTitle, opponents} from '../table/ladder.js';

/** For a guest. Somebody with a key is known by it. */
export function seatCodeLine(seatCode: string | undefined): Message | undefined {
	return seatCode ? msg('client.seatCode', {code: seatCode}) : undefined;
}

/** `in the lobby`. */
export function whereaboutsOf({isAtTable, hasLeft, code}: Presence): Message {
	if (hasLeft) return msg('client.where.gone');
	if (!isAtTable) return msg('client.where.lobby');
	return code ? msg('client.where.table', {code}) : msg('client.where.private');
}

/** `seats free`, `your seat`. */
export function listingState({state, isOwn, isYourTurn}: Listing): Message {
	if (isYourTurn) return msg('client.listing.yourTurn');
	return isOwn ? msg('client.listing.own') : msg(`client.listing.${state}`);
}

/** `hard bot`. */
export function botKind(level: Level): Message {
	return msg(`client.bot.${level}`);
}

export function showClock(seconds: number): Message {
	return seconds === 0 ? msg('common.off') : showDuration(seconds);
}

/** `5 hours left`, for a deadline in a snapshot. */
export function timeLeftUntil(deadline: number): Message {
	return msg('game.corner.timeLeft', {time: showCountdown(Math.max(0, deadline - performance.now()) / 1000)});
}

/** `UNO, party + jump-in, one round`. */
export function describePlan({title, ruleBook}: GameDefinition, rules: Rules): Message {
	const beside = ruleBook.rules.filter(rule => isChosenApart(rule) && !rule.isExtra);
	return commaList([title, ruleBook.summarize(rules), ...beside.map(rule => showValue(rule, valueIn(rules, rule)))]);
}

/** Who stands on a rung, what is played there, and the odds once they are known. */
export function describeRung({game, rating}: Climb, level: Level): Message {
	const {ladder} = game;
	const tenths = Math.round(10 * expectedScore(rating.value, ladder.ratingOf(level, ladder.rules)));
	return sentences(
		msg('ladder.opponent', {name: opponents[level].name, manner: ladder.describe(level)}),
		game.ruleBook.rules.length > 0 && msg('ladder.rules', {plan: describePlan(game, ladder.rules)}),
		!isUncertain(rating) && msg('ladder.odds', {tenths}),
	);
}

/** `Five-in-a-row, win in 3`. */
export function describeDaily({daily}: Training, games: readonly GameDefinition[]): Message {
	return commaList([ladderTitle(gameCalled(daily.game, games)), daily.name]);
}
