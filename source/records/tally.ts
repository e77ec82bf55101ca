import {type Level, levels} from '../core/levels.js';
import {itemAt} from '../utils/lists.js';
import {getOrAdd} from '../utils/maps.js';
import {firstRating, isRated, overallRating, type Rating, type RatingChange, ratingsAfter} from './rating.js';
import type {Part, Result, Verdict} from './result.js';

/** A game in somebody's recent form. An `aided` one was won with undo, tips or aids for small children. */
export type Mark = Verdict | 'aided';

/** The games with one opponent. Those that are neither won, drawn nor lost went to a third player. */
export type Rivalry = ({readonly bot: Level} | {readonly name: string}) & {
	played: number;
	won: number;
	drawn: number;
	/** To this opponent. */
	lost: number;
};

/** One person's figures in one game, or in all. */
export interface Figures {
	/** As it was spelt in their latest game. */
	name: string;
	played: number;
	won: number;
	drawn: number;
	lost: number;
	/** Wins in a row: up to now, and at most. */
	streak: number;
	bestStreak: number;
	/** Of the wins: those with any aid, and those with each. */
	wonAided: number;
	wonWithUndo: number;
	wonWithTips: number;
	wonWithAids: number;
	/** The latest games, oldest first. */
	form: Mark[];
	rating: Rating;
	/** The rungs of the game's ladder that they have won on, and whether ever without help. */
	beaten: Partial<Record<Level, 'won' | 'aided'>>;
}

export interface PersonalRecord extends Figures {
	/** Bots from easy to hard, and then people, most played first. */
	against: Rivalry[];
}

/** The records in one game, best first. */
export interface Ranking<Row> {
	/** `undefined` for all games together. */
	readonly game: string | undefined;
	readonly rows: readonly Row[];
}

export const FORM_GAMES = 20;

/** Who somebody is, or `undefined` if that is not known. */
type Identify = (part: Part) => string | undefined;

interface TallyOptions {
	readonly hasRivalries: boolean;
	/** As on a server: bots rate nobody, a game against bots alone does not count, and ratings decide the ranks. */
	readonly isAmongPeople: boolean;
}

/** Adds results up by person and game. They must come in the order in which they were played. */
export class Tally {
	readonly #identify: Identify;
	/** By game, with `undefined` for all games together, and then by identity. */
	readonly #sheets = new Map<string | undefined, Map<string, Figures>>();
	/** Each opponent is keyed by their identity. A bot's key is its level after a space, with which no identity begins. */
	readonly #rivalries = new Map<Figures, Map<string, Rivalry>>();
	readonly #options: TallyOptions;
	readonly #names = new Map<string, string>();

	constructor(identify: Identify, {hasRivalries = true, isAmongPeople = false}: Partial<TallyOptions> = {}) {
		this.#identify = identify;
		this.#options = {hasRivalries, isAmongPeople};
	}

	/** Returns the ratings that it has changed. */
	add(result: Result): RatingChange[] {
		const {game, parts, rung} = result;
		// Whoever left and came back has had two seats, and the one that they ended in counts.
		const people = new Map<string, Part>();
		for (const part of parts) {
			const identity = part.bot ? undefined : this.#identify(part);
			if (identity !== undefined && !people.has(identity)) people.set(identity, part);
		}
		if (this.#options.isAmongPeople && people.size < 2) return [];
		const everybody = [...people, ...parts.flatMap(part => (part.bot ? [[` ${part.bot}`, part] as const] : []))];
		for (const [identity, part] of people) {
			this.#names.set(identity, part.name);
			const opponents = everybody.filter(([, other]) => other.side !== part.side);
			for (const sheet of [undefined, game]) {
				const figures = this.#figuresOf(sheet, identity);
				count(figures, part);
				if (this.#options.hasRivalries) this.#countRivals(figures, part, opponents);
			}
			const {beaten} = this.#figuresOf(game, identity);
			if (rung && part.verdict === 'won' && beaten[rung] !== 'won') beaten[rung] = isRated(result) ? 'won' : 'aided';
		}
		return isRated(result) ? this.#rate(result, people) : [];
	}

	#rate({game, parts, luck}: Result, people: ReadonlyMap<string, Part>): RatingChange[] {
		const before = new Map([...people].map(([identity, part]) => [part, this.#figuresOf(game, identity).rating]));
		const after = ratingsAfter(before, this.#options.isAmongPeople ? [] : parts.filter(({bot}) => bot), luck);
		return [...people].flatMap(([identity, part]) => {
			const rating = after.get(part);
			if (!rating) return [];
			this.#figuresOf(game, identity).rating = rating;
			const all = [...this.#sheets].flatMap(([each, sheet]) => (each && sheet.get(identity)?.rating) || []);
			const overall = this.#figuresOf(undefined, identity);
			overall.rating = overallRating(overall.rating, all);
			return {name: part.name, rating};
		});
	}

	/**
	 * Each identity's rank in one game or in all, best first: the highest rating where that decides, and then most wins
	 * and fewest losses. Equals share one.
	 */
	ranks(game: string | undefined): Map<string, number> {
		const ratingOf = ({rating}: Figures): number =>
			this.#options.isAmongPeople && rating.games > 0 ? Math.round(rating.value) : Number.MIN_SAFE_INTEGER;
		const compare = (one: Figures, other: Figures): number =>
			ratingOf(other) - ratingOf(one) || other.won - one.won || one.lost - other.lost || other.drawn - one.drawn;
		const sorted = [...(this.#sheets.get(game) ?? [])].sort(([, one], [, other]) => compare(one, other));
		let rank = 1;
		return new Map(
			sorted.map(([identity, figures], index) => {
				if (compare(itemAt(sorted, rank - 1)[1], figures) !== 0) rank = index + 1;
				return [identity, rank];
			}),
		);
	}

	/** A copy, which later results leave as it is. */
	recordOf(game: string | undefined, identity: string): PersonalRecord {
		const figures = this.#figuresOf(game, identity);
		const orderOf = (rivalry: Rivalry): number => ('bot' in rivalry ? levels.indexOf(rivalry.bot) : levels.length);
		const against = [...(this.#rivalries.get(figures) ?? [])]
			.map(([other, rivalry]) => ('bot' in rivalry ? {...rivalry} : {...rivalry, name: this.#names.get(other) ?? ''}))
			.sort((one, other) => orderOf(one) - orderOf(other) || other.played - one.played);
		return {
			...figures,
			name: this.#names.get(identity) ?? '',
			form: [...figures.form],
			beaten: {...figures.beaten},
			against,
		};
	}

	#figuresOf(game: string | undefined, identity: string): Figures {
		const sheet = getOrAdd(this.#sheets, game, () => new Map<string, Figures>());
		return getOrAdd(sheet, identity, blankFigures);
	}

	#countRivals(figures: Figures, {verdict}: Part, opponents: readonly (readonly [string, Part])[]): void {
		const rivalries = getOrAdd(this.#rivalries, figures, () => new Map<string, Rivalry>());
		// Three bots of one level make one game against that level.
		for (const [identity, {bot, name}] of new Map(opponents)) {
			const blank = (): Rivalry => ({...(bot ? {bot} : {name}), played: 0, won: 0, drawn: 0, lost: 0});
			const rivalry = getOrAdd(rivalries, identity, blank);
			const hasWon = opponents.some(([each, other]) => each === identity && other.verdict === 'won');
			rivalry.played++;
			if (verdict !== 'lost' || hasWon) rivalry[verdict]++;
		}
	}
}

function blankFigures(): Figures {
	const aids = {wonAided: 0, wonWithUndo: 0, wonWithTips: 0, wonWithAids: 0};
	return {
		name: '',
		played: 0,
		won: 0,
		drawn: 0,
		lost: 0,
		streak: 0,
		bestStreak: 0,
		...aids,
		form: [],
		rating: firstRating,
		beaten: {},
	};
}

function count(figures: Figures, {verdict, hadUndo, hadTips, hadAids}: Part): void {
	const isAided = verdict === 'won' && (hadUndo || hadTips || hadAids);
	figures.played++;
	figures[verdict]++;
	figures.streak = verdict === 'won' ? figures.streak + 1 : 0;
	figures.bestStreak = Math.max(figures.bestStreak, figures.streak);
	figures.wonAided += Number(isAided);
	figures.wonWithUndo += Number(isAided && hadUndo);
	figures.wonWithTips += Number(isAided && hadTips);
	figures.wonWithAids += Number(isAided && hadAids);
	if (figures.form.push(isAided ? 'aided' : verdict) > FORM_GAMES) figures.form.shift();
}
