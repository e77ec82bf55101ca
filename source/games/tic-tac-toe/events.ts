export type Mark = 'x' | 'o';
export type Cell = Mark | ' ';

/** @internal Outcomes. Saved games consist of these, so a name or a meaning never changes: add a new event instead. */
export type TicTacToeEvent =
	| {readonly type: 'marked'; readonly mark: Mark; readonly x: number; readonly y: number}
	| {readonly type: 'turnPassed'; readonly mark: Mark}
	/** `cells` are the indexes of the winning line. */
	| {readonly type: 'won'; readonly mark: Mark; readonly cells: readonly number[]}
	| {readonly type: 'tied'};

/** @internal */
export function opponentOf(mark: Mark): Mark {
	return mark === 'x' ? 'o' : 'x';
}
