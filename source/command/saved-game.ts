import {SaveError} from '../core/errors.js';
import type {Home} from '../home/home.js';
import {type Message, msg} from '../messages/message.js';
import {joinWarnings} from '../storage/errors.js';
import type {Archive} from '../storage/games/archive.js';
import type {ReadonlyLog} from '../table/log.js';
import type {SavedRequest} from './request.js';

interface Found {
	readonly reference: string;
	/** Says so if a newer game that is damaged was passed over. */
	readonly warning?: Message;
}

/** The game that a command means. */
function findSaved({kind, reference, from}: SavedRequest, archive: Archive): Found {
	if (reference !== undefined) return {reference};
	const wanted = kind === 'review' ? 'finished' : kind === 'resume' && from === undefined ? 'unfinished' : 'saved';
	let damaged: {readonly id: string; readonly problem: Message} | undefined;
	for (const saved of archive.newestFirst()) {
		if ('problem' in saved) {
			damaged ??= saved;
		} else if (wanted === 'saved' || wanted === (saved.outcome ? 'finished' : 'unfinished')) {
			const warning = damaged && msg('command.olderGame', {id: damaged.id});
			return {reference: saved.file, warning};
		}
	}
	const purpose = kind === 'resume' && from !== undefined ? 'playFrom' : kind;
	throw new SaveError(damaged?.problem ?? msg(`command.noGame.${purpose}`));
}

export function readSaved(
	request: SavedRequest,
	archive: Archive,
): {readonly log: ReadonlyLog; readonly reference: string; readonly notice?: Message} {
	const {reference, warning} = findSaved(request, archive);
	const {log, notice} = archive.read(reference);
	return {log, reference, notice: joinWarnings(warning, notice)};
}

export function resumeSaved(request: SavedRequest, home: Home): void {
	const {reference, warning} = findSaved(request, home.archive);
	if (request.from === undefined) home.resume(reference, warning);
	else home.playFrom({log: home.archive.read(reference).log, length: request.from});
}
