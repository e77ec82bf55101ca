import type {Position} from '../protocol/commands.js';
import type {TableSnapshot} from '../protocol/snapshot.js';
/** The seats that this member holds. */
export function seatsOf({views}: TableSnapshot): number[] {
	return Object.keys(views).map(Number);
}

/** Whether the table waits for a move from one of this member's seats. A deal between rounds is none. */
export function isOwnTurn(table: TableSnapshot | undefined): boolean {
	return table?.turn !== undefined && table.interval === undefined && table.turn in table.views;
}

/** What a command says of the table that its sender was looking at. */
export function positionOf({number, version}: TableSnapshot): Position {
	return {number, version};
}
