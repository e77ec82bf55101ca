import {SaveError} from '../core/errors.js';
import type {Home} from '../home/home.js';
import type {Archive} from '../storage/games/archive.js';
import type {ReadonlyLog} from '../table/log.js';
import type {SavedRequest} from './request.js';

interface Found {
	readonly reference: string;
	/** Says so if a newer game that is damaged was passed over. */
	readonly warning?: string;
}

/** The game that a command means. */
function findSaved({kind, reference, from}: SavedRequest, archive: Archive): Found {
	if (reference !== undefined) return {reference};
	const wanted = kind === 'review' ? 'finished' : kind === 'resume' && from === undefined ? 'unfinished' : 'saved';
	let damaged: {readonly id: string; readonly problem: string} | undefined;
	for (const saved of archive.newestFirst()) {
		if ('problem' in saved) {
			damaged ??= saved;
		} else if (wanted === 'saved' || wanted === (saved.outcome ? 'finished' : 'unfinished')) {
			const warning = damaged && `This is an older game: ${damaged.id} can't be opened, and "parlor games" says why.`;
			return {reference: saved.file, warning};
		}
	}
	throw new SaveError(damaged?.problem ?? `There is no ${wanted} game to ${kind}. Run "parlor" to start one.`);
}

export function readSaved(
	request: SavedRequest,
	archive: Archive,
): {readonly log: ReadonlyLog; readonly notice?: string} {
	const {reference, warning} = findSaved(request, archive);
	const {log, notice} = archive.read(reference);
	return {log, notice: [warning ?? [], notice ?? []].flat().join(' ') || undefined};
}

export function resumeSaved(request: SavedRequest, home: Home): void {
	const {reference, warning} = findSaved(request, home.archive);
	if (request.from === undefined) home.resume(reference, warning);
	else home.playFrom({log: home.archive.read(reference).log, length: request.from});
}
