// The thread that searches. It is built into a file of its own, without the games' boards.
import {constants, setPriority} from 'node:os';
import {parentPort} from 'node:worker_threads';
import {games} from '../games/index.js';
import {type JobRequest, type Reply, solve} from './job.js';

const definitions = games.map(({definition}) => definition);
const running = new Map<number, AbortController>();

function reply(message: Reply): void {
	if (running.delete(message.id)) parentPort?.postMessage(message);
}

parentPort?.on('message', ({id, job}: JobRequest) => {
	running.get(id)?.abort();
	running.delete(id);
	if (!job) return;
	const stop = new AbortController();
	running.set(id, stop);
	solve(job, definitions, stop.signal).then(
		answer => reply({id, answer}),
		(error: unknown) => reply({id, error}),
	);
});

try {
	// A lower priority keeps keys responsive on a busy machine. Only Linux applies it to this thread alone.
	if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
} catch {
	// The priority is already lower, and may not be raised.
}
