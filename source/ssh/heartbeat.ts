import type {Socket} from 'node:net';

const MAX_MISSED = 3;

/** Cuts a socket that stays silent although it is pinged. It counts beats, so that our own pause cuts nobody. */
export function closeWhenSilent(socket: Socket, beatMs: number): void {
	let missed = 0;
	const beat = setInterval(() => ++missed >= MAX_MISSED && socket.destroy(), beatMs);
	socket.on('close', () => clearInterval(beat));
	socket.on('data', () => {
		missed = 0;
		beat.refresh();
	});
}
