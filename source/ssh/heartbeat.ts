import type {Socket} from 'node:net';

const MAX_MISSED = 3;

/**
 * Closes a socket that does not answer pings. It counts timer ticks and not elapsed time, so a stall of this process
 * disconnects nobody.
 */
export function closeWhenSilent(socket: Socket, beatMs: number): void {
	let missed = 0;
	const beat = setInterval(() => ++missed >= MAX_MISSED && socket.destroy(), beatMs);
	socket.on('close', () => clearInterval(beat));
	socket.on('data', () => {
		missed = 0;
		beat.refresh();
	});
}
