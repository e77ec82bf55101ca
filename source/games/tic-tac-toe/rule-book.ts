import {IllegalArgumentException} from '../../core/errors.js';
import {checkRules, checkSeats, type Rule, type RuleBook} from '../../core/rule-book.js';
import {range} from '../../utils/lists.js';

export type TicTacToeRules = {readonly size: number; readonly line: number};

export const ticTacToeSeats = {least: 2, most: 2} as const;

const rules: readonly Rule[] = [
	{
		name: 'size',
		label: 'Board',
		values: range(3, 9),
		range: {least: 3, most: 9},
		prominent: true,
		resets: 'line',
		show: size => `${size} × ${size}`,
		explain: size => `The board has ${size} rows and ${size} columns.`,
	},
	{
		name: 'line',
		label: 'Line',
		values: range(3, 5),
		range: {least: 3, most: 5},
		prominent: true,
		show: line => `${line} in a row`,
		explain: line => `It takes ${line} in a row to win, and a longer run wins too.`,
	},
];

function defaultLine(size: number): number {
	if (size === 3) return 3;
	return size <= 6 ? 4 : 5;
}

export const ticTacToeRuleBook: RuleBook<TicTacToeRules> = {
	basics: [
		'Take turns to mark a free cell; x goes first. The first to get a line of their marks across, down or diagonally wins. A full board without a line is a draw.',
	],
	rules,
	presets: [],

	resolve(changes, seats) {
		checkSeats('Tic-tac-toe', ticTacToeSeats, seats);
		const checked = checkRules(rules, changes);
		const size = Number(checked.size ?? 3);
		const line = Number(checked.line ?? defaultLine(size));
		if (line > size) {
			const choices = size === 3 ? '3' : `3 to ${size}`;
			throw new IllegalArgumentException(`A line of ${line} doesn't fit on a board of size ${size}. Use ${choices}.`);
		}
		return {size, line};
	},

	summarize: ({size, line}) => (size === 3 ? '3 in a row' : `${size} × ${size}, ${line} in a row`),
};
