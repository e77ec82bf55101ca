import {rate} from 'openskill';
import type {Part, Result} from './result.js';

/** What is known of somebody's strength in one game. */
export interface Rating {
	readonly value: number;
	/** How far off the value may well be: its standard deviation. */
	readonly doubt: number;
	readonly games: number;
	/** The rounded values after the latest rated games, oldest first, with the one before those. */
	readonly history: readonly number[];
}

/** What a game did to one person's rating. */
export interface RatingChange {
	readonly name: string;
	readonly rating: Rating;
}

export const firstRating: Rating = {value: 1000, doubt: 300, games: 0, history: [1000]};

/** How much a performance varies. With this and the usual doubt, 400 points more is about ten wins to one. */
const SPREAD = 105;
/** The doubt that each game adds, since people improve. */
const DRIFT = 10;
const MAX_CERTAIN_DOUBT = 170;
const MAX_HISTORY = 60;
/** A trend is the change over so many games. */
export const TREND_GAMES = 10;

export const isUncertain = ({doubt}: Rating): boolean => doubt > MAX_CERTAIN_DOUBT;

/** Over the last game, or else over so many. */
export function changeOf({history}: Rating, games = 1): number {
	return (history.at(-1) ?? 0) - (history.at(-1 - games) ?? history[0] ?? 0);
}

export const trendOf = (rating: Rating): number => changeOf(rating, TREND_GAMES);

/** What somebody of one strength scores against another in the long run, from 0 to 1. */
export function expectedScore(own: number, other: number): number {
	return 1 / (1 + 10 ** ((other - own) / 400));
}

export function isRated({parts}: Result): boolean {
	return !parts.some(({hadUndo, hadTips, hadAids}) => hadUndo || hadTips || hadAids);
}

/**
 * The people's ratings after a game, by their places and teams. A bot's rating is fixed. It is empty where they had
 * nobody to be measured against.
 */
export function ratingsAfter(
	people: ReadonlyMap<Part, Rating>,
	bots: readonly Part[],
	luck: number,
): Map<Part, Rating> {
	const parts = [...people.keys(), ...bots];
	const teams = parts
		.map(part => parts.filter(({side, place}) => side === part.side && place === part.place))
		.filter(([first], index) => first === parts[index]);
	if (teams.length < 2) return new Map();

	const skillOf = (part: Part): {mu: number; sigma: number} => {
		const rating = people.get(part);
		return rating ? {mu: rating.value, sigma: rating.doubt} : {mu: part.rating ?? firstRating.value, sigma: 0};
	};
	// Teams are of one size but for those who left, and a smaller one must not pass for a weaker one.
	const size = Math.max(...teams.map(team => team.length));
	const skills = teams.map(team =>
		Array.from({length: size}, (_, index) => skillOf(team[index % team.length] as Part)),
	);
	// The library takes a rank of 0 for a missing one.
	const rank = teams.map(([first]) => 1 + (first?.place ?? 0));
	const rated = rate(skills, {rank, beta: SPREAD * luck, tau: DRIFT, gamma: () => 1});
	const after = new Map<Part, Rating>();
	for (const [index, team] of teams.entries()) {
		for (const [member, part] of team.entries()) {
			const [before, skill] = [people.get(part), rated[index]?.[member]];
			if (before && skill) after.set(part, advanced(before, skill.mu, skill.sigma));
		}
	}
	return after;
}

/** One figure for all of somebody's games, each of which counts by how often it was played. */
export function overallRating(before: Rating, ratings: readonly Rating[]): Rating {
	const games = ratings.reduce((sum, rating) => sum + rating.games, 0);
	const mean = (figure: 'value' | 'doubt'): number =>
		ratings.reduce((sum, rating) => sum + (rating[figure] * rating.games) / games, 0);
	return advanced(before, mean('value'), mean('doubt'));
}

function advanced({games, history}: Rating, value: number, doubt: number): Rating {
	return {value, doubt, games: games + 1, history: [...history.slice(-MAX_HISTORY), Math.round(value)]};
}
