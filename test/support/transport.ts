import {EventEmitter} from 'node:events';
import {setImmediate as nextTurn} from 'node:timers/promises';
import {onTestFinished} from 'vitest';
import {connectOverPort, serveOverPort} from '../../source/client/port.js';

/** How many turns of the event loop a message is on its way. */
const DELAY = 2;

/**
 * The same client as from another thread: everything passes through `structuredClone`, and arrives late.
 * `settle` waits until nothing is on its way, and says whether anything has arrived since the last time. `catchUp` hurries the latest snapshot over, for a test that has just moved
 * behind the client's back.
 */
export function distant(client) {
	const [near, far] = [new EventEmitter(), new EventEmitter()];
	const underWay = [];
	let hasNews = false;
	const deliver = () => {
		hasNews ||= underWay.length > 0;
		underWay.shift()?.();
	};
	const postingTo = end => message => {
		const copy = structuredClone(message);
		underWay.push(() => end.emit('message', copy));
		const wait = turns => (turns === 0 ? deliver() : setImmediate(wait, turns - 1));
		wait(DELAY);
	};
	const served = serveOverPort(client, Object.assign(near, {postMessage: postingTo(far)}));
	const remote = connectOverPort(Object.assign(far, {postMessage: postingTo(near)}), structuredClone(served.first));
	onTestFinished(() => void near.emit('close'));
	return Object.assign(remote, {
		async settle() {
			do await nextTurn();
			while (underWay.length > 0);
			const hadNews = hasNews;
			hasNews = false;
			return hadNews;
		},
		catchUp() {
			while (underWay.length > 0) deliver();
			// Patches build on each other, so the hurried one is the transport's own next one.
			served.flush();
			while (underWay.length > 0) deliver();
		},
	});
}
