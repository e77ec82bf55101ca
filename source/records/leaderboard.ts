import {errorText} from '../core/errors.js';
import type {GameDefinition} from '../core/game-definition.js';
import {english} from '../messages/translate.js';
import type {ReadonlyLog} from '../table/log.js';
import type {Clock} from '../utils/clock.js';
import {getOrAdd} from '../utils/maps.js';
import {inSlices, type Work} from '../utils/slices.js';
import type {RatingChange} from './rating.js';
import {type Part, type Result, type Results, resultIn} from './result.js';
import {type Figures, type Ranking, Tally} from './tally.js';

/** As long as a server keeps its games, so that a restart changes nothing. */
export const LEADERBOARD_DAYS = 30;
export const MAX_LEADERS = 20;

interface Leader extends Figures {
	readonly rank: number;
	readonly isYou: boolean;
}

/** What one visitor may know of the leaderboard: the leaders and themselves, and nobody's identity. */
export interface Leaders {
	/** Whether saved games are still being read, so that more is to come. */
	readonly isCounting: boolean;
	readonly rankings: readonly Ranking<Leader>[];
}

/** Format 1 numbered its seats, which does not say who somebody is. */
export const identifyVisitor = ({id}: Part): string | undefined => (/^seat-\d+$/.test(id) ? undefined : id);
const newTally = (): Tally => new Tally(identifyVisitor, {hasRivalries: false, isAmongPeople: true});

interface LeaderboardOptions {
	readonly games: readonly GameDefinition[];
	readonly clock: Clock;
	/** For whoever runs the server. */
	readonly log: (line: string) => void;
}

/** The records of a server's visitors, by member id. A result is added as it comes, so asking costs next to nothing. */
export class Leaderboard {
	readonly #options: LeaderboardOptions;
	/** By the game's id, which keeps one that is both saved and seen to end from counting twice. */
	readonly #results = new Map<string, Result>();
	/** By game, each identity's rank, until the next result. */
	readonly #ranks = new Map<string | undefined, Map<string, number>>();
	readonly #changes = new WeakMap<ReadonlyLog, readonly RatingChange[]>();
	#tally = newTally();
	#recount: AbortController | undefined;
	#revision = 0;

	constructor(options: LeaderboardOptions) {
		this.#options = options;
	}

	/** Goes up whenever what `describe` says may have changed. */
	get revision(): number {
		return this.#revision;
	}

	/** Counts the game if it is over, and only once. */
	add(id: string, log: ReadonlyLog): void {
		const result = this.#results.has(id) ? undefined : resultIn(log, this.#options.clock.date());
		if (!result) return;
		this.#results.set(id, result);
		this.#changes.set(log, this.#tally.add(result));
		this.#ranks.clear();
		this.#revision++;
	}

	/** What a game that was seen to end did to its players' ratings. */
	changesFrom(log: ReadonlyLog): readonly RatingChange[] {
		return this.#changes.get(log) ?? [];
	}

	/** Takes in saved results and drops the old ones, a little at a time. Whatever goes wrong is logged. */
	async recount(saved: Work<Results> | undefined): Promise<void> {
		this.stop();
		const recount = new AbortController();
		this.#recount = recount;
		try {
			await inSlices(this.#countAnew(saved), recount.signal);
		} catch (error) {
			if (!recount.signal.aborted) this.#options.log(`the leaderboard lacks the saved games: ${errorText(error)}`);
		} finally {
			if (this.#recount === recount) this.#recount = undefined;
			this.#revision++;
		}
	}

	stop(): void {
		this.#recount?.abort();
	}

	describe(memberId: string): Leaders {
		const rankings = [undefined, ...this.#options.games.map(({id}) => id)].map(game => {
			const ranks = this.#ranksIn(game);
			const shown = new Set<string>();
			for (const id of ranks.keys()) if (shown.add(id).size === MAX_LEADERS) break;
			if (ranks.has(memberId)) shown.add(memberId);
			const rows = [...shown].map(id => {
				const {against: _, ...figures} = this.#tally.recordOf(game, id);
				return {...figures, rank: ranks.get(id) ?? 0, isYou: id === memberId};
			});
			return {game, rows};
		});
		return {isCounting: this.#recount !== undefined, rankings: rankings.filter(({rows}) => rows.length > 0)};
	}

	#ranksIn(game: string | undefined): Map<string, number> {
		return getOrAdd(this.#ranks, game, () => this.#tally.ranks(game));
	}

	*#countAnew(saved: Work<Results> | undefined): Work<void> {
		const {results = [], problems = []} = saved ? yield* saved : {};
		for (const problem of problems) this.#options.log(`left out of the leaderboard: ${english(problem)}`);
		const all = [...new Map([...this.#results, ...results])].sort(([, one], [, other]) => one.time - other.time);
		const oldest = this.#options.clock.date() - LEADERBOARD_DAYS * 24 * 3_600_000;
		const tally = newTally();
		this.#results.clear();
		for (const [id, result] of all) if (result.time >= oldest) this.#results.set(id, result);
		// This also comes to the results that are added while it pauses.
		for (const result of this.#results.values()) {
			tally.add(result);
			yield;
		}
		this.#tally = tally;
		this.#ranks.clear();
	}
}
