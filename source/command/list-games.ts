import type {Archive, SavedGame} from '../storage/games/archive.js';
import {dateOf, playersOf, stateOf, winnersIn} from '../storage/games/describe.js';
import {namesOf} from '../table/setup.js';
import {printableJson} from '../utils/text.js';
import {inColumns} from './columns.js';

/** `parlor games`. A file that cannot be listed is named on standard error, and the others still are. */
export function listGames(archive: Archive, json: boolean): void {
	const {games, damaged} = archive.list();
	for (const {problem} of damaged) console.error(problem);
	if (json) console.log(printableJson(games.map(recordOf)));
	else console.log(games.length === 0 ? 'There are no saved games yet.' : tableOf(games));
}

function recordOf(saved: SavedGame): object {
	const {id, file, setup, players, started, played, moves, outcome} = saved;
	return {
		id,
		file,
		game: setup.game.id,
		players: namesOf(players),
		started,
		played: new Date(played).toISOString(),
		moves,
		finished: outcome !== undefined,
		winner: winnersIn(saved)[0] ?? null,
		practice: setup.from !== undefined,
	};
}

function tableOf(games: readonly SavedGame[]): string {
	const markedState = (saved: SavedGame): string =>
		stateOf(saved) + (saved.setup.from === undefined ? '' : ' (practice)');
	return inColumns([
		['ID', 'PLAYED', 'MOVES', 'STATE', 'PLAYERS'],
		...games.map(saved => [saved.id, dateOf(saved), `${saved.moves}`, markedState(saved), playersOf(saved)]),
	]);
}
