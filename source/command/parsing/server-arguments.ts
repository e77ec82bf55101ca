import {type Command, InvalidArgumentError, Option} from 'commander';
import {parsePublicAddress, parseVia} from '../../client/endpoint.js';
import {fail} from '../../core/errors.js';
import {msg} from '../../messages/message.js';
import type {Translate} from '../../messages/translate.js';
import {type AdminCommand, MAX_MINUTES_TO_STOP} from '../../protocol/admin.js';
import {type AdminRequest, defaultListenFlags, type ListenFlags, type StatusRequest} from '../request.js';
import {examples, wholeNumber} from './option-parts.js';

type ServerRequest = {readonly kind: 'host' | 'serve'; readonly listen: ListenFlags} | StatusRequest | AdminRequest;

/** Declares the commands that start a server, and those that look after one. */
export function addServerCommands(program: Command, t: Translate, onRequest: (request: ServerRequest) => void): void {
	const hosting = [
		['host', 'option.hostOfHost', ['host', 'host --host 0.0.0.0', 'host --via ann@example.org']],
		['serve', 'option.hostOfServe', ['serve', 'serve --host 0.0.0.0', 'serve --authorized-keys friends.pub']],
	] as const;
	for (const [kind, hostHelp, lines] of hosting) {
		withListenOptions(t, program.command(kind), t(hostHelp))
			.description(t(`usage.${kind}`))
			.addHelpText('after', `\n${t('usage.passphrase')}\n${examples(t, lines)}`)
			.action((listen: ListenFlags) => {
				if (listen.remotePort !== undefined && !listen.via) fail(msg('usage.remotePortNeedsVia'));
				onRequest({kind, listen});
			});
	}

	program
		.command('status')
		.description(t('usage.status'))
		.option('--json', t('option.statusJson'), false)
		.addHelpText('after', examples(t, ['status', 'status --json']))
		.action(({json}: {json: boolean}) => onRequest({kind: 'status', json}));

	addAdminCommands(program.command('admin'), t, command => onRequest({kind: 'admin', command}));
}

/** Node would take an empty address, such as an unset variable gives, for every address. */
function address(t: Translate, text: string): string {
	if (text.trim() !== '') return text;
	throw new InvalidArgumentError(t('usage.address'));
}

function withListenOptions(t: Translate, command: Command, hostHelp: string): Command {
	const {port, maxConnections, maxPerAddress, workers} = defaultListenFlags;
	return command
		.option('--host <address>', hostHelp, text => address(t, text))
		.option('--port <number>', t('option.port'), wholeNumber(t, 0, 65_535), port)
		.option('--public <host[:port]>', t('option.public'), parsePublicAddress)
		.option('--via <[user@]host[:port]>', t('option.via'), parseVia)
		.option('--remote-port <number>', t('option.remotePort'), wholeNumber(t, 0, 65_535))
		.option('--authorized-keys <file>', t('option.authorizedKeys'))
		.addOption(new Option('--open', t('option.open')).conflicts('authorizedKeys'))
		.option('--keys-only', t('option.keysOnly'))
		.option('--max-connections <number>', t('option.maxConnections'), wholeNumber(t, 1, 100_000), maxConnections)
		.option('--max-per-address <number>', t('option.maxPerAddress'), wholeNumber(t, 1, 100_000), maxPerAddress)
		.option('--workers <number>', t('option.workers'), wholeNumber(t, 0, 1024), workers);
}

function addAdminCommands(admin: Command, t: Translate, onCommand: (command: AdminCommand | 'who') => void): void {
	const add = (name: 'who' | Exclude<AdminCommand['type'], 'cancelStop'>): Command =>
		admin.command(name).description(t(`usage.admin.${name}`));
	admin
		.description(t('usage.admin'))
		.addHelpText('after', examples(t, ['admin who', 'admin say Back in five minutes', 'admin stop --after 5']))
		.helpCommand(false)
		.action(() => fail(msg('usage.admin.which')));
	add('who').action(() => onCommand('who'));
	// A name or a text with spaces needs no quotation marks.
	for (const type of ['kick', 'ban', 'unban'] as const) {
		add(type)
			.argument('<name...>')
			.action((words: string[]) => onCommand({type, name: words.join(' ')}));
	}
	add('say')
		.argument('<text...>')
		.action((words: string[]) => onCommand({type: 'say', text: words.join(' ')}));
	add('close')
		.argument('<code>')
		.action((code: string) => onCommand({type: 'close', code}));
	add('stop')
		.option('--after <minutes>', t('option.after'), wholeNumber(t, 0, MAX_MINUTES_TO_STOP))
		.addOption(new Option('--cancel', t('option.cancel')).conflicts('after'))
		.action(({after = 0, cancel}: {after?: number; cancel?: true}) =>
			onCommand(cancel ? {type: 'cancelStop'} : {type: 'stop', minutes: after}),
		);
	// A misspelt command then gets the list of them. This comes last, or they would all take spare words too.
	admin.allowExcessArguments();
}
