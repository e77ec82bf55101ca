import {errorText} from '../core/errors.js';
import {onQuitSignal} from '../terminal/signals.js';
import {printable} from '../utils/text.js';
import {greeting} from './greeting.js';
import {type HostingOptions, startHosting} from './hosting.js';

function log(line: string): void {
	console.log(`${new Date().toISOString().slice(0, 19)}Z ${line}`);
}

function warn(line: string): void {
	console.error(`Warning: ${line}`);
}

function stopSignal(): Promise<unknown> {
	// Node undoes the `SIG_IGN` that `nohup` sets. What still shows is that the output goes to no terminal.
	const isOnTerminal = process.stdout.isTTY || process.stderr.isTTY;
	return new Promise(stop => {
		onQuitSignal(signal => {
			if (isOnTerminal || signal !== 'SIGHUP') stop(signal);
		});
	});
}

/** `parlor serve`: a server that logs to the console. Resolves once a signal has stopped it. */
export async function serve(options: HostingOptions): Promise<void> {
	const stopped = stopSignal();
	const hosting = await startHosting(options, {log, warn});
	// Whatever one connection manages to throw, the other tables play on.
	process.on('uncaughtException', error => log(`unexpected error: ${printable(errorText(error))}`));
	console.log(greeting(hosting));
	await stopped;
	await hosting.close('The server is stopping.');
}
