import {execFileSync} from 'node:child_process';
import {existsSync, linkSync, symlinkSync, utimesSync, writeFileSync} from 'node:fs';
import {uptime} from 'node:os';
import {dirname, join} from 'node:path';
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

test.each([
	['a hard link beside it', linkSync, file => join(dirname(file), 'GAME.jsonl')],
	['a symbolic link elsewhere', symlinkSync, () => join(scratch(), 'other.jsonl')],
])('a claim holds under another name of its file: %s', (_title, link, aliasOf) => {
	const {file, claim} = claimed();
	writeFileSync(file, '');
	const alias = aliasOf(file);
	link(file, alias);
	expect(() => lock(alias)).toThrow(`delete ${claim}.`);
});

test('where the disk tells case apart, a claim leaves a file of another case alone', context => {
	const {file, claim} = claimed();
	const other = join(dirname(file), 'GAME.jsonl');
	writeFileSync(file, '');
	context.skip(existsSync(other));
	writeFileSync(other, '');
	lock(other)();
	expect(existsSync(claim)).toBe(true);
});
