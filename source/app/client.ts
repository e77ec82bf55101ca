import {createContext, useContext} from 'react';
import type {Client, Command} from '../protocol/commands.js';
import type {PartySnapshot, Snapshot, TableSnapshot} from '../protocol/snapshot.js';
import type {PlayableGame} from '../widgets/board.js';
import {useNotices} from '../widgets/surroundings.js';

interface Connection {
	readonly games: readonly PlayableGame[];
	readonly client: Client;
	readonly snapshot: Snapshot;
}

export const ConnectionContext = createContext<Connection | undefined>(undefined);

export function useConnection(): Connection {
	const connection = useContext(ConnectionContext);
	if (!connection) throw new Error('This screen has no client.');
	return connection;
}

/** For the screens of a party, which are gone as soon as it is. */
export function useParty(): PartySnapshot {
	const {party} = useConnection().snapshot;
	if (!party) throw new Error('This screen has no party.');
	return party;
}

/** Whether the table waits for a move from one of this member's seats. A deal between rounds is none. */
export function isOwnTurn(table: TableSnapshot | undefined): boolean {
	return table?.turn !== undefined && table.interval === undefined && table.turn in table.views;
}

export function useGame(id: string): PlayableGame {
	const game = useConnection().games.find(({definition}) => definition.id === id);
	if (!game) throw new RangeError(`${id} is not in the registry.`);
	return game;
}

/** Sends a command, and returns whether it was obeyed. A refusal shows on the status line. */
export function useSend(): (command: Command) => boolean {
	const {client} = useConnection();
	const {say} = useNotices();
	return command => {
		const {refusal} = client.send(command);
		if (refusal) say(refusal);
		return refusal === undefined;
	};
}
