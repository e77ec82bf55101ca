import {checkRules, checkSeats, type RuleBook} from '../../core/rule-book.js';

export const TITLE = 'Ultimate tic-tac-toe';

export const ultimateSeats = {least: 2, most: 2} as const;

export const ultimateRuleBook: RuleBook = {
	basics: [
		'Nine small boards make a large one. Three marks in a line win a small board, and three won boards in a line win the game. x goes first, anywhere.',
		'The cell that you mark sends your opponent to the small board in the same position: after a top-left cell, they must play in the top-left board.',
		'A board that is won or full is closed, and whoever is sent to one may play in any open board. A full board without a winner counts for nobody. With no move left and no line, it is a draw.',
	],
	rules: [],
	presets: [],
	resolve(changes, seats) {
		checkSeats(TITLE, ultimateSeats, seats);
		return checkRules([], changes);
	},
	summarize: () => '9 boards',
};
