import {fail} from '../../core/errors.js';
import {checkRules, checkSeats, type Preset, type Rule, type RuleBook} from '../../core/rule-book.js';
import {msg} from '../../messages/message.js';
import {range} from '../../utils/lists.js';

export type TicTacToeRules = {readonly size: number; readonly line: number; readonly exact: boolean};

export const ticTacToeSeats = {least: 2, most: 2} as const;

const rules: readonly Rule[] = [
	{
		name: 'size',
		label: msg('ttt.rule.size'),
		values: range(3, 15),
		range: {least: 3, most: 15},
		prominent: true,
		isSetByPreset: true,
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
		isSetByPreset: true,
		show: line => msg('ttt.rule.line.shown', {line: Number(line)}),
		explain: (line, {exact}) => msg(exact ? 'ttt.rule.line.exactly' : 'ttt.rule.line.meaning', {line: Number(line)}),
	},
	{
		name: 'exact',
		label: msg('ttt.rule.exact'),
		values: [false, true],
		prominent: true,
		isExtra: true,
		explain: (exact, {line}) => msg(exact ? 'ttt.rule.exact.on' : 'ttt.rule.exact.off', {line: Number(line)}),
	},
];

export const fiveInARow: TicTacToeRules = {size: 15, line: 5, exact: false};

const presets: readonly Preset[] = [
	{
		name: 'classic',
		label: msg('ttt.preset.classic'),
		summary: msg('ttt.preset.classic.summary'),
		rules: {size: 3, line: 3, exact: false},
	},
	{name: 'five-in-a-row', label: msg('ttt.preset.five'), summary: msg('ttt.preset.five.summary'), rules: fiveInARow},
];

/** The results are known only where a longer run wins too. */
function isWonByFirstPlayer({size, line, exact}: TicTacToeRules): boolean {
	return !exact && ((line === 3 && size >= 4) || (line === 4 && size >= 6));
}

function defaultLine(size: number): number {
	if (size === 3) return 3;
	return size <= 6 ? 4 : 5;
}

export const ticTacToeRuleBook: RuleBook<TicTacToeRules> = {
	basics: () => [msg('ttt.basics')],
	rules,
	presets,

	resolve(changes, seats) {
		checkSeats(msg('ttt.title'), ticTacToeSeats, seats);
		const checked = checkRules(rules, changes);
		const size = Number(checked.size ?? 3);
		const line = Number(checked.line ?? defaultLine(size));
		if (line > size) fail(msg('ttt.rules.lineTooLong', {line, size}));
		return {size, line, exact: checked.exact === true};
	},

	summarize({size, line, exact}) {
		if (size === 3) return msg('ttt.rule.line.shown', {line});
		return msg(exact ? 'ttt.rules.summaryExact' : 'ttt.rules.summary', {size, line});
	},

	remarkOn: rules => (isWonByFirstPlayer(rules) ? msg('ttt.rules.knownWin') : undefined),
};
