import {App, type Screen} from '../app/app.js';
import {Shell} from '../app/shell.js';
import {type Parlor, partingWords} from '../storage/parlor.js';
import {runLocally} from '../terminal/local.js';
import {lookOf} from '../terminal/look.js';
import type {PlayableGame} from '../widgets/board.js';
import type {Flags, PlayRequest} from './request.js';
import {openSaved} from './saved-game.js';

/** Carries a request out on the whole terminal. Whatever can be refused is refused before the screen changes. */
export async function runFullScreen(
	request: PlayRequest,
	flags: Flags,
	games: readonly PlayableGame[],
	parlor: Parlor,
): Promise<void> {
	const first = firstScreen(request, parlor);
	const found = lookOf(process.env);
	const look = {colors: flags.color ? found.colors : 0, ascii: flags.ascii || found.ascii};
	try {
		await runLocally(look, quit => (
			<Shell quit={quit}>
				<App games={games} parlor={parlor} first={first} />
			</Shell>
		));
	} finally {
		const table = parlor.leave();
		const words = table && partingWords(table);
		if (words) console.log(words);
	}
}

function firstScreen(request: PlayRequest, parlor: Parlor): Screen {
	if (request.kind === 'menu') return request;
	if (request.kind === 'game') {
		const {game, players, rules} = request;
		if (players.length === 0) return {kind: 'setup', game, rules};
		const table = parlor.start(game, {players, rules: rules ?? {}});
		parlor.settings.remember(game, table.log.setup);
		return {kind: 'game', table};
	}
	const {archive} = parlor;
	return request.kind === 'resume'
		? {kind: 'game', ...openSaved(request, archive, reference => parlor.resume(reference))}
		: {kind: 'replay', ...openSaved(request, archive, reference => archive.read(reference))};
}
