import {fail} from '../../core/errors.js';
import {gameCalled} from '../../core/game-definition.js';
import {msg} from '../../messages/message.js';
import type {CommandOf, CommandType} from '../../protocol/commands.js';
import type {Trainer} from '../../puzzles/trainer.js';
import type {Handler, Handlers, Sender} from './handler.js';

export function trainerOf({member, venue}: Pick<Sender, 'member' | 'venue'>): Trainer {
	member.trainer ??= venue.newTrainer(member);
	return member.trainer;
}

function training<Type extends CommandType>(
	act: (trainer: Trainer, command: CommandOf<Type>, sender: Sender) => void | Promise<void>,
): Handler<Type> {
	return {
		// What can be done follows from the puzzle's stage.
		targets: () => [],
		async run(sender, command) {
			await act(trainerOf(sender), command, sender);
			sender.member.publish();
		},
	};
}

/** A member's own puzzle, which concerns nobody else. */
export const puzzleCommands = {
	dailyPuzzle: training<'dailyPuzzle'>((trainer, {date}) => trainer.startDaily(date)),
	freshPuzzle: training<'freshPuzzle'>((trainer, {game, level}) =>
		trainer.startFresh(gameCalled(game, trainer.games), level),
	),
	dueMistake: training<'dueMistake'>(trainer => trainer.startDue()),
	reviewMistake: training<'reviewMistake'>((trainer, {number, move}, {party}) => {
		const log = party?.logOf(number) ?? fail(msg('past.onlyLastGame'));
		return trainer.startMistake(log, move, party?.idOf(log));
	}),
	puzzleMove: training<'puzzleMove'>((trainer, {move}) => trainer.play(move)),
	puzzleHint: training<'puzzleHint'>(trainer => trainer.hint()),
	retryPuzzle: training<'retryPuzzle'>(trainer => trainer.retry()),
	stopPuzzle: training<'stopPuzzle'>(trainer => trainer.stop()),
} satisfies Partial<Handlers>;
