import {fail} from '../core/errors.js';
import {type GameDefinition, gameCalled} from '../core/game-definition.js';
import {checkLevel, usualLevels} from '../core/levels.js';
import {msg} from '../messages/message.js';
import type {Command} from '../protocol/commands.js';
import {parseDay, spellDay} from '../puzzles/days.js';

/** The puzzle that somebody has asked for in words. Those that make no sense throw. */
export function puzzleCommand(
	{game, date, level}: Partial<Record<'game' | 'date' | 'level', string | undefined>>,
	games: readonly GameDefinition[],
): Command {
	if (game !== undefined && !/^mistakes?$/i.test(game)) {
		const {id} = gameCalled(game, games);
		return {type: 'freshPuzzle', game: id, level: checkLevel(level?.toLowerCase() ?? 'normal', usualLevels)};
	}
	if (level !== undefined) fail(msg('puzzle.levelNeedsGame'));
	if (game !== undefined) return {type: 'dueMistake'};
	return {type: 'dailyPuzzle', date: date === undefined ? undefined : spellDay(parseDay(date))};
}
