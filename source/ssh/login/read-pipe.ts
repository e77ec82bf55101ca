import {closeSync, constants, openSync, readSync} from 'node:fs';
import {ExplainedError} from '../../core/errors.js';
import {msg} from '../../messages/message.js';
import {codeOf} from '../../storage/errors.js';
import {MEGABYTE} from '../../storage/files.js';

const PIPE_WAIT_MS = 30_000;

/** Reads a pipe to its end. One that nobody writes to is empty, where an ordinary read would wait for ever. */
export function readPipe(file: string, maxMegabytes: number): Buffer {
	const descriptor = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
	try {
		const bytes = Buffer.alloc(maxMegabytes * MEGABYTE + 1);
		const deadline = performance.now() + PIPE_WAIT_MS;
		for (let length = 0; length < bytes.length; ) {
			const count = readSome(descriptor, bytes.subarray(length), deadline);
			if (count === 0) return bytes.subarray(0, length);
			length += count;
		}
		throw new ExplainedError(msg('cause.pipeTooLarge', {max: maxMegabytes}));
	} finally {
		closeSync(descriptor);
	}
}

function readSome(descriptor: number, into: Buffer, deadline: number): number {
	for (;;) {
		try {
			return readSync(descriptor, into);
		} catch (error) {
			if (codeOf(error) !== 'EAGAIN') throw error;
			if (performance.now() > deadline) throw new ExplainedError(msg('cause.pipeUnfinished'));
			Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
		}
	}
}
