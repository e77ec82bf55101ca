import {readdirSync, readFileSync, rmSync, statSync} from 'node:fs';
import {uptime} from 'node:os';
import {basename, dirname, join} from 'node:path';
import {SaveError} from '../core/errors.js';
import {codeOf, ifPossible} from './errors.js';
import {readStored, writeAfresh} from './files.js';

export class LockedError extends SaveError {}

const ATTEMPTS = 3;

/** Some systems give their uptime, or a file's time, only to a second or two. */
const BOOT_MARGIN_MS = 5000;

/**
 * Claims a file for this process, and returns the way to let it go. Each process writes a claim of its own and
 * then looks for others, so two can never both succeed. Lock libraries wait for a dead holder's lock to grow old;
 * this asks whether the holder lives.
 */
export function lock(file: string): () => void {
	const claim = `${file}.${process.pid}.lock`;
	const release = (): void => ifPossible(() => rmSync(claim, {force: true}));
	for (let attempt = 1; ; attempt++) {
		try {
			writeAfresh(claim, startOf(process.pid) ?? '');
		} catch (error) {
			release();
			expectNoRival(file);
			throw error;
		}
		try {
			expectNoRival(file);
			return release;
		} catch (error) {
			release();
			if (attempt === ATTEMPTS) throw error;
		}
		// Two that start together see each other and both step back, so each waits a different time.
		Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * 20);
	}
}

function expectNoRival(file: string): void {
	const prefix = `${basename(file)}.`;
	for (const name of ifPossible(() => readdirSync(dirname(file))) ?? []) {
		const pid = name.startsWith(prefix) ? Number(/^(\d+)\.lock$/.exec(name.slice(prefix.length))?.[1]) : 0;
		if (!pid || pid === process.pid) continue;
		const claim = join(dirname(file), name);
		if (isHeld(claim, pid)) {
			throw new LockedError(
				`${file} is open in another Parlor (process ${pid}). Quit that one first. If there is none, delete ${claim}.`,
			);
		}
		ifPossible(() => rmSync(claim));
	}
}

function isHeld(claim: string, pid: number): boolean {
	try {
		process.kill(pid, 0);
	} catch (error) {
		if (codeOf(error) !== 'EPERM') return false;
	}
	const start = startOf(pid);
	if (start === 'dead') return false;
	const claimedStart = ifPossible(() => readStored(claim, 1).toString());
	// The start is the better witness, since setting the clock forward makes a live claim look old.
	return start && claimedStart ? start === claimedStart : !isFromBeforeBoot(claim);
}

function isFromBeforeBoot(claim: string): boolean {
	return ifPossible(() => statSync(claim).mtimeMs < Date.now() - uptime() * 1000 - BOOT_MARGIN_MS) ?? false;
}

/** When a process began, where the system says: its number alone may since have gone to another. */
function startOf(pid: number): string | undefined {
	const status = ifPossible(() => readFileSync(`/proc/${pid}/stat`, 'utf8'));
	const fields = status?.slice(status.lastIndexOf(')') + 2).split(' ');
	return fields?.[0] === 'Z' ? 'dead' : fields?.[19];
}
