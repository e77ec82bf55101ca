import {checkRules, checkSeats, type RuleBook} from '../../core/rule-book.js';
import {msg} from '../../messages/message.js';

export const ultimateSeats = {least: 2, most: 2} as const;

export const ultimateRuleBook: RuleBook = {
	basics: () => [msg('ultimate.basics.goal'), msg('ultimate.basics.sending'), msg('ultimate.basics.closing')],
	rules: [],
	presets: [],
	resolve(changes, seats) {
		checkSeats(msg('ultimate.title'), ultimateSeats, seats);
		return checkRules([], changes);
	},
	summarize: () => msg('ultimate.rules.summary'),
};
