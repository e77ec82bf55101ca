import {errorText} from '../core/errors.js';
import {type Message, msg} from '../messages/message.js';
import {onQuitSignal} from '../terminal/signals.js';
import {printable} from '../utils/text.js';
import {greeting} from './greeting.js';
import {type HostingOptions, startHosting} from './hosting.js';

function log(line: string): void {
	console.log(`${new Date().toISOString().slice(0, 19)}Z ${line}`);
}

function stopSignal(): Promise<NodeJS.Signals> {
	// Node resets the `SIG_IGN` that `nohup` sets, so `nohup` is detected by the output not being a terminal.
	const isOnTerminal = process.stdout.isTTY || process.stderr.isTTY;
	return new Promise(stop => {
		onQuitSignal(signal => {
			if (isOnTerminal || signal !== 'SIGHUP') stop(signal);
		});
	});
}

/** `parlor serve`: a server that logs to the console. Resolves once a signal or its operator has stopped it. */
export async function serve(options: HostingOptions): Promise<void> {
	const {t} = options;
	const warn = (warning: Message): void => console.error(t('server.warning', {warning}));
	const stopped = stopSignal();
	const hosting = await startHosting(options, {log, warn});
	// An error from one connection must not stop the other tables.
	process.on('uncaughtException', error => log(`unexpected error: ${printable(errorText(error))}`));
	console.log(t(greeting(hosting)));
	const signal = await Promise.race([stopped, hosting.closed]);
	if (signal) log(`stopping on ${signal}`);
	await hosting.close(msg('farewell.serverStopping'));
	log('the server has stopped');
}
