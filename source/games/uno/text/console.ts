import {askAndPerform, type Lines} from '../../../core/dialogue.js';
import {itemAt} from '../../../core/lists.js';
import {resultLine, sentence} from '../../../core/story.js';
import type {Game} from '../game.js';
import {playsOf} from '../model/move.js';
import {eventsSince, type UnoState} from '../model/state.js';
import {showTable, unoNarrator} from './narrator.js';
import {tell} from './story.js';
import {askMove} from './typed-moves.js';

const namesOf = (game: Game): string[] => game.players.map(player => player.getName());

/** One step of `Game.play()`: shows the table, makes the move that is typed, and says what came of it. */
export async function playStep(game: Game, state: UnoState, lines: Lines): Promise<void> {
	const names = namesOf(game);
	const view = game.view(game.actualPlayer);
	const mark = state.trail;
	const player = game.getActualPlayer();
	for (const line of ['', ...showTable(view, names, player.terminalMessage())]) lines.print(line);
	let pointed: number | undefined;
	const question = askMove(view, names, index => {
		pointed = index;
	});
	await askAndPerform(lines, question, move => {
		if (pointed !== undefined && playsOf(itemAt(view.hand, pointed), view.moves).includes(move))
			player.hand.prefer(pointed);
		game.perform(move);
	});
	for (const line of tell(eventsSince(state, mark), names)) lines.print(sentence(line));
}

export function printEnd(game: Game, lines: Lines): void {
	const names = namesOf(game);
	const view = game.view();
	for (const line of [...unoNarrator.showEnd(view, names), resultLine(view.winner, names)]) lines.print(line);
}
