import type {MessagePort} from 'node:worker_threads';
import {msg} from '../messages/message.js';
import type {Client, Reply} from '../protocol/client.js';
import type {Command} from '../protocol/commands.js';
import type {Query} from '../protocol/queries.js';
import type {Snapshot} from '../protocol/snapshot.js';
import {type Patch, patchBetween, patched} from '../utils/patch.js';
import {Publisher} from '../utils/publisher.js';

/** One end of a `MessageChannel`, or anything that carries plain data as one does: whole, and in order. */
type Port = Pick<MessagePort, 'postMessage' | 'on'>;

type Request = {readonly id: number} & ({readonly command: Command} | {readonly query: Query});

type Response =
	| {readonly patch: Patch}
	| {readonly id: number; readonly reply: Reply<unknown>}
	| {readonly id: number; readonly error: unknown};

interface Served {
	/** The snapshot for the far end to begin with. */
	readonly first: Snapshot;
	/** Sends what has changed now, without waiting for the end of the task. */
	flush(): void;
}

/** Lets the far end of a port use a client, until the port closes. */
export function serveOverPort(client: Client, port: Port): Served {
	const respond = (response: Response): void => port.postMessage(response);
	let sent = client.snapshot();
	const sendSnapshot = (): void => {
		const snapshot = client.snapshot();
		if (snapshot !== sent) respond({patch: patchBetween(sent, snapshot)});
		sent = snapshot;
	};
	// Not at once: a command can publish several times, and only what it comes to is worth sending.
	port.on(
		'close',
		client.subscribe(() => queueMicrotask(sendSnapshot)),
	);
	port.on('message', async ({id, ...request}: Request) => {
		try {
			const reply = await ('command' in request ? client.send(request.command) : client.query(request.query));
			sendSnapshot();
			respond({id, reply});
		} catch (error) {
			respond({id, error});
		}
	});
	return {first: sent, flush: sendSnapshot};
}

/** The client that `serveOverPort` serves at the far end. */
export function connectOverPort(port: Port, first: Snapshot): Client {
	const changes = new Publisher();
	const waiting = new Map<number, {resolve(reply: Reply<unknown>): void; reject(error: unknown): void}>();
	let latest = first;
	let requests = 0;
	let isClosed = false;
	const disconnected = {refusal: msg('client.disconnected')};

	const request = <Answer>(body: {command: Command} | {query: Query}): Promise<Reply<Answer>> =>
		new Promise((resolve, reject) => {
			if (isClosed) return resolve(disconnected);
			waiting.set(++requests, {resolve: reply => resolve(reply as Reply<Answer>), reject});
			port.postMessage({id: requests, ...body} satisfies Request);
		});

	port.on('close', () => {
		isClosed = true;
		for (const {resolve} of waiting.values()) resolve(disconnected);
		waiting.clear();
	});
	port.on('message', (response: Response) => {
		if ('patch' in response) {
			latest = patched(latest, response.patch) as Snapshot;
			changes.publish();
			return;
		}
		if ('reply' in response) waiting.get(response.id)?.resolve(response.reply);
		else waiting.get(response.id)?.reject(response.error);
		waiting.delete(response.id);
	});
	return {
		snapshot: () => latest,
		subscribe: changes.subscribe,
		send: command => request({command}),
		query: query => request({query}),
	};
}
