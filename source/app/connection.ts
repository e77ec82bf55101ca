import {createContext, useCallback, useContext, useLayoutEffect, useRef, useState} from 'react';
import type {Home} from '../home/home.js';
import type {Client} from '../protocol/client.js';
import type {Command} from '../protocol/commands.js';
import type {Answers, Query} from '../protocol/queries.js';
import type {PartySnapshot, Snapshot} from '../protocol/snapshot.js';
import {shareUnchanged} from '../utils/structural-sharing.js';
import type {PlayableGame} from '../widgets/board.js';
import {useAwaitReply} from '../widgets/keys/use-await-reply.js';
import {useNotices} from '../widgets/page/surroundings.js';

interface Connection {
	readonly games: readonly PlayableGame[];
	readonly client: Client;
	readonly snapshot: Snapshot;
}

export const ConnectionContext = createContext<Connection | undefined>(undefined);

/** At one keyboard. */
export const HomeContext = createContext<Home | undefined>(undefined);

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

export function useGame(id: string): PlayableGame {
	const game = useConnection().games.find(({definition}) => definition.id === id);
	if (!game) throw new RangeError(`${id} is not in the registry.`);
	return game;
}

/**
 * Sends a command. Further keys wait for the reply, and a refusal shows on the status line. `onDone` is called if the
 * command is obeyed and the component is still there.
 */
export function useSend(): (command: Command, onDone?: () => void) => void {
	const {client} = useConnection();
	const {say} = useNotices();
	const awaitReply = useAwaitReply();
	return (command, onDone) => {
		// The status line outlasts a menu that has closed itself meanwhile.
		const reply = client.send(command).then(({refusal}) => {
			if (refusal) say(refusal);
			return refusal;
		});
		awaitReply(reply, refusal => refusal === undefined && onDone?.());
	};
}

/**
 * The answer to a query, which is asked again when it changes or `occasion` does. Until the new answer has come, this is
 * the last one. It is `undefined` before the first, and `null` after a refusal.
 */
export function useQuery<Asked extends Query>(
	query: Asked | undefined,
	occasion?: unknown,
): Answers[Asked['type']] | null | undefined {
	const {client} = useConnection();
	const known = useRef(query);
	known.current = shareUnchanged(known.current, query);
	const asked = known.current;
	const ask = useCallback(async () => asked && ((await client.query(asked)).answer ?? null), [client, asked]);
	return useLoaded(ask, occasion);
}

/** What `load` last resolved with. It is called again when it or `occasion` changes, and keys wait for it. */
export function useLoaded<Result>(load: () => Promise<Result>, occasion?: unknown): Result | undefined {
	const awaitReply = useAwaitReply();
	const [result, setResult] = useState<Result>();
	useLayoutEffect(() => awaitReply(load(), setResult), [awaitReply, load, occasion]);
	return result;
}
