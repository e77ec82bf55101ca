import {userInfo} from 'node:os';
import {explainError, IllegalArgumentException} from '../core/errors.js';
import {Home} from '../home/home.js';
import {type Language, loadLanguage} from '../messages/languages.js';
import type {Translate} from '../messages/translate.js';
import {paces} from '../settings/preferences.js';
import {codeOf, ifPossible} from '../storage/errors.js';
import {parlorHome, serverGamesFolder} from '../storage/files.js';
import {Archive} from '../storage/games/archive.js';
import {readServerRecords} from '../storage/games/records.js';
import {type Clock, systemClock} from '../utils/clock.js';
import {printable} from '../utils/text.js';
import type {PlayableGame} from '../widgets/board.js';
import {runFullScreen} from './full-screen.js';
import {Host} from './host.js';
import {chosenLanguage, languageOfLocale} from './language.js';
import {overridesOf} from './overrides.js';
import {parseArguments} from './parsing/arguments.js';
import {defaultListenFlags, type Request, type StatusRequest} from './request.js';

interface Program {
	readonly games: readonly PlayableGame[];
	readonly version: string;
	/** Times the key guard of every full screen, here or over SSH. */
	readonly guardClock: Clock;
	/** What a server's threads run to draw screens. */
	readonly screensScript: URL;
}

/** Runs a command line, and resolves to the exit status. */
export async function main(words: readonly string[], program: Program): Promise<number> {
	const {games, version} = program;
	const definitions = games.map(({definition}) => definition);
	const locale = languageOfLocale();
	const t = await loadLanguage(chosenLanguage(words, parlorHome(process.env), definitions) ?? locale);
	let request: Request | undefined;
	process.stdout.on('error', error => {
		// A server can do without its log.
		if (request?.kind === 'serve') return;
		// It is no failure when a reader such as `head` closes the pipe early.
		process.exit(['EPIPE', 'EIO'].includes(codeOf(error) ?? '') ? 0 : report(error, 1, t));
	});

	try {
		request = parseArguments(words, definitions, version, t);
		if (request?.kind === 'status')
			return await (await import('./in-lines.js')).printStatus(request, parlorHome(process.env), t);
		if (request) await runRequest(request, program, t, locale);
		return 0;
	} catch (error) {
		return report(error, !request && error instanceof IllegalArgumentException ? 2 : 1, t);
	}
}

function report(error: unknown, status: number, t: Translate): number {
	console.error(`parlor: ${printable(t(explainError(error)))}`);
	return status;
}

async function runRequest(
	request: Exclude<Request, StatusRequest>,
	{games: playable, version, guardClock, screensScript}: Program,
	t: Translate,
	locale: Language,
): Promise<void> {
	const {flags} = request;
	const folder = parlorHome(process.env);
	const games = playable.map(({definition}) => definition);
	const listen = 'listen' in request ? request.listen : defaultListenFlags;
	const {PARLOR_PASSPHRASE: passphrase, USER, LOGNAME, USERNAME} = process.env;
	const server = {
		...listen,
		...flags,
		home: folder,
		games: playable,
		version,
		passphrase,
		guardClock,
		screensScript,
		t,
	};
	if (request.kind === 'serve') {
		const {serve} = await import('../ssh/index.js');
		return serve({
			...server,
			pace: flags.pace ?? paces.normal,
			host: listen.host ?? '127.0.0.1',
			isStill: !flags.motion,
		});
	}

	if (request.kind === 'admin') {
		const {administer, adminAt} = await import('./in-lines.js');
		return console.log(await administer(request.command, adminAt(folder), games, t));
	}

	const username = USER || LOGNAME || USERNAME || ifPossible(() => userInfo().username) || '';
	const isPlain = flags.plain || !process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb';
	const home: Home = new Home({
		games,
		folder,
		clock: systemClock,
		isTurnByTurn: isPlain,
		username,
		seed: flags.seed,
		isSaving: flags.save,
		overrides: overridesOf(flags, process.env),
		locale,
		isPiped: !process.stdout.isTTY,
		// Bots do not pause when the input is a pipe, since nobody is watching.
		pace: () =>
			flags.pace ??
			(process.stdin.isTTY ? paces[home.preferences.get('speed') ?? (isPlain ? 'instant' : 'normal')] : 0),
		onError: error => process.emit('uncaughtException', error as Error),
	});
	const host = new Host({
		...server,
		pace: flags.pace,
		username,
		preferences: home.preferences,
		avatarMemory: home.avatarMemory,
	});
	process.on('exit', () => home.leave());
	const serverGames = new Archive(serverGamesFolder(folder), {games, isSaving: false});
	if (!isPlain && request.kind !== 'games' && request.kind !== 'stats') {
		return runFullScreen(request, {games: playable, home, host, guardClock});
	}

	const {createLinePort, hostInLines, listGames, runPlain, statsText} = await import('./in-lines.js');
	if (request.kind === 'games') return listGames(request.server ? serverGames : home.archive, request.json, t);
	if (request.kind === 'stats') {
		// JSON keeps its names whole, whatever the terminal can show.
		const text = await statsText(request, request.server ? readServerRecords(serverGames) : home.records(), games, t);
		return request.json ? console.log(text) : createLinePort(flags, t).print(text);
	}
	if (request.kind === 'host') return hostInLines(flags, games, host, home.preferences, t);
	process.on('uncaughtException', error => process.exit(report(error, 1, t)));
	return runPlain(request, flags, games, home, t);
}
