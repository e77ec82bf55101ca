import {createHash, type Hash} from 'node:crypto';

// A finished game's last line ends with a digest of every byte before it. If that still holds, the file is as Parlor
// wrote it, and its first and last lines can be believed without going through the moves.

const DIGITS = 16;
const endingOf = (hash: Hash): string => `,"seal":"${hash.digest('hex').slice(0, DIGITS)}"}\n`;
const ENDING_BYTES = ',"seal":""}\n'.length + DIGITS;

export function newHash(): Hash {
	return createHash('sha256');
}

/** Adds the seal to a line. `before` is the hash of the file so far, and is not changed. */
export function sealed(line: Buffer, before: Hash): Buffer {
	const open = line.subarray(0, -'}\n'.length);
	return Buffer.concat([open, Buffer.from(endingOf(before.copy().update(open)))]);
}

export function isSealed(bytes: Buffer): boolean {
	const ending = bytes.subarray(-ENDING_BYTES).toString();
	return ending.startsWith(',"seal":') && ending === endingOf(newHash().update(bytes.subarray(0, -ENDING_BYTES)));
}
