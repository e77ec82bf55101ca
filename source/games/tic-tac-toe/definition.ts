import * as v from 'valibot';
import {markLine, seatMarks} from '../../core/cells.js';
import {IllegalArgumentException} from '../../core/errors.js';
import type {GameDefinition} from '../../core/game-definition.js';
import {think} from './bot/index.js';
import {ticTacToeCoach} from './coach/index.js';
import type {TicTacToeEvent} from './events.js';
import {perform} from './move.js';
import {ticTacToeNarrator} from './narrator.js';
import {type TicTacToeRules, ticTacToeRuleBook, ticTacToeSeats} from './rule-book.js';
import {TicTacToe} from './tic-tac-toe.js';
import {boardOf, standingOf, type TicTacToeView, viewOf} from './view.js';

const mark = v.picklist(seatMarks);

const eventSchema = v.variant(
	'type',
	[
		v.object({type: v.literal('marked'), mark, x: v.number(), y: v.number()}),
		v.object({type: v.literal('turnPassed'), mark}),
		v.object({type: v.literal('won'), mark, cells: v.pipe(v.array(v.number()), v.nonEmpty())}),
		v.object({type: v.literal('tied')}),
	],
	'Expected a tic-tac-toe event',
);

/** Applies one move's recorded events, with the checks that only events from a file can fail. */
function applyRecorded(board: TicTacToe, events: readonly TicTacToeEvent[]): void {
	for (const event of events) {
		if (event.type === 'marked' && event.mark !== board.getCurrentPlayer()) {
			throw new IllegalArgumentException(`It is not ${event.mark}'s turn.`);
		}
		board.apply(event);
	}
	// Each move uses up a cell, which is what bounds the work that a file can ask for.
	if (!/^(marked turnPassed( won| tied)?)?$/.test(events.map(({type}) => type).join(' '))) {
		throw new IllegalArgumentException('A move is one mark, the passing of the turn and at most one result.');
	}
	if (!standingOf(board).outcome && !board.cells.includes(' ')) {
		throw new IllegalArgumentException('The board is full, but the game has no result.');
	}
}

export const ticTacToe: GameDefinition<TicTacToe, TicTacToeEvent, TicTacToeView, TicTacToeRules> = {
	id: 'tictactoe',
	aliases: ['ttt'],
	title: 'Tic-tac-toe',
	summary: 'Three in a row, or up to five on a larger board.',
	seats: {...ticTacToeSeats, names: seatMarks},
	ruleBook: ticTacToeRuleBook,
	examples: ['Ann bot:hard --rule size=9 --rule line=5'],
	eventSchema,
	narrator: ticTacToeNarrator,
	coach: ticTacToeCoach,
	create: (_names, rules) => new TicTacToe(rules),
	clone: board => board.clone(),
	start: () => [],
	perform(board, seat, move) {
		const {turn} = standingOf(board);
		if (turn !== undefined && turn !== seat) throw new IllegalArgumentException(`It's ${seatMarks[turn]}'s turn.`);
		const before = board.events.length;
		perform(board, move);
		return board.events.slice(before);
	},
	apply: applyRecorded,
	standing: standingOf,
	view: viewOf,
	tell: (events, names) =>
		events.flatMap(event => {
			if (event.type !== 'marked') return [];
			const seat = seatMarks.indexOf(event.mark);
			return markLine(names, seat, `${event.x} ${event.y}`);
		}),
	think: (level, view, random, signal) => think(level, boardOf(view), random, signal),
};
