import {mkdtempSync, readdirSync, realpathSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {onTestFinished} from 'vitest';

/** A folder that goes when the test ends. */
export function scratch(onFinished = onTestFinished) {
	const folder = realpathSync(mkdtempSync(join(tmpdir(), 'parlor-')));
	onFinished(() => rmSync(folder, {recursive: true, force: true, maxRetries: 3}));
	return folder;
}

export function savedFiles(home) {
	try {
		return readdirSync(join(home, 'games'))
			.filter(name => name.endsWith('.jsonl'))
			.map(name => join(home, 'games', name));
	} catch {
		return [];
	}
}
