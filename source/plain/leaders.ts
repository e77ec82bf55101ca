import {type GameDefinition, gameCalled} from '../core/game-definition.js';
import {type Message, msg, sentences} from '../messages/message.js';
import {LEADERBOARD_DAYS, type Leaders} from '../records/leaderboard.js';
import {describeRating, rankingTitle, summarizeRecord} from '../records/wording.js';

/** The leaderboard of the game with that name, or of all games. An unknown game throws `IllegalArgumentException`. */
export function leaderLines(leaders: Leaders, name: string | undefined, games: readonly GameDefinition[]): Message[] {
	const game = name === undefined ? undefined : gameCalled(name, games).id;
	const rows = leaders.rankings.find(ranking => ranking.game === game)?.rows ?? [];
	return [
		msg('line.leaders', {game: rankingTitle(game, games), days: LEADERBOARD_DAYS}),
		...rows.map(row =>
			sentences(
				msg('line.leader', {
					rank: row.rank,
					name: row.name,
					isYou: row.isYou,
					record: summarizeRecord(row),
				}),
				describeRating(row.rating),
			),
		),
		...(rows.length === 0 ? [msg('records.nobodyFinished')] : []),
		...(leaders.isCounting ? [msg('records.stillCounting')] : []),
	];
}
