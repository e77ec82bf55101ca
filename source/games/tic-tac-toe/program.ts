import {seatMarks} from '../../core/cells.js';
import {askAndPerform, consoleLines} from '../../core/dialogue.js';
import {resultLine} from '../../core/standing.js';
import {inPlay} from '../../core/view.js';
import {english} from '../../messages/translate.js';
import {readStandardInput} from '../../utils/line-reader.js';
import type {Mark} from './events.js';
import {perform} from './move.js';
import {ticTacToeNarrator as narrator} from './narrator.js';
import {TicTacToe} from './tic-tac-toe.js';
import {standingOf, viewOf} from './view.js';

/** Tic-tac-toe for two at the console. */
export class TicTacToeProgram {
	/** Plays one game, and resolves to the winning mark, or `null` for a draw. Rejects if the input ends first. */
	async run(): Promise<Mark | null> {
		const lines = consoleLines(() => this.readLine());
		const board = new TicTacToe();
		while (!board.isFinished()) {
			const view = inPlay(viewOf(board));
			lines.print(board.toString());
			await askAndPerform(lines, narrator.ask(view, seatMarks), move => perform(board, move));
		}
		lines.print(board.toString());
		lines.print(english(resultLine(standingOf(board).outcome ?? [], seatMarks)));
		return seatMarks.find(mark => board.isWinner(mark)) ?? null;
	}

	/** The only way that `run()` reads. `null` is the end of the input. */
	protected readLine(): string | null | Promise<string | null> {
		return readStandardInput();
	}
}
