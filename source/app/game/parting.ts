import {seatsOf} from '../../client/table.js';
import {seatCodeLine} from '../../client/wording.js';
import {type Message, msg, sentences} from '../../messages/message.js';
import type {Snapshot, TableSnapshot} from '../../protocol/snapshot.js';
/** What becomes of a game that is left in the middle. */
export function partingOf({venue, seatCode}: Snapshot, table: TableSnapshot): Message {
	const {saving} = table;
	if (venue === 'server') {
		return seatsOf(table).length > 0
			? sentences(msg('parting.seatHeld'), seatCodeLine(seatCode))
			: msg('parting.goesOn');
	}
	if (!saving) return msg('parting.notSaving');
	if (saving.problem) return msg('parting.losesMoves', {problem: saving.problem});
	return saving.isBegun ? msg('parting.saved') : msg('parting.noMoves');
}
