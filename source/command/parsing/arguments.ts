import {Command, CommanderError, Option} from 'commander';
import {fail} from '../../core/errors.js';
import type {GameDefinition} from '../../core/game-definition.js';
import {describeRules, readRules} from '../../core/rule-options.js';
import {andList, msg, sentences} from '../../messages/message.js';
import type {Translate} from '../../messages/translate.js';
import {checkLanguage, knownLanguages} from '../../settings/language.js';
import {parsePlayers} from '../../table/setup.js';
import type {Flags, ListRequest, Request, SavedRequest} from '../request.js';
import {explainFault, helpIn} from './commander-words.js';
import {examples, wholeNumber} from './option-parts.js';
import {addServerCommands} from './server-arguments.js';
import {addTrainingCommands} from './training-arguments.js';

/**
 * Reads a command line. Returns `undefined` once it has printed the help or the version.
 * A wrong call throws `IllegalArgumentException`.
 */
export function parseArguments(
	words: readonly string[],
	games: readonly GameDefinition[],
	version: string,
	t: Translate,
): Request | undefined {
	let request: Request | undefined;
	const titles = andList(games.map(({title}) => title));
	const program = new Command('parlor')
		.description(t('usage.parlor', {titles}))
		.version(version, '-V, --version', t('option.version'))
		.helpOption('-h, --help', t('option.help'))
		.option('--seed <text>', t('option.seed'))
		.option('--pace <ms>', t('option.pace'), wholeNumber(t, 0, 60_000))
		.option('--plain', t('option.plain'), false)
		.option('--ascii', t('option.ascii'), false)
		.option('--no-color', t('option.noColor'))
		.option('--no-motion', t('option.noMotion'))
		.option('--no-save', t('option.noSave'))
		.option('--language <code>', t('option.language', {known: knownLanguages}), checkLanguage)
		.configureHelp(helpIn(t))
		.configureOutput({outputError: () => {}})
		.exitOverride()
		.addHelpText('after', examples(t, ['', ...games.map(({id}) => `${id} Ann Bob`), 'resume', 'host']));
	const flags = (): Flags => program.opts<Flags>();

	for (const game of games) {
		program
			.command(game.id)
			.aliases(game.aliases)
			.summary(t('usage.play', {game: game.title}))
			.description(t(sentences(game.summary, msg('usage.withoutPlayers'))))
			.argument('[players...]', t('usage.players'))
			.addOption(new Option('--rules <preset>', t('option.rules')).hideHelp(game.ruleBook.presets.length === 0))
			.addOption(
				new Option('--rule <name=value>', t('option.rule'))
					.argParser((one, earlier: string[] = []) => [...earlier, one])
					.hideHelp(game.ruleBook.rules.length === 0),
			)
			.addHelpText(
				'after',
				describeRules(game, t) +
					examples(
						t,
						game.examples.map(line => `${game.id} ${line}`),
					),
			)
			.action((names: string[], options: {rules?: string; rule?: string[]}) => {
				const rules = readRules(game, options.rules, options.rule ?? []);
				const players = parsePlayers(names);
				game.ruleBook.resolve(rules ?? {}, players.length || undefined);
				request = {kind: 'game', game, players, rules, flags: flags()};
			});
	}

	const addSavedGameCommand = (kind: SavedRequest['kind'], example: string): Command =>
		program
			.command(kind)
			.description(t(`usage.${kind}`))
			.argument('[game]', t(`usage.${kind}.game`))
			.addHelpText('after', examples(t, [kind, `${kind} ./our-game.jsonl`, `${kind} ${example}`]))
			.action((reference: string | undefined, options: Pick<SavedRequest, 'from' | 'player'>) => {
				request = {kind, reference, ...options, flags: flags()};
			});
	addSavedGameCommand('resume', '--from 12').option('--from <move>', t('option.from'), wholeNumber(t, 0, 1_000_000));
	addSavedGameCommand('replay', '--plain');
	addSavedGameCommand('review', '--player Ann').option('--player <name>', t('option.player'));

	program
		.command('games')
		.description(t('usage.games'))
		.option('--json', t('option.json'), false)
		.option('--server', t('option.server'), false)
		.addHelpText('after', examples(t, ['games', 'games --json', 'games --server']))
		.action(({json, server}: ListRequest) => {
			request = {kind: 'games', json, server, flags: flags()};
		});

	program
		.command('stats')
		.description(t('usage.stats'))
		.argument('[name]', t('usage.stats.name'))
		.option('--json', t('option.json'), false)
		.option('--server', t('option.server'), false)
		.addHelpText('after', examples(t, ['stats', 'stats Ann', 'stats --json', 'stats --server']))
		.action((name: string | undefined, {json, server}: ListRequest) => {
			request = {kind: 'stats', name, json, server, flags: flags()};
		});

	addTrainingCommands(program, games, t, asked => {
		request = {...asked, flags: flags()};
	});

	addServerCommands(program, t, asked => {
		request = {...asked, flags: flags()};
	});

	program.helpCommand('help [command]', t('usage.help'));
	try {
		// With an action of its own, the program would take a misspelt command for an argument, and suggest nothing.
		const [first, topic] = program.parseOptions([...words]).operands;
		if (first === undefined) {
			program.action(() => {
				request = {kind: 'menu', flags: flags()};
			});
		}
		// For `help UNKNOWN` commander gives no reason, so the unknown command is run to get its error.
		const isKnown = program.commands.some(command => [command.name(), ...command.aliases()].includes(topic ?? ''));
		if (first === 'help' && topic !== undefined && !isKnown) program.parse([topic], {from: 'user'});
		else program.parse(words, {from: 'user'});
	} catch (error) {
		if (!(error instanceof CommanderError)) throw error;
		if (error.exitCode !== 0) fail(explainFault(error));
	}
	return request;
}
