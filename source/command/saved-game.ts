import type {Archive} from '../storage/archive.js';
import {SaveError} from '../storage/errors.js';
import type {SavedRequest} from './request.js';

/** Opens the game that `parlor resume` or `parlor replay` means, and says so if that passes over a damaged one. */
export function openSaved<Opened extends {readonly notice: string | undefined}>(
	{kind, reference}: SavedRequest,
	archive: Archive,
	open: (reference: string) => Opened,
): Opened {
	if (reference !== undefined) return open(reference);
	let damaged: {readonly id: string; readonly problem: string} | undefined;
	for (const saved of archive.newestFirst()) {
		if ('problem' in saved) {
			damaged ??= saved;
		} else if (kind === 'replay' || !saved.isFinished) {
			const opened = open(saved.file);
			if (!damaged) return opened;
			const warning = `This is an older game: ${damaged.id} can't be opened, and "parlor games" says why.`;
			return {...opened, notice: [warning, opened.notice ?? []].flat().join(' ')};
		}
	}
	throw new SaveError(
		damaged?.problem ??
			`There is no ${kind === 'resume' ? 'unfinished' : 'saved'} game to ${kind}. Run "parlor" to start one.`,
	);
}
