import {explainError, SaveError} from '../../core/errors.js';
import type {GameDefinition} from '../../core/game-definition.js';
import {type Message, msg} from '../../messages/message.js';
import {type Result, type Results, resultIn, resultOf} from '../../records/result.js';
import type {ReadonlyLog} from '../../table/log.js';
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
	// A sealed file's first and last lines are enough, unless a bot moved for somebody, a move was undone or a seat
	// changed hands. Any other file goes to the full reader, which also gives exact errors.
	const sealed = ifPossible(() => {
		const bytes = readStored(file, MAX_MEGABYTES);
		const needsMoves = bytes.includes('"isByBot"') || bytes.includes('"undo"');
		return isSealed(bytes) && !needsMoves ? parseFirstAndLastLine(bytes, bytes, games) : undefined;
	});
	if (sealed && !sealed.last.players)
		return resultOf(sealed.header.setup, sealed.last, Date.parse(sealed.last.ended ?? sealed.header.started));
	// The first result stands, whatever was undone afterwards. Its time is not the file's, which copying changes.
	const reached: (Result | undefined)[] = [];
	const onResult = (log: ReadonlyLog, time: string): void => {
		if (reached.length === 0) reached.push(resultIn(log, Date.parse(time)));
	};
	const {notice} = yield* readGameInSteps(file, games, {onResult});
	// The partly written line may have held the result.
	if (notice && reached.length === 0) throw new SaveError(msg('damage.cannotCount', {file}));
	return reached[0];
}
