import {explainError, SaveError} from '../../core/errors.js';
import type {GameDefinition} from '../../core/game-definition.js';
import {type Message, msg} from '../../messages/message.js';
import {type Result, type Results, resultIn, resultOf} from '../../records/result.js';
import type {Work} from '../../utils/slices.js';
import {ifPossible} from '../errors.js';
import {readStored} from '../files.js';
import {isSealed} from '../seal.js';
import {MAX_MEGABYTES} from './format.js';
import {readGameInSteps} from './read-game.js';
import type {ResultsCache} from './results-cache.js';
import {parseFirstAndLastLine} from './summary.js';

export interface ReadingOptions {
	readonly cache?: ResultsCache;
	readonly onProgress?: (done: number, total: number) => void;
}

export function* readResults(
	files: readonly {readonly id: string; readonly file: string}[],
	games: readonly GameDefinition[],
	{cache, onProgress}: ReadingOptions = {},
): Work<Results> {
	const results: [string, Result][] = [];
	const problems: Message[] = [];
	for (const [index, {id, file}] of files.entries()) {
		try {
			const read = readResult(file, games);
			const result = yield* cache ? cache.getOrRead(file, read) : read;
			if (result) results.push([id, result]);
		} catch (error) {
			if (!(error instanceof SaveError)) throw error;
			problems.push(explainError(error));
		}
		onProgress?.(index + 1, files.length);
		yield;
	}
	return {results: new Map(results.sort(([, one], [, other]) => one.time - other.time)), problems};
}

function* readResult(file: string, games: readonly GameDefinition[]): Work<Result | undefined> {
	// A sealed file needs only its first and last lines read. Any other goes to the full reader, which gives exact
	// errors.
	const sealed = ifPossible(() => {
		const bytes = readStored(file, MAX_MEGABYTES);
		return isSealed(bytes) && !bytes.includes('"isByBot"') ? parseFirstAndLastLine(bytes, bytes, games) : undefined;
	});
	// If a seat changed hands or a bot moved for somebody, the moves are needed to decide who gets the result.
	if (sealed && !sealed.last.players)
		return resultOf(sealed.header.setup, sealed.last, Date.parse(sealed.last.ended ?? sealed.header.started));
	const {log, started, ended, notice} = yield* readGameInSteps(file, games);
	// The partly written line may have held the result.
	if (notice && !log.standing.outcome) throw new SaveError(msg('damage.cannotCount', {file}));
	// The file's modification time is not used, since copying the file changes it.
	return resultIn(log, Date.parse(ended ?? started));
}
