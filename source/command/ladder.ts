import type {GameDefinition} from '../core/game-definition.js';
import {levels} from '../core/levels.js';
import type {Home} from '../home/home.js';
import {commaList, type Message, msg} from '../messages/message.js';
import {type Climb, climbsOf, currentClimb, stateOf} from '../records/climb.js';
import {describeRating} from '../records/wording.js';
import {ladderTitle, opponents} from '../table/ladder.js';
import {inSlices} from '../utils/slices.js';

async function climbsIn(games: readonly GameDefinition[], home: Home): Promise<Climb[]> {
	return climbsOf(home.client.snapshot().name, (await inSlices(home.records())).rankings, games);
}

/** Starts a game against the next opponent, or at the top against the last. */
export async function climbOn(game: GameDefinition, home: Home): Promise<void> {
	const [climb] = await climbsIn([game], home);
	home.climb(game, climb?.next ?? 'hard');
}

/** Every ladder in sentences. */
export async function ladderLines(games: readonly GameDefinition[], home: Home): Promise<Message[]> {
	const climbs = await climbsIn(games, home);
	const lines = climbs.flatMap(({game, rating, beaten, next}) => [
		msg('line.ladder', {game: ladderTitle(game), rating: describeRating(rating)}),
		...levels.map(level => {
			const state = stateOf({beaten, next}, level);
			const who = commaList([
				opponents[level].name,
				`${game.ladder.ratingOf(level, game.ladder.rules)}`,
				state && msg(`line.rung.${state}`),
			]);
			return msg('line.rung', {who, manner: game.ladder.describe(level)});
		}),
	]);
	return [...lines, msg('line.ladder.how', {game: currentClimb(climbs).game.id})];
}
