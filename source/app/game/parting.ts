import {seatCodeLine} from '../../client/wording.js';
import type {Snapshot, TableSnapshot} from '../../protocol/snapshot.js';
import {seatsOf} from './use-hot-seat.js';

/** What becomes of a game that is left in the middle. */
export function partingOf({party, seatCode}: Snapshot, table: TableSnapshot): string {
	const {saving} = table;
	if (party?.code)
		return seatsOf(table).length > 0
			? `Your seat is held. ${seatCodeLine(seatCode)}`.trim()
			: 'The game goes on without you.';
	if (!saving) return 'This game is not being saved.';
	if (saving.problem) return `Leaving loses the moves that are not saved: ${saving.problem}.`;
	return saving.isBegun ? 'Every move is saved, and Continue brings the game back.' : 'Nobody has moved yet.';
}
