import {readdirSync, readFileSync, realpathSync, statSync} from 'node:fs';
import {uptime} from 'node:os';
import {dirname, join} from 'node:path';
import {SaveError} from '../core/errors.js';
import {msg} from '../messages/message.js';
import {codeOf, ifPossible} from './errors.js';
import {isPresent, isSameFile, readStored, removeFile, writeAfresh} from './files.js';
import {sleepSync} from './held-files.js';

export class LockedError extends SaveError {}

const ATTEMPTS = 3;

/** Some systems give their uptime, or a file's time, only to a second or two. */
const BOOT_MARGIN_MS = 5000;

/**
 * Claims a file for this process, and returns the way to let it go. Each process writes a claim of its own and
 * then looks for others, so two can never both succeed. Lock libraries wait for a dead holder's lock to grow old;
 * this asks whether the holder lives.
 */
export function lock(path: string): () => void {
	const file = ifPossible(() => realpathSync(path)) ?? path;
	const claim = claimOf(file, process.pid);
	const release = (): void => ifPossible(() => removeFile(claim));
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
		sleepSync(Math.random() * 20);
	}
}

function claimOf(file: string, pid: number): string {
	return `${file}.${pid}.lock`;
}

function expectNoRival(file: string): void {
	for (const {claim, pid} of rivalClaims(file)) {
		if (isHeld(claim, pid)) {
			throw new LockedError(msg('file.locked', {file, pid, lockFile: claim}));
		}
		ifPossible(() => removeFile(claim));
	}
}

/** The claims of other processes on a file, under any of its names in its folder. */
function rivalClaims(file: string): {claim: string; pid: number}[] {
	const folder = dirname(file);
	return (ifPossible(() => readdirSync(folder)) ?? []).flatMap(name => {
		const [, claimed = '', digits] = /^(.+)\.(\d+)\.lock$/s.exec(name) ?? [];
		const pid = Number(digits);
		if (!pid || pid === process.pid) return [];
		// Only the disk knows whether it ignores case, so it is asked for the claim as this process would spell it.
		if (isPresent(claimOf(file, pid))) return [{claim: claimOf(file, pid), pid}];
		return isSameFile(join(folder, claimed), file) ? [{claim: join(folder, name), pid}] : [];
	});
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
