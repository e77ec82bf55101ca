import type {ComponentProps} from 'react';
import {LadderScreen} from '../app/ladder/ladder-screen.js';
import {LocalApp} from '../app/local-app.js';
import {PuzzleScreen} from '../app/puzzles/puzzle-screen.js';
import {likeDaily} from '../app/puzzles/puzzles-screen.js';
import {savedRecording} from '../app/replay/recording.js';
import {ReplayScreen} from '../app/replay/replay-screen.js';
import {ReviewScreen} from '../app/replay/review-screen.js';
import {Shell} from '../app/shell.js';
import {refuse} from '../core/errors.js';
import type {Home} from '../home/home.js';
import {loadLanguage} from '../messages/languages.js';
import {seatCalled, whyNotReview} from '../review/review.js';
import {runLocally} from '../terminal/local.js';
import type {Clock} from '../utils/clock.js';
import type {PlayableGame} from '../widgets/board.js';
import type {Host} from './host.js';
import {climbOn} from './ladder.js';
import type {PlayRequest} from './request.js';
import {readSaved, resumeSaved} from './saved-game.js';

interface FullScreenOptions {
	readonly games: readonly PlayableGame[];
	readonly home: Home;
	readonly host: Host;
	readonly guardClock: Clock;
}

/** Carries a request out on the whole terminal. Whatever can be refused is refused before the screen changes. */
export async function runFullScreen(
	request: PlayRequest,
	{games, home, host, guardClock}: FullScreenOptions,
): Promise<void> {
	const first = await begin(request, home, host);
	try {
		// While hosting, an error from one friend's connection must not stop the game.
		await runLocally({preferences: home.preferences, survivesErrors: () => host.isRunning, guardClock}, quit => (
			<Shell quit={quit}>
				<LocalApp games={games} home={home} startHosting={host.start} first={first} />
			</Shell>
		));
	} finally {
		const words = home.leave();
		const t = await loadLanguage(home.preferences.language);
		if (words) console.log(t(words));
		await host.stop();
	}
}

/** Gathers the party that a request asks for, or returns the screen that it opens. */
async function begin(request: PlayRequest, home: Home, host: Host): Promise<ComponentProps<typeof LocalApp>['first']> {
	if (request.kind === 'host') return {hosted: host.mustAsk ? 'ask' : await host.startOrQuit({})};
	if (request.kind === 'replay') {
		const {log, reference, notice} = readSaved(request, home.archive);
		return {screen: <ReplayScreen recording={savedRecording(log, home, reference)} notice={notice} />};
	}
	if (request.kind === 'review') {
		const {log, reference} = readSaved(request, home.archive);
		refuse(whyNotReview(log));
		const seat = request.player === undefined ? undefined : seatCalled(log, request.player);
		return {screen: <ReviewScreen recording={savedRecording(log, home, reference)} seat={seat} />};
	}
	if (request.kind === 'puzzle') {
		const {command} = request;
		refuse((await home.client.send(command)).refusal);
		return {screen: <PuzzleScreen another={command.type === 'dailyPuzzle' ? likeDaily(home.training) : command} />};
	}
	if (request.kind === 'ladder') {
		if (!request.game) return {screen: <LadderScreen home={home} />};
		await climbOn(request.game, home);
	}
	if (request.kind === 'resume') resumeSaved(request, home);
	if (request.kind !== 'game') return undefined;
	const {game, players, rules} = request;
	if (players.length === 0) home.setUp(game, rules);
	else home.start(game, {players, rules: rules ?? {}});
	return undefined;
}
