import {nameKey} from '../core/names.js';
import {counted} from '../core/words.js';
import {namesOf} from '../table/setup.js';
import type {SavedGame} from './archive.js';

export function playersOf({setup}: SavedGame): string {
	return namesOf(setup.players).join(', ');
}

export function winnerOf({setup, winner}: SavedGame): string | undefined {
	return winner === undefined ? undefined : setup.players[winner]?.name;
}

/** `Ann won`, `draw`, `unfinished`. */
export function stateOf(saved: SavedGame): string {
	if (!saved.isFinished) return 'unfinished';
	return saved.winner === undefined ? 'draw' : `${winnerOf(saved)} won`;
}

/** In local time: `2030-01-31 20:15`. */
export function dateOf({played}: SavedGame): string {
	return new Date(played - new Date(played).getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ');
}

export function describe(saved: SavedGame): string {
	return `${saved.setup.game.title}, ${counted(saved.moves, 'move')}, ${stateOf(saved)}: ${playersOf(saved)}.`;
}

interface NameRecord {
	readonly name: string;
	wins: number;
	games: number;
}

/** Each name's wins in the finished games, most first. */
export function recordsOf(games: readonly SavedGame[]): NameRecord[] {
	const records = new Map<string, NameRecord>();
	for (const {setup, winner} of games.filter(saved => saved.isFinished)) {
		for (const [seat, {name}] of setup.players.entries()) {
			const record = records.get(nameKey(name)) ?? {name, wins: 0, games: 0};
			record.games++;
			if (seat === winner) record.wins++;
			records.set(nameKey(name), record);
		}
	}
	return [...records.values()].sort((one, other) => other.wins - one.wins || one.games - other.games);
}
