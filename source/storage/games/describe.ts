import {winnersOf} from '../../core/standing.js';
import {commaList, type Message, msg} from '../../messages/message.js';
import {namesOf} from '../../table/setup.js';
import type {SavedGame} from './archive.js';

export function playersOf({players}: SavedGame): Message {
	return commaList(namesOf(players));
}

/** In a team, the one who brought the win about comes first. */
export function winnersIn({players, outcome}: SavedGame): string[] {
	return winnersOf(outcome ?? []).flatMap(seat => players[seat]?.name ?? []);
}

/** `Ann won`, `draw`, `unfinished`. */
export function stateOf(saved: SavedGame): Message {
	if (!saved.outcome) return msg('savedGame.unfinished');
	const winners = winnersIn(saved);
	return winners.length === 0 ? msg('savedGame.draw') : msg('savedGame.won', {names: winners});
}

export function describe(saved: SavedGame): Message {
	const {game, from} = saved.setup;
	const title = from === undefined ? game.title : msg('savedGame.practiceTitle', {game: game.title, move: from});
	return msg('savedGame.description', {title, count: saved.moves, state: stateOf(saved), players: playersOf(saved)});
}
