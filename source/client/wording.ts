import type {GameDefinition} from '../core/game-definition.js';
import type {BotLevel} from '../core/levels.js';
import {type Rules, showValue, valueIn} from '../core/rule-book.js';
import {showCountdown, showDuration} from '../messages/durations.js';
import {commaList, type Message, msg} from '../messages/message.js';
import type {Listing, Presence} from '../protocol/snapshot.js';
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
export function botKind(level: BotLevel): Message {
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
	const beside = ruleBook.presets.length > 0 ? ruleBook.rules.filter(({prominent}) => prominent) : [];
	return commaList([title, ruleBook.summarize(rules), ...beside.map(rule => showValue(rule, valueIn(rules, rule)))]);
}
