import {ask, consoleLines, type LinePort, printAll} from '../core/dialogue.js';
import {refuse} from '../core/errors.js';
import type {GameDefinition} from '../core/game-definition.js';
import {resultLine} from '../core/standing.js';
import type {Home} from '../home/home.js';
import {msg, sentences} from '../messages/message.js';
import type {Translate} from '../messages/translate.js';
import {LineClient} from '../plain/line-client.js';
import {solvePuzzle} from '../plain/puzzles.js';
import {askGame, askPlayers} from '../plain/questions.js';
import {storyOf, titleLine} from '../plain/replay.js';
import {remarksOf, reviewLines} from '../plain/review.js';
import {feedSentence} from '../plain/sentences.js';
import {hasSecrets} from '../review/decisions.js';
import {Review, seatCalled, seatsToReview, whyNotReview} from '../review/review.js';
import {momentOf, taleOf} from '../table/moment.js';
import {localLook} from '../terminal/look.js';
import {lineInAscii} from '../terminal/output/ascii.js';
import {toWgl4} from '../terminal/output/wgl4.js';
import {onQuitSignal} from '../terminal/signals.js';
import {readStandardInput} from '../utils/line-reader.js';
import {graphemes} from '../utils/text.js';
import {withGitBashHint} from './git-bash.js';
import {climbOn, ladderLines} from './ladder.js';
import type {Flags, PlayRequest, SavedRequest} from './request.js';
import {readSaved, resumeSaved} from './saved-game.js';

const PROGRESS_DELAY_MS = 1000;

/** Carries a request out line by line, on the standard streams. */
export async function runPlain(
	request: Exclude<PlayRequest, {kind: 'host'}>,
	flags: Flags,
	games: readonly GameDefinition[],
	home: Home,
	t: Translate,
): Promise<void> {
	const lines = createLinePort(flags, t);
	if (request.kind === 'replay') return printReplay(request, home, lines, t);
	if (request.kind === 'review') return printReview(request, home, lines, t);
	if (request.kind === 'ladder' && !request.game) return printAll(lines, t, await ladderLines(games, home));
	if (request.kind === 'puzzle') {
		const {client} = home;
		printAll(lines, t, client.snapshot().feed.map(feedSentence));
		const isEnded = (await solvePuzzle(request.command, {client, games, port: lines, t})) === 'ended';
		return printAll(lines, t, isEnded ? [msg('command.inputEnded')] : []);
	}

	const leave = (): void => {
		const words = home.leave();
		if (words) lines.print(t(words));
	};
	onQuitSignal(() => {
		leave();
		process.exit(0);
	});

	const outcome =
		(await begin(request, games, home, lines, t)) ??
		(await new LineClient({
			client: home.client,
			games,
			port: lines,
			preferences: home.preferences,
			t,
			heedsOwnLanguages: process.stdout.isTTY,
		}).takeTurns());
	if (outcome === 'ended') lines.print(t('command.inputEnded'));
	// The result stays the last line of a finished game.
	if (outcome !== 'over') leave();
}

/** Mistakes are marked only in games without hidden hands, since reviewing each hand would take seconds. */
async function printReplay(request: SavedRequest, home: Home, lines: LinePort, t: Translate): Promise<void> {
	const {log, notice} = readSaved(request, home.archive);
	const {game} = log.setup;
	const seats = hasSecrets(log) ? [] : [...log.seats.keys()];
	// A long game takes seconds, which must not look like a hang. The note goes only to a terminal, never into a pipe.
	const progressTimer = setTimeout(
		() => process.stderr.isTTY && process.stderr.write(`${t('command.reviewing')}\n`),
		PROGRESS_DELAY_MS,
	);
	const reviews = await Promise.all(seats.map(seat => new Review(log, seat).ended));
	clearTimeout(progressTimer);
	const remarks = new Map(reviews.flatMap(findings => remarksOf(game, findings)));
	const problem = reviews.find(findings => findings.problem)?.problem;
	const story = storyOf(game, taleOf(log, log.length, remarks));
	printAll(lines, t, [notice ?? [], problem ?? [], story].flat());
}

/** For the player who is named, or else for each person, or else for each bot. */
async function printReview(request: SavedRequest, home: Home, lines: LinePort, t: Translate): Promise<void> {
	const {log, notice} = readSaved(request, home.archive);
	refuse(whyNotReview(log));
	const {game} = log.setup;
	const seats = request.player === undefined ? seatsToReview(log) : [seatCalled(log, request.player)];
	if (notice) lines.print(t(notice));
	lines.print(t(sentences(titleLine(game, momentOf(log)), resultLine(log.standing.outcome ?? [], log.names))));
	for (const seat of seats) {
		const findings = await new Review(log, seat).ended;
		refuse(findings.problem);
		lines.print('');
		printAll(lines, t, reviewLines(game, findings));
	}
}

/**
 * The standard streams as a port. The locale limits the characters only on a terminal: a pipe gets Unicode unless
 * `--ascii` is given.
 */
export function createLinePort({ascii, plain}: Flags, t: Translate): LinePort {
	const lines = consoleLines(plain ? readStandardInput : withGitBashHint(readStandardInput, t));
	const look = process.stdout.isTTY ? localLook() : undefined;
	const inWgl4 = (line: string): string => graphemes(line).map(toWgl4).join('');
	const simplify = ascii || look?.ascii ? lineInAscii : look?.isWgl4 && inWgl4;
	if (!simplify) return lines;
	return {...lines, print: text => lines.print(text.split('\n').map(simplify).join('\n'))};
}

/** Starts or resumes the game, or says why there is none. */
async function begin(
	request: PlayRequest,
	games: readonly GameDefinition[],
	home: Home,
	lines: LinePort,
	t: Translate,
): Promise<'quit' | 'ended' | undefined> {
	if ('reference' in request) {
		resumeSaved(request, home);
		return undefined;
	}
	if (request.kind === 'ladder' && request.game) {
		await climbOn(request.game, home);
		return undefined;
	}
	const chosen = request.kind === 'game' ? request : await ask(lines, t, askGame(games));
	if (!chosen || 'quit' in chosen) return chosen ? 'quit' : 'ended';

	const {game} = chosen;
	const rules = (request.kind === 'game' && request.rules) || {};
	const given =
		request.kind === 'game' && request.players.length > 0 ? request.players : game.seats.names?.map(name => ({name}));
	const seated = given ? {players: given} : await ask(lines, t, askPlayers(game, rules));
	if (!seated || 'quit' in seated) return seated ? 'quit' : 'ended';
	home.start(game, {players: seated.players, rules});
	return undefined;
}
