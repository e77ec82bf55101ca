import {Command, CommanderError, InvalidArgumentError, Option} from 'commander';
import {IllegalArgumentException} from '../core/errors.js';
import type {GameDefinition} from '../core/game-definition.js';
import {describeRules, readRules} from '../core/rule-options.js';
import {english} from '../messages/translate.js';
import {parsePlayers} from '../table/setup.js';
import {capitalized, listed, printable} from '../utils/text.js';
import {defaultListenFlags, type Flags, type ListenFlags, type Request, type SavedRequest} from './request.js';

function wholeNumber(least: number, most: number): (text: string) => number {
	return text => {
		if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
		throw new InvalidArgumentError(`Use a whole number from ${least} to ${most}.`);
	};
}

/** Node would take an empty address, such as an unset variable gives, for every address. */
function address(text: string): string {
	if (text.trim() !== '') return text;
	throw new InvalidArgumentError('Use an address of this machine, or 0.0.0.0 for all of them.');
}

function withListenOptions(command: Command, aboutHost: string): Command {
	const {port, maxConnections, maxPerAddress} = defaultListenFlags;
	return command
		.option('--host <address>', aboutHost, address)
		.option('--port <number>', 'the port; 0 picks a free one', wholeNumber(0, 65_535), port)
		.option('--authorized-keys <file>', 'admit only the keys in this file, in place of a passphrase')
		.addOption(new Option('--open', 'admit anyone, in place of a passphrase').conflicts('authorizedKeys'))
		.option('--max-connections <number>', 'the most connections at once', wholeNumber(1, 100_000), maxConnections)
		.option(
			'--max-per-address <number>',
			'the most connections from one address',
			wholeNumber(1, 100_000),
			maxPerAddress,
		);
}

function examples(lines: readonly string[]): string {
	return `\nExamples:\n${lines.map(line => `  parlor ${line}`.trimEnd()).join('\n')}`;
}

/**
 * Reads a command line. Returns `undefined` once it has printed the help or the version.
 * A wrong call throws `IllegalArgumentException`.
 */
export function parseArguments(
	words: readonly string[],
	games: readonly GameDefinition[],
	version: string,
): Request | undefined {
	let request: Request | undefined;
	const titles = games.map(({title}) => english(title));
	const program = new Command('parlor')
		.description(`${listed(titles, 'and')} in the terminal. Without a command, the main menu opens.`)
		.version(version, '-V, --version', 'show the version')
		.helpOption('-h, --help', 'show this help')
		.option('--seed <text>', 'the same seed and moves give the same game')
		.option('--pace <ms>', "the pause before a bot's move (default: 700, or 0 in plain mode)", wholeNumber(0, 60_000))
		.option('--plain', 'play line by line, without escape codes', false)
		.option('--ascii', 'use ASCII characters only', false)
		.option('--no-color', 'use no colour')
		.option('--no-motion', 'let nothing fly or move')
		.option('--no-save', 'write nothing to disk')
		.configureHelp({showGlobalOptions: true})
		.configureOutput({outputError: () => {}})
		.exitOverride()
		.addHelpText('after', examples(['', ...games.map(({id}) => `${id} Ann Bob`), 'resume', 'host']));
	const flags = (): Flags => program.opts<Flags>();

	for (const game of games) {
		program
			.command(game.id)
			.aliases(game.aliases)
			.summary(`play ${game.title}`)
			.description(`${game.summary} Without players, you choose them on screen.`)
			.argument('[players...]', 'names, or bot, bot:easy, bot:normal, bot:hard; one name alone plays a bot')
			.addOption(new Option('--rules <preset>', 'the rule set').hideHelp(game.ruleBook.presets.length === 0))
			.addOption(
				new Option('--rule <name=value>', 'change one rule; can be repeated')
					.argParser((one, earlier: string[] = []) => [...earlier, one])
					.hideHelp(game.ruleBook.rules.length === 0),
			)
			.addHelpText(
				'after',
				describeRules(game, english) + examples(['Ann', 'Ann Bob', ...game.examples].map(line => `${game.id} ${line}`)),
			)
			.action((names: string[], options: {rules?: string; rule?: string[]}) => {
				const rules = readRules(game, options.rules, options.rule ?? []);
				const players = parsePlayers(names);
				game.ruleBook.resolve(rules ?? {}, players.length || undefined);
				request = {kind: 'game', game, players, rules, flags: flags()};
			});
	}

	const aboutSaved = (kind: SavedRequest['kind'], summary: string, fallback: string, example: string): Command =>
		program
			.command(kind)
			.description(summary)
			.argument('[game]', `an id from "parlor games", or a file (default: ${fallback})`)
			.addHelpText('after', examples([kind, `${kind} ./our-game.jsonl`, `${kind} ${example}`]))
			.action((reference: string | undefined, options: Pick<SavedRequest, 'from' | 'player'>) => {
				request = {kind, reference, ...options, flags: flags()};
			});
	aboutSaved('resume', 'go on with a saved game', 'the newest unfinished one', '--from 12').option(
		'--from <move>',
		'start a new game from the position after that move, by default of the newest game',
		wholeNumber(0, 1_000_000),
	);
	aboutSaved('replay', 'step through a saved game', 'the newest', '--plain');
	aboutSaved('review', 'see where a game was won and lost', 'the newest finished one', '--player Ann').option(
		'--player <name>',
		'whose moves to judge',
	);

	program
		.command('games')
		.description('list the saved games, last played first')
		.option('--json', 'print them as JSON', false)
		.addHelpText('after', examples(['games', 'games --json']))
		.action(({json}: {json: boolean}) => {
			request = {kind: 'games', json, flags: flags()};
		});

	program
		.command('stats')
		.description('show the records: wins, streaks and recent form')
		.argument('[name]', 'whose records (default: everybody)')
		.option('--json', 'print them as JSON', false)
		.addHelpText('after', examples(['stats', 'stats Ann', 'stats --json']))
		.action((name: string | undefined, {json}: {json: boolean}) => {
			request = {kind: 'stats', name, json, flags: flags()};
		});

	const passphrase = '\nThe passphrase is PARLOR_PASSPHRASE, or else one that is made once and kept.\n';
	withListenOptions(program.command('host'), 'where to listen; without it, you are asked')
		.description('play with friends, who join your table with ssh')
		.addHelpText('after', passphrase + examples(['host', 'host --host 0.0.0.0']))
		.action((options: ListenFlags) => {
			request = {kind: 'host', listen: options, flags: flags()};
		});

	withListenOptions(program.command('serve'), 'where to listen (default: 127.0.0.1); 0.0.0.0 lets other machines in')
		.description('run a server for friends, without playing here yourself')
		.addHelpText(
			'after',
			passphrase + examples(['serve', 'serve --host 0.0.0.0', 'serve --authorized-keys friends.pub']),
		)
		.action((options: ListenFlags) => {
			request = {kind: 'serve', listen: options, flags: flags()};
		});

	try {
		// With an action of its own, the program would take a misspelt command for an argument, and suggest nothing.
		const [first, topic] = program.parseOptions([...words]).operands;
		if (first === undefined) {
			program.action(() => {
				request = {kind: 'menu', flags: flags()};
			});
		}
		// Asked for help on an unknown command, commander gives no reason. Asked to run it, it does.
		const isKnown = program.commands.some(command => [command.name(), ...command.aliases()].includes(topic ?? ''));
		if (first === 'help' && topic !== undefined && !isKnown) program.parse([topic], {from: 'user'});
		else program.parse(words, {from: 'user'});
	} catch (error) {
		if (!(error instanceof CommanderError)) throw error;
		if (error.exitCode !== 0) throw new IllegalArgumentException(explain(error));
	}
	return request;
}

function explain({message}: CommanderError): string {
	const [, fault = message, suggestion] = /^error: (.*?)(?:\n\((Did you mean .*)\))?$/s.exec(message) ?? [];
	const sentence = capitalized(printable(fault.slice(0, 300))).replace(/\.?$/, '.');
	return `${sentence} ${suggestion ?? 'See "parlor --help".'}`;
}
