import {readdirSync, readFileSync, realpathSync, statSync} from 'node:fs';
import {uptime} from 'node:os';
import {dirname, join} from 'node:path';
import {SaveError} from '../core/errors.js';
import {msg} from '../messages/message.js';
import {sleepSync} from './busy-files.js';
import {codeOf, ifPossible} from './errors.js';
import {isPresent, isSameFile, makeFolderFor, readStored, removeFile, writeNewFile} from './files.js';

export class LockedError extends SaveError {}

const ATTEMPTS = 3;

/** Some systems give their uptime, or a file's time, only to a second or two. */
const BOOT_MARGIN_MS = 5000;

/**
 * Locks a file for this process, and returns the function that unlocks it. Each process writes its own lock file and
 * then looks for others, so two can never both succeed. Lock libraries wait for a dead process's lock to expire,
 * whereas this checks whether the process is alive.
 */
export function lock(path: string): () => void {
	const file = ifPossible(() => realpathSync(path)) ?? path;
	const lockFile = lockFileOf(file, process.pid);
	const release = (): void => ifPossible(() => removeFile(lockFile));
	for (let attempt = 1; ; attempt++) {
		try {
			writeNewFile(lockFile, processStartTime(process.pid) ?? '');
		} catch (error) {
			release();
			expectNoOtherLock(file);
			throw error;
		}
		try {
			expectNoOtherLock(file);
			return release;
		} catch (error) {
			release();
			if (attempt === ATTEMPTS) throw error;
		}
		// Two that start together see each other and both step back, so each waits a different time.
		sleepSync(Math.random() * 20);
	}
}

/** Holds the lock on a file, which need not exist yet, for as long as it takes to read and replace it. */
export function whileLocked(file: string, action: () => void): void {
	makeFolderFor(file);
	const unlock = lock(file);
	try {
		action();
	} finally {
		unlock();
	}
}

/** Whether another process holds the lock. It changes nothing. */
export function isLocked(file: string): boolean {
	return otherLockFiles(file).some(({lockFile, pid}) => isHeld(lockFile, pid));
}

function lockFileOf(file: string, pid: number): string {
	return `${file}.${pid}.lock`;
}

function expectNoOtherLock(file: string): void {
	for (const {lockFile, pid} of otherLockFiles(file)) {
		if (isHeld(lockFile, pid)) {
			throw new LockedError(msg('file.locked', {file, pid, lockFile}));
		}
		ifPossible(() => removeFile(lockFile));
	}
}

/** Other processes' lock files for a file, under any name that it has in its folder. */
function otherLockFiles(file: string): {lockFile: string; pid: number}[] {
	const folder = dirname(file);
	return (ifPossible(() => readdirSync(folder)) ?? []).flatMap(name => {
		const [, claimed = '', digits] = /^(.+)\.(\d+)\.lock$/s.exec(name) ?? [];
		const pid = Number(digits);
		if (!pid || pid === process.pid) return [];
		// The file system may ignore case, so first look for the lock file under this process's spelling of the name.
		if (isPresent(lockFileOf(file, pid))) return [{lockFile: lockFileOf(file, pid), pid}];
		return isSameFile(join(folder, claimed), file) ? [{lockFile: join(folder, name), pid}] : [];
	});
}

function isHeld(lockFile: string, pid: number): boolean {
	try {
		process.kill(pid, 0);
	} catch (error) {
		if (codeOf(error) !== 'EPERM') return false;
	}
	const start = processStartTime(pid);
	if (start === 'dead') return false;
	const recordedStart = ifPossible(() => readStored(lockFile, 1).toString());
	// Start times are preferred, since setting the clock forward makes a live lock look older than the boot.
	return start && recordedStart ? start === recordedStart : !isFromBeforeBoot(lockFile);
}

function isFromBeforeBoot(lockFile: string): boolean {
	return ifPossible(() => statSync(lockFile).mtimeMs < Date.now() - uptime() * 1000 - BOOT_MARGIN_MS) ?? false;
}

/**
 * When a process started, on systems that have /proc. It tells a lock's holder from a later process with the same id.
 */
function processStartTime(pid: number): string | undefined {
	const status = ifPossible(() => readFileSync(`/proc/${pid}/stat`, 'utf8'));
	const fields = status?.slice(status.lastIndexOf(')') + 2).split(' ');
	return fields?.[0] === 'Z' ? 'dead' : fields?.[19];
}
