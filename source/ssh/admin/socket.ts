import {once} from 'node:events';
import {chmodSync, lstatSync, mkdirSync, realpathSync, rmdirSync} from 'node:fs';
import {connect, createServer, type Socket} from 'node:net';
import {tmpdir} from 'node:os';
import {dirname, join} from 'node:path';
import {createInterface} from 'node:readline';
import {json} from 'node:stream/consumers';
import {ExplainedError, explainError} from '../../core/errors.js';
import {msg} from '../../messages/message.js';
import type {Admin, AdminCommand, Overview} from '../../protocol/admin.js';
import type {Reply} from '../../protocol/client.js';
import {causeOf, codeOf, ifPossible} from '../../storage/errors.js';
import {OWNER_ONLY, removeFile} from '../../storage/files.js';
import {parseJson} from '../../storage/json.js';
import {digestOf} from '../../utils/secrets.js';

// Both ends of the way from `parlor admin` to a server: one line of JSON there, and one reply back.

type Request = AdminCommand | {readonly type: 'overview'};

/** The shortest limit among the systems, which cut a longer path off without a word. */
const MAX_PATH_BYTES = 100;
const TIMEOUT_MS = 20_000;

const isWindows = process.platform === 'win32';

/** No server answers for that home. */
export class NotRunningError extends ExplainedError {}

function socketOf(home: string): string {
	const inHome = join(home, 'admin', 'socket');
	if (!isWindows && Buffer.byteLength(inHome) <= MAX_PATH_BYTES) return inHome;
	const name = `parlor-${digestOf(ifPossible(() => realpathSync.native(home)) ?? home).slice(0, 16)}`;
	return isWindows ? `\\\\.\\pipe\\${name}` : join(tmpdir(), name, 'socket');
}

/** Some systems ignore a socket's own permissions, so its folder has them. Windows lets only a pipe's owner write to it. */
function makePrivateFolder(folder: string): void {
	mkdirSync(folder, {recursive: true, mode: 0o700});
	const status = lstatSync(folder);
	if (!status.isDirectory() || status.uid !== process.getuid?.()) throw new ExplainedError(msg('cause.notOwnFolder'));
	chmodSync(folder, 0o700);
}

/** The caller must hold the home's lock, since any old socket is removed. Resolves to the way to stop listening. */
export async function listenForAdmin(home: string, admin: Admin): Promise<() => void> {
	const path = socketOf(home);
	const server = createServer(socket => void answer(socket, admin));
	try {
		if (!isWindows) {
			makePrivateFolder(dirname(path));
			removeFile(path);
		}
		await once(server.listen(path), 'listening');
		if (!isWindows) chmodSync(path, OWNER_ONLY);
	} catch (error) {
		server.close();
		throw new ExplainedError(msg('admin.cannotListen', {file: path, cause: causeOf(error)}));
	}
	// A connection that is open stays so, since it may be waiting to hear that the server has stopped.
	return () => {
		server.close();
		if (!isWindows) ifPossible(() => rmdirSync(dirname(path)));
	};
}

async function answer(socket: Socket, admin: Admin): Promise<void> {
	socket.on('error', () => socket.destroy()).setTimeout(TIMEOUT_MS, () => socket.destroy());
	let reply: Reply<unknown>;
	try {
		const [line] = await once(createInterface({input: socket}), 'line');
		const request = parseJson(line) as Request;
		reply = request?.type === 'overview' ? {answer: await admin.overview()} : await admin.send(request);
	} catch (error) {
		reply = {refusal: explainError(error)};
	}
	socket.end(JSON.stringify(reply));
}

/** The server of a home, from another process. Asking rejects with the reason if it cannot be reached. */
export function adminAt(home: string): Admin {
	async function ask<Answer>(request: Request): Promise<Reply<Answer>> {
		const socket = connect(socketOf(home));
		socket.setTimeout(TIMEOUT_MS, () => socket.destroy(new ExplainedError(msg('cause.noAnswer'))));
		socket.write(`${JSON.stringify(request)}\n`);
		try {
			return (await json(socket)) as Reply<Answer>;
		} catch (error) {
			const isAbsent = ['ENOENT', 'ENOTDIR', 'ECONNREFUSED'].includes(codeOf(error) ?? '');
			if (isAbsent) throw new NotRunningError(msg('admin.notRunning', {home}));
			throw new ExplainedError(msg('admin.cannotReach', {home, cause: causeOf(error)}));
		}
	}

	return {
		send: ask,
		async overview() {
			const reply = await ask<Overview>({type: 'overview'});
			if (reply.refusal) throw new ExplainedError(reply.refusal);
			return reply.answer;
		},
	};
}
