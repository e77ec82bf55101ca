import {fail} from '../../core/errors.js';
import {checkRules, checkSeats, type Rule, type RuleBook} from '../../core/rule-book.js';
import {msg} from '../../messages/message.js';
import {range} from '../../utils/lists.js';

export type TicTacToeRules = {readonly size: number; readonly line: number};

export const ticTacToeSeats = {least: 2, most: 2} as const;

const rules: readonly Rule[] = [
	{
		name: 'size',
		label: msg('ttt.rule.size'),
		values: range(3, 9),
		range: {least: 3, most: 9},
		prominent: true,
		resets: 'line',
		show: size => msg('ttt.rule.size.shown', {size: Number(size)}),
		explain: size => msg('ttt.rule.size.meaning', {size: Number(size)}),
	},
	{
		name: 'line',
		label: msg('ttt.rule.line'),
		values: range(3, 5),
		range: {least: 3, most: 5},
		prominent: true,
		show: line => msg('ttt.rule.line.shown', {line: Number(line)}),
		explain: line => msg('ttt.rule.line.meaning', {line: Number(line)}),
	},
];

function defaultLine(size: number): number {
	if (size === 3) return 3;
	return size <= 6 ? 4 : 5;
}

export const ticTacToeRuleBook: RuleBook<TicTacToeRules> = {
	basics: () => [msg('ttt.basics')],
	rules,
	presets: [],

	resolve(changes, seats) {
		checkSeats(msg('ttt.title'), ticTacToeSeats, seats);
		const checked = checkRules(rules, changes);
		const size = Number(checked.size ?? 3);
		const line = Number(checked.line ?? defaultLine(size));
		if (line > size) fail(msg('ttt.rules.lineTooLong', {line, size}));
		return {size, line};
	},

	summarize: ({size, line}) =>
		size === 3 ? msg('ttt.rule.line.shown', {line}) : msg('ttt.rules.summary', {size, line}),
};
