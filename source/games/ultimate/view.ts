import {seatMarks} from '../../core/cells.js';
import {publicPartOf, type Standing} from '../../core/standing.js';
import type {View, ViewInPlay} from '../../core/view.js';
import {range} from '../../utils/lists.js';
import {boardOf, membersOf, moveOf, placeOf, pointOf} from './places.js';
import {Ultimate} from './ultimate.js';

type Mark = (typeof seatMarks)[number];

/** A small board is won by a mark, or full without a winner, or open. */
type BoardState = Mark | 'full' | 'open';

/** Cells and boards are numbered as in `places.ts`. */
export interface UltimateView extends View {
	readonly winner: number | undefined;
	readonly cells: readonly (Mark | ' ')[];
	readonly boards: readonly BoardState[];
	/** The board that the seat to move was sent to; `undefined` if it has the choice, or the game is over. */
	readonly due: number | undefined;
	readonly lastMove: number | undefined;
}

export function standingOf({result, turn}: Ultimate): Standing {
	if (result === undefined) return {turn, others: []};
	return {outcome: result === 'draw' ? [[0, 1]] : [[result], [1 - result]]};
}

export function viewOf(game: Ultimate, seat?: number): UltimateView {
	const standing = publicPartOf(standingOf(game));
	const holder = (setOf: (seat: number) => number, bit: number): Mark | undefined =>
		seatMarks.find((_, owner) => setOf(owner) & (1 << bit));
	return {
		standing,
		winner: typeof game.result === 'number' ? game.result : undefined,
		moves: seat !== undefined && seat === standing.turn ? game.moves().map(moveOf) : [],
		interruptions: [],
		cells: range(0, 80).map(cell => holder(owner => game.marksOf(owner, boardOf(cell)), placeOf(cell)) ?? ' '),
		boards: range(0, 8).map(
			board => holder(owner => game.wonBy(owner), board) ?? (membersOf[game.open]?.includes(board) ? 'open' : 'full'),
		),
		due: standing.outcome ? undefined : game.due,
		lastMove: game.last,
	};
}

/** A game in the position that a view shows. */
export function gameOf({cells, boards, standing, due}: ViewInPlay<UltimateView>): Ultimate {
	const game = new Ultimate();
	for (const [cell, mark] of cells.entries()) {
		if (mark === ' ') continue;
		const seat = seatMarks.indexOf(mark);
		game.apply({type: 'sent', seat});
		game.apply({type: 'marked', seat, ...pointOf(cell)});
	}
	for (const [board, state] of boards.entries()) {
		if (state !== 'open')
			game.apply({type: 'boardClosed', board, seat: state === 'full' ? undefined : seatMarks.indexOf(state)});
	}
	game.apply({type: 'sent', seat: standing.turn, board: due});
	return game;
}

export function boardsThatAre(state: BoardState, {boards}: UltimateView): number[] {
	return boards.flatMap((each, board) => (each === state ? board : []));
}

/** Where the seat to move may play. */
export function playableBoards(view: UltimateView): number[] {
	if (view.standing.outcome) return [];
	return view.due === undefined ? boardsThatAre('open', view) : [view.due];
}
