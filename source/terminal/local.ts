import type {ReactNode} from 'react';
import type {Preferences} from '../settings/preferences.js';
import type {Clock} from '../utils/clock.js';
import {localLook, mayBeAsked} from './look.js';
import {Session} from './session.js';
import {onQuitSignal} from './signals.js';
import {type Size, windowOf} from './size.js';

interface LocalOptions {
	readonly preferences: Preferences;
	/** Whether an error that nothing catches leaves the app running. */
	readonly survivesErrors: () => boolean;
	readonly guardClock: Clock;
}

/** Runs an app on this process's terminal. However it ends, the terminal is restored before the promise settles. */
export function runLocally(
	{preferences, survivesErrors, guardClock}: LocalOptions,
	app: (quit: () => void) => ReactNode,
): Promise<void> {
	const {stdin, stdout} = process;
	const window = (): Size => windowOf(stdout.columns, stdout.rows);

	return new Promise((resolve, reject) => {
		const quit = (): void => finish(resolve);
		const fail = (error: unknown): void => finish(() => reject(error));
		const onUncaught = (error: unknown): unknown => survivesErrors() || fail(error);
		const session = new Session({
			input: stdin,
			output: stdout,
			window: window(),
			look: localLook(),
			preferences,
			guardClock,
			isAsking: mayBeAsked(process.env),
			onInterrupt: quit,
			onSuspend: suspend,
			onError: fail,
		});

		function finish(settle: () => void): void {
			process.off('SIGTSTP', suspend).off('SIGCONT', resume).off('uncaughtException', onUncaught);
			session.release(() => {
				session.close();
				if (stdin.isRaw && !stdin.destroyed) stdin.setRawMode(false);
				settle();
			});
		}

		function suspend(): void {
			if (process.platform !== 'win32') session.release(stop);
		}

		function stop(): void {
			stdin.setRawMode(false);
			process.off('SIGTSTP', suspend);
			// The whole group, as the terminal would do it: under `npm start`, the shell is waiting for npm.
			process.kill(0, 'SIGTSTP');
			// This goes on after `fg`, or at once where there is no shell to return to.
			process.on('SIGTSTP', suspend);
			resume();
		}

		function resume(): void {
			// The shell has had the terminal, so raw mode must be set anew even if Node believes that it is on.
			stdin.setRawMode(false).setRawMode(true);
			session.enter();
			// Node asks for the window's size only on this signal, which a stopped job is not sent.
			process.kill(process.pid, 'SIGWINCH');
		}

		onQuitSignal(quit);
		process.on('SIGTSTP', suspend).on('SIGCONT', resume).on('uncaughtException', onUncaught);
		// A terminal that has gone away fails every read and write.
		stdin.on('end', quit).on('error', quit).setRawMode(true);
		stdout.on('error', quit).on('resize', () => session.resize(window()));
		session.start(app(quit));
	});
}
