import type {Socket} from 'node:net';
import {Writable} from 'node:stream';

/**
 * Asks its writer to wait while the client lags, whether SSH's window or the socket is what has filled up. A write
 * never throws, since the writer may be half-way through cleaning up: a channel that fails loses its socket.
 */
export function pacedOutput(channel: Writable, socket: Socket): Writable {
	return new Writable({
		highWaterMark: 4096,
		writev(writes, done) {
			const chunk = Buffer.concat(writes.map(write => write.chunk));
			if (socket.destroyed || !channel.writable || chunk.length === 0) return done();
			try {
				channel.write(chunk, () => (socket.writableNeedDrain ? socket.once('drain', () => done()) : done()));
			} catch {
				socket.destroy();
				done();
			}
		},
	});
}
