import {connect, createServer} from 'node:net';
import {onTestFinished} from 'vitest';

/** A way to a server on loopback on which everything takes so many milliseconds, in each direction. */
export async function delayingRelay({port}, delay) {
	const sockets = new Set();
	const relay = createServer({noDelay: true}, near => {
		const far = connect({port, host: '127.0.0.1', noDelay: true});
		for (const [from, to] of [
			[near, far],
			[far, near],
		]) {
			sockets.add(from);
			from.on('data', bytes => setTimeout(() => to.write(bytes), delay));
			from.on('close', () => setTimeout(() => to.destroy(), delay)).on('error', () => {});
		}
	});
	await new Promise(resolve => relay.listen(0, '127.0.0.1', resolve));
	onTestFinished(() => {
		relay.close();
		for (const socket of sockets) socket.destroy();
	});
	return {port: relay.address().port};
}
