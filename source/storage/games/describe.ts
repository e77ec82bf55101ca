import {winnersOf} from '../../core/standing.js';
import {namesOf} from '../../table/setup.js';
import {counted, listed} from '../../utils/text.js';
import type {SavedGame} from './archive.js';

export function playersOf({players}: SavedGame): string {
	return namesOf(players).join(', ');
}

/** In a team, the one who brought the win about comes first. */
export function winnersIn({players, outcome}: SavedGame): string[] {
	return winnersOf(outcome ?? []).flatMap(seat => players[seat]?.name ?? []);
}

/** `Ann won`, `draw`, `unfinished`. */
export function stateOf(saved: SavedGame): string {
	if (!saved.outcome) return 'unfinished';
	const winners = winnersIn(saved);
	return winners.length === 0 ? 'draw' : `${listed(winners, 'and')} won`;
}

/** In local time: `2030-01-31 20:15`. */
export function dateOf({played}: SavedGame): string {
	return new Date(played - new Date(played).getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ');
}

export function describe(saved: SavedGame): string {
	const {game, from} = saved.setup;
	const title = from === undefined ? game.title : `${game.title} (practice from move ${from})`;
	return `${title}, ${counted(saved.moves, 'move')}, ${stateOf(saved)}: ${playersOf(saved)}.`;
}
