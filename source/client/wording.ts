import type {GameDefinition} from '../core/game-definition.js';
import type {BotLevel} from '../core/levels.js';
import {type Rules, showValue, valueIn} from '../core/rule-book.js';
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
export function listingState({state, isOwn}: Listing): Message {
	return isOwn ? msg('client.listing.own') : msg(`client.listing.${state}`);
}

/** `hard bot`. */
export function botKind(level: BotLevel): Message {
	return msg(`client.bot.${level}`);
}

export function showClock(seconds: number): Message {
	return seconds === 0 ? msg('common.off') : msg('client.seconds', {seconds});
}

/** `UNO, party + jump-in, one round`. */
export function describePlan({title, ruleBook}: GameDefinition, rules: Rules): Message {
	const beside = ruleBook.presets.length > 0 ? ruleBook.rules.filter(({prominent}) => prominent) : [];
	return commaList([title, ruleBook.summarize(rules), ...beside.map(rule => showValue(rule, valueIn(rules, rule)))]);
}
