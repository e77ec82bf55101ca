import {execFileSync} from 'node:child_process';
import {existsSync, utimesSync, writeFileSync} from 'node:fs';
import {uptime} from 'node:os';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {lock} from '../../source/storage/lock.js';
import {scratch} from '../support/folders.js';

/** Without /proc, as on macOS and Windows, a claim is empty: it cannot say when its process began. */
function claimed(make = claim => writeFileSync(claim, '')) {
	const file = join(scratch(), 'game.jsonl');
	const claim = `${file}.${process.ppid}.lock`;
	make(claim);
	return {file, claim};
}

test("a living process's claim holds, and the refusal names its file", () => {
	const {file, claim} = claimed();
	expect(() => lock(file)).toThrow(
		`(process ${process.ppid}). Quit that one first. If there is none, delete ${claim}.`,
	);
});

test('a claim from before the last boot does not count, whoever has its number now', () => {
	const {file, claim} = claimed();
	const beforeBoot = Date.now() / 1000 - uptime() - 60;
	utimesSync(claim, beforeBoot, beforeBoot);
	lock(file)();
	expect(existsSync(claim)).toBe(false);
});

test("a pipe in a claim's place is not waited for", () => {
	const {file} = claimed(claim => execFileSync('mkfifo', [claim]));
	execFileSync('mkfifo', [`${file}.${process.pid}.lock`]);
	expect(() => lock(file)).toThrow('open in another Parlor');
});
