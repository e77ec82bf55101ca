import type {ReactNode} from 'react';
import {App} from '../app/app.js';
import {ReplayScreen} from '../app/game/replay-screen.js';
import {Shell} from '../app/shell.js';
import type {Home} from '../storage/home.js';
import {replayMoment} from '../table/moment.js';
import {runLocally} from '../terminal/local.js';
import {lookOf} from '../terminal/look.js';
import type {PlayableGame} from '../widgets/board.js';
import type {Flags, PlayRequest} from './request.js';
import {readSaved, resumeSaved} from './saved-game.js';

/** Carries a request out on the whole terminal. Whatever can be refused is refused before the screen changes. */
export async function runFullScreen(
	request: PlayRequest,
	flags: Flags,
	games: readonly PlayableGame[],
	home: Home,
): Promise<void> {
	const first = begin(request, home);
	const found = lookOf(process.env);
	const look = {colors: flags.color ? found.colors : 0, ascii: flags.ascii || found.ascii};
	try {
		await runLocally(look, quit => (
			<Shell quit={quit}>
				<App games={games} client={home.client} home={home} first={first} />
			</Shell>
		));
	} finally {
		const words = home.leave();
		if (words) console.log(words);
	}
}

/** Gathers the party that a request asks for, or returns the screen that it opens. */
function begin(request: PlayRequest, home: Home): ReactNode {
	if (request.kind === 'replay') {
		const {log, notice} = readSaved(request, home.archive);
		return <ReplayScreen momentAt={length => replayMoment(log, length)} notice={notice} />;
	}
	if (request.kind === 'resume') resumeSaved(request, home);
	if (request.kind !== 'game') return undefined;
	const {game, players, rules} = request;
	if (players.length === 0) home.setUp(game, rules);
	else home.start(game, {players, rules: rules ?? {}});
	return undefined;
}
