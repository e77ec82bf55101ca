import type {Readable, Writable} from 'node:stream';
import {App} from '../../app/app.js';
import {Shell} from '../../app/shell.js';
import type {Client} from '../../protocol/client.js';
import type {Preferences} from '../../settings/preferences.js';
import {type Environment, lookOf, mayBeAsked} from '../../terminal/look.js';
import {Session} from '../../terminal/session.js';
import type {Size} from '../../terminal/size.js';
import type {Clock} from '../../utils/clock.js';
import type {PlayableGame} from '../../widgets/board.js';

/** All that one visitor's full screen has of the server. */
export interface ScreenOptions {
	readonly input: Readable;
	readonly output: Writable;
	readonly env: Environment;
	readonly window: Size;
	readonly client: Client;
	/** Their language must be loaded. */
	readonly preferences: Preferences;
	readonly isNewcomer: boolean;
	/** These two come once the terminal has its own screen back. */
	readonly onQuit: () => void;
	readonly onLineMode: () => void;
	readonly onError: (error: unknown) => void;
}

/** What a visitor is looking at. */
export interface View {
	resize(window: Size): void;
	/** The terminal is restored when this returns. */
	close(): void;
}

/** What all the screens of one thread have in common. */
interface Thread {
	readonly games: readonly PlayableGame[];
	readonly guardClock: Clock;
	readonly doOthersDraw: () => boolean;
}

/** Draws a visitor's screens on the thread that calls it. */
export function showScreen(options: ScreenOptions, {games, guardClock, doOthersDraw}: Thread): View {
	const {env, client, isNewcomer, onQuit, onLineMode} = options;
	const quit = (): void => session.release(onQuit);
	const session: Session = new Session({
		...options,
		look: lookOf(env),
		guardClock,
		doOthersDraw,
		isAsking: mayBeAsked(env),
		onInterrupt: quit,
	});
	session.start(
		<Shell quit={quit}>
			<App games={games} client={client} onLineMode={() => session.release(onLineMode)} isNewcomer={isNewcomer} />
		</Shell>,
	);
	return session;
}
