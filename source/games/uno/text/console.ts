import {askAndPerform, type LinePort, printAll} from '../../../core/dialogue.js';
import {resultLine} from '../../../core/standing.js';
import {storySentence} from '../../../core/story.js';
import {inPlay} from '../../../core/view.js';
import {english} from '../../../messages/translate.js';
import {itemAt} from '../../../utils/lists.js';
import {playsOf} from '../model/move.js';
import type {Player} from '../model/player.js';
import type {GameSteps, RuleContext} from '../model/rule-context.js';
import {eventsSince, playerAt} from '../model/state.js';
import {checkForWin} from '../rules/turns.js';
import {completeView} from '../view/complete.js';
import {type PublishedView, withoutBacks} from '../view/view.js';
import {standingOf} from '../view/view-of.js';
import {showTable, unoNarrator} from './narrator.js';
import {tell} from './story.js';
import {askMove} from './typed-moves.js';

/** What the console asks of `Game`. It goes through these, like the rules, so that a subclass can override them. */
interface ConsoleGame extends GameSteps {
	readonly players: readonly Player[];
	view(seat?: number): PublishedView;
	perform(move: string): void;
}

const namesOf = (game: ConsoleGame): string[] => game.players.map(player => player.getName());

/** Plays to the end, and resolves to the winner's name. */
export async function playOnConsole(context: RuleContext<ConsoleGame>, lines: LinePort): Promise<string> {
	for (;;) {
		checkForWin(context);
		const {phase} = context.state;
		if (phase.kind === 'gameOver') {
			printEnd(context, lines);
			return playerAt(context.state, phase.winner).getName();
		}
		await playStep(context, lines);
	}
}

/** Shows the table, makes the move that is typed, and says what came of it. */
async function playStep({game, state}: RuleContext<ConsoleGame>, lines: LinePort): Promise<void> {
	const names = namesOf(game);
	const view = inPlay(withoutBacks(completeView(game.view(game.actualPlayer))));
	const mark = state.history;
	const player = game.getActualPlayer();
	lines.print('');
	printAll(lines, english, showTable(view, names));
	if (view.phase.kind !== 'roundOver') lines.print(player.terminalMessage());
	let pointed: number | undefined;
	const question = askMove(view, names, index => {
		pointed = index;
	});
	await askAndPerform(lines, question, move => {
		if (pointed !== undefined && playsOf(itemAt(view.hand, pointed), view.moves).includes(move))
			player.hand.prefer(pointed);
		game.perform(move);
	});
	printAll(lines, english, tell(eventsSince(state, mark), names).map(storySentence));
}

function printEnd({game, state}: RuleContext<ConsoleGame>, lines: LinePort): void {
	const names = namesOf(game);
	const view = completeView(game.view());
	printAll(lines, english, [...unoNarrator.showEnd(view, names), resultLine(standingOf(state).outcome ?? [], names)]);
}
