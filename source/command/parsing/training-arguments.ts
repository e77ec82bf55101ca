import type {Command} from 'commander';
import {puzzleCommand} from '../../client/puzzle-command.js';
import {fail} from '../../core/errors.js';
import {type GameDefinition, gameCalled} from '../../core/game-definition.js';
import {msg} from '../../messages/message.js';
import type {Translate} from '../../messages/translate.js';
import type {TrainingRequest} from '../request.js';
import {examples} from './option-parts.js';

/** `parlor puzzle` and `parlor ladder`. */
export function addTrainingCommands(
	program: Command,
	games: readonly GameDefinition[],
	t: Translate,
	onRequest: (request: TrainingRequest) => void,
): void {
	program
		.command('puzzle')
		.description(t('usage.puzzle'))
		.argument('[game]', t('usage.puzzle.game'))
		.option('--date <day>', t('option.date'))
		.option('--level <level>', t('option.level'))
		.addHelpText(
			'after',
			examples(t, ['puzzle', 'puzzle --date 2031-03-09', 'puzzle uno --level hard', 'puzzle mistakes']),
		)
		.action((game: string | undefined, {date, level}: {date?: string; level?: string}) => {
			if (game !== undefined && date !== undefined) fail(msg('puzzle.dateAndGame'));
			onRequest({kind: 'puzzle', command: puzzleCommand({game, date, level}, games)});
		});

	program
		.command('ladder')
		.description(t('usage.ladder'))
		.argument('[game]', t('usage.ladder.game'))
		.addHelpText('after', examples(t, ['ladder', 'ladder uno']))
		.action((name: string | undefined) =>
			onRequest({kind: 'ladder', game: name === undefined ? undefined : gameCalled(name, games)}),
		);
}
