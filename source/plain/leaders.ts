import {type GameDefinition, gameCalled} from '../core/game-definition.js';
import {LEADERBOARD_DAYS, type Leaders} from '../records/leaderboard.js';
import {summaryOf, titleOf} from '../records/wording.js';

/** The leaderboard of the game with that name, or of all games. An unknown game throws `IllegalArgumentException`. */
export function leaderLines(leaders: Leaders, name: string | undefined, games: readonly GameDefinition[]): string[] {
	const game = name === undefined ? undefined : gameCalled(name, games).id;
	const rows = leaders.rankings.find(ranking => ranking.game === game)?.rows ?? [];
	return [
		`${titleOf(game, games)} on this server, in the last ${LEADERBOARD_DAYS} days:`,
		...rows.map(row => `${row.rank}. ${row.name}${row.isYou ? ' (you)' : ''} ${summaryOf(row)}.`),
		...(rows.length === 0 ? ['Nobody has finished a game yet.'] : []),
		...(leaders.isCounting ? ['Older games are still being counted.'] : []),
	];
}
