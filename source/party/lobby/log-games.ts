import {resultLine} from '../../core/standing.js';
import {english} from '../../messages/translate.js';
import type {ReadonlyLog} from '../../table/log.js';
import {namesOf} from '../../table/setup.js';
import {quoted} from '../../utils/text.js';
import type {Party} from '../party.js';
/** Keeps the server's log of a party's games and removals, which is always in English. */
export function logGames({events}: Party, write: (line: string) => void): void {
	const titleOf = (log: ReadonlyLog): string => english(log.setup.game.title);
	events
		.on('gameStarted', ({log}) => write(`${titleOf(log)} began: ${namesOf(log.setup.players).map(quoted).join(', ')}`))
		.on('gameEnded', ({log}, outcome) =>
			write(`${titleOf(log)} ended: ${english(resultLine(outcome, log.names.map(quoted)))}`),
		)
		.on('gameAbandoned', ({log}) => write(`${titleOf(log)} was ended early`))
		.on('removed', name => write(`${quoted(name)} was removed`))
		.on('seatGiven', (from, to) => write(`the host gave the seat of ${quoted(from)} to ${quoted(to)}`));
}
