import type {Archive} from '../storage/archive.js';
import {SaveError} from '../storage/errors.js';

/** The game that `parlor resume` or `parlor replay` means. */
export function referenceFor(kind: 'resume' | 'replay', given: string | undefined, archive: Archive): string {
	if (given !== undefined) return given;
	for (const saved of archive.newestFirst()) if (kind === 'replay' || !saved.isFinished) return saved.file;
	const problem = archive.list().damaged[0]?.problem;
	throw new SaveError(
		problem ?? `There is no ${kind === 'resume' ? 'unfinished' : 'saved'} game to ${kind}. Run "parlor" to start one.`,
	);
}
