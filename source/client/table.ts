import type {Language} from '../messages/languages.js';
import type {Position} from '../protocol/commands.js';
import type {PartySnapshot, TableSnapshot} from '../protocol/snapshot.js';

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

/** At one keyboard, the language that a seat's person has chosen for their turns. Alone with bots, every turn is theirs. */
export function ownLanguageOf({people, table}: PartySnapshot, seat: number | undefined): Language | undefined {
	const [only, other] = table ? seatsOf(table) : [];
	const holder = table?.seats[(other === undefined ? only : seat) ?? -1];
	return holder && people.find(({name}) => name === holder.name)?.language;
}
