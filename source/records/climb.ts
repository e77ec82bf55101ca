import type {GameDefinition} from '../core/game-definition.js';
import {type Level, levels} from '../core/levels.js';
import {isSameName} from '../core/names.js';
import {best, itemAt} from '../utils/lists.js';
import {firstRating, type Rating} from './rating.js';
import type {Figures, Ranking} from './tally.js';

/** How far somebody has come in one game. */
export interface Climb extends Pick<Figures, 'beaten'> {
	readonly game: GameDefinition;
	readonly rating: Rating;
	/** The rung above the highest that they have won on; `undefined` at the top. */
	readonly next: Level | undefined;
}

export function rungAbove(level: Level | undefined): Level | undefined {
	return levels[level ? levels.indexOf(level) + 1 : 0];
}

export function climbsOf(
	name: string,
	rankings: readonly Ranking<Figures>[],
	games: readonly GameDefinition[],
): Climb[] {
	return games.map(game => {
		const rows = rankings.find(ranking => ranking.game === game.id)?.rows;
		const {rating = firstRating, beaten = {}} = rows?.find(row => isSameName(row.name, name)) ?? {};
		return {game, rating, beaten, next: rungAbove(levels.findLast(level => beaten[level]))};
	});
}

export function stateOf(
	{beaten, next}: Pick<Climb, 'beaten' | 'next'>,
	level: Level,
): 'won' | 'aided' | 'next' | undefined {
	return beaten[level] ?? (level === next ? 'next' : undefined);
}

/** The one to go on with: of those that are not finished, where they have come furthest. */
export function currentClimb(climbs: readonly Climb[]): Climb {
	return itemAt(
		best(climbs, ({next}) => (next ? levels.indexOf(next) : -1)),
		0,
	);
}
