import {type Message, msg} from '../messages/message.js';
import {showTime} from '../messages/times.js';
import type {Translate} from '../messages/translate.js';
import type {Archive, SavedGame} from '../storage/games/archive.js';
import {playersOf, stateOf, winnersIn} from '../storage/games/describe.js';
import {namesOf} from '../table/setup.js';
import {printableJson} from '../utils/text.js';
import {formatTable} from './format-table.js';

/** `parlor games`. A file that cannot be listed is named on standard error, and the others still are. */
export function listGames(archive: Archive, json: boolean, t: Translate): void {
	const {games, damaged} = archive.list();
	for (const {problem} of damaged) console.error(t(problem));
	if (json) console.log(printableJson(games.map(recordOf)));
	else console.log(games.length === 0 ? t('command.noSavedGames') : tableOf(games, t));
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

function tableOf(games: readonly SavedGame[], t: Translate): string {
	const markedState = (saved: SavedGame): Message =>
		saved.setup.from === undefined ? stateOf(saved) : msg('command.practiceState', {state: stateOf(saved)});
	return formatTable([
		(['id', 'lastPlayed', 'moves', 'state', 'players'] as const).map(column => t(`column.${column}`)),
		...games.map(saved => [
			saved.id,
			t(showTime(saved.played)),
			`${saved.moves}`,
			t(markedState(saved)),
			t(playersOf(saved)),
		]),
	]);
}
