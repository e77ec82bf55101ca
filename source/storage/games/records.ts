import {nameKey} from '../../core/names.js';
import type {Message} from '../../messages/message.js';
import {identifyVisitor} from '../../records/leaderboard.js';
import type {RatingChange} from '../../records/rating.js';
import type {Results} from '../../records/result.js';
import {type PersonalRecord, type Ranking, Tally} from '../../records/tally.js';
import type {Work} from '../../utils/slices.js';
import type {Archive} from './archive.js';
import {ResultsCache} from './results-cache.js';

export interface Records {
	/** All games together, and then each that somebody has finished. Empty if there is none. */
	readonly rankings: readonly Ranking<PersonalRecord & {readonly rank: number}>[];
	/** By the game's id, for the latest games: what each did to its players' ratings. */
	readonly changes: ReadonlyMap<string, readonly RatingChange[]>;
	/** Why each damaged file is left out. */
	readonly problems: readonly Message[];
}

const LATEST_GAMES = 100;

interface RecordsOptions {
	readonly cacheFile: string;
	readonly isSaving: boolean;
	readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

/** The records of one keyboard, where a person is their name. Throws `SaveError` if the folder cannot be read. */
export function* readRecords(archive: Archive, {cacheFile, isSaving, onProgress}: RecordsOptions): Work<Records> {
	const cache = new ResultsCache(cacheFile, archive.games);
	const results = yield* archive.results({cache, onProgress});
	if (isSaving) cache.save();
	return yield* ranked(results, new Tally(({name}) => nameKey(name)), archive);
}

/** The records of a server, where a person is their key or their guest's code, as on its leaderboard. */
export function* readServerRecords(archive: Archive): Work<Records> {
	return yield* ranked(yield* archive.results(), new Tally(identifyVisitor, {isAmongPeople: true}), archive);
}

function* ranked({results, problems}: Results, tally: Tally, {games}: Archive): Work<Records> {
	const changes = new Map<string, readonly RatingChange[]>();
	let left = results.size;
	for (const [id, result] of results) {
		const changed = tally.add(result);
		if (left-- <= LATEST_GAMES) changes.set(id, changed);
		yield;
	}
	const rankings = [undefined, ...games.map(({id}) => id)].map(game => ({
		game,
		rows: [...tally.ranks(game)].map(([identity, rank]) => ({...tally.recordOf(game, identity), rank})),
	}));
	return {rankings: rankings.filter(({rows}) => rows.length > 0), changes, problems};
}
