import * as v from 'valibot';
import {markLine, seatMarks} from '../../core/cells.js';
import {fail} from '../../core/errors.js';
import type {GameDefinition} from '../../core/game-definition.js';
import {msg} from '../../messages/message.js';
import {itemAt} from '../../utils/lists.js';
import {think} from './bot/index.js';
import {ticTacToeCoach} from './coach/index.js';
import type {TicTacToeEvent} from './events.js';
import {ticTacToeLadder} from './ladder.js';
import {perform} from './move.js';
import {ticTacToeNarrator} from './narrator.js';
import {ticTacToePuzzler} from './puzzles.js';
import {type TicTacToeRules, ticTacToeRuleBook, ticTacToeSeats} from './rule-book.js';
import {TicTacToe} from './tic-tac-toe.js';
import {boardOf, standingOf, type TicTacToeView, viewOf} from './view.js';

const mark = v.picklist(seatMarks);

const eventSchema = v.variant('type', [
	v.object({type: v.literal('marked'), mark, x: v.number(), y: v.number()}),
	v.object({type: v.literal('turnPassed'), mark}),
	v.object({type: v.literal('won'), mark, cells: v.pipe(v.array(v.number()), v.nonEmpty())}),
	v.object({type: v.literal('tied')}),
]);

/** Applies one move's recorded events, with the checks that only events from a file can fail. */
function applyRecorded(board: TicTacToe, events: readonly TicTacToeEvent[]): void {
	for (const event of events) {
		if (event.type === 'marked' && event.mark !== board.getCurrentPlayer()) {
			fail(msg('ttt.damage.outOfTurn', {mark: event.mark}));
		}
		board.apply(event);
	}
	// Each move uses up a cell, which is what bounds the work that a file can ask for.
	if (!/^(marked turnPassed( won| tied)?)?$/.test(events.map(({type}) => type).join(' '))) {
		fail(msg('ttt.damage.notOneMove'));
	}
	if (!standingOf(board).outcome && !board.cells.includes(' ')) {
		fail(msg('ttt.damage.noResult'));
	}
}

export const ticTacToe: GameDefinition<TicTacToe, TicTacToeEvent, TicTacToeView, TicTacToeRules> = {
	id: 'tictactoe',
	aliases: ['ttt'],
	typedTitle: 'tic-tac-toe',
	title: msg('ttt.title'),
	summary: msg('ttt.summary'),
	seats: {...ticTacToeSeats, names: seatMarks},
	ruleBook: ticTacToeRuleBook,
	examples: ['Ann', 'Ann Bob', 'Ann bot:hard --rule size=9 --rule line=5'],
	eventSchema,
	narrator: ticTacToeNarrator,
	coach: ticTacToeCoach,
	ladder: ticTacToeLadder,
	puzzler: ticTacToePuzzler,
	create: (_names, rules) => new TicTacToe(rules),
	clone: board => board.clone(),
	start: () => [],
	perform(board, seat, move) {
		const {turn} = standingOf(board);
		if (turn !== undefined && turn !== seat) fail(msg('game.notYourTurn', {name: itemAt(seatMarks, turn)}));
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
