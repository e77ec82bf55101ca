import {PassThrough, Writable} from 'node:stream';
import {MessageChannel, type MessagePort, type Worker} from 'node:worker_threads';
import {connectOverPort, serveOverPort} from '../../client/port.js';
import type {Snapshot} from '../../protocol/snapshot.js';
import {Preferences, type PreferencesData, type PreferenceValues} from '../../settings/preferences.js';
import {ENTER, LEAVE, leaving} from '../../terminal/output/modes.js';
import type {Size} from '../../terminal/size.js';
import type {ScreenOptions, View} from './screen.js';

// The two ends of a screen that another thread draws. One port is its terminal, and the other is its `Client`.

export interface Handover extends Pick<ScreenOptions, 'env' | 'window' | 'isNewcomer'> {
	readonly terminalPort: MessagePort;
	readonly clientPort: MessagePort;
	readonly snapshot: Snapshot;
	readonly preferences: PreferencesData;
}

/** Keys and frames are strings, which cost least to pass. The keys' have a character for each byte. */
type ToScreen = string | {readonly window: Size} | {readonly isStalled: boolean};

type FromScreen =
	string | {readonly changes: PreferenceValues} | {readonly error: unknown} | {readonly wish: 'onQuit' | 'onLineMode'};

/** The main thread's end. `onLost` is called if the far end goes away before the view is closed. */
export function handOver(options: ScreenOptions, worker: Worker, onLost: () => void): View {
	const {input, output, env, client, preferences, isNewcomer} = options;
	const [{port1: port, port2: terminalPort}, {port1: served, port2: clientPort}] = [
		new MessageChannel(),
		new MessageChannel(),
	];
	const post = (message: ToScreen): void => port.postMessage(message);
	const onKeys = (bytes: Buffer): void => post(bytes.toString('latin1'));
	const onDrain = (): void => post({isStalled: false});
	let {window} = options;
	let isEntered = false;

	function onMessage(message: FromScreen): void {
		if (typeof message === 'string') {
			isEntered = message === ENTER || (isEntered && !message.endsWith(LEAVE));
			if (output.writable && !output.write(message)) post({isStalled: true});
		} else if ('changes' in message) preferences.change(message.changes);
		else if ('error' in message) options.onError(message.error);
		else options[message.wish]();
	}

	port.on('message', onMessage).on('close', onLost);
	input.on('data', onKeys).resume();
	output.on('drain', onDrain);
	const {first: snapshot} = serveOverPort(client, served);
	const handover: Handover = {
		env,
		window,
		isNewcomer,
		terminalPort,
		clientPort,
		snapshot,
		preferences: preferences.data,
	};
	worker.postMessage(handover, [terminalPort, clientPort]);
	return {
		resize(size) {
			window = size;
			post({window});
		},
		close() {
			input.off('data', onKeys).pause();
			output.off('drain', onDrain);
			port.off('message', onMessage).off('close', onLost).close();
			// A command that is still on its way would come from a member who has left.
			served.removeAllListeners('message').close();
			// The farewell follows at once, and cannot wait for a thread that may be dead.
			if (isEntered) output.write(leaving(window));
			isEntered = false;
		},
	};
}

/** The drawing thread's end. */
export function takeOver(handover: Handover, show: (options: ScreenOptions) => View): void {
	const {
		terminalPort: port,
		clientPort,
		snapshot,
		preferences: {chosen, overrides, locale},
	} = handover;
	const post = (message: FromScreen): void => port.postMessage(message);
	let isStalled = false;
	let resume: (() => void) | undefined;
	const input = new PassThrough();
	const output = new Writable({
		highWaterMark: 4096,
		decodeStrings: false,
		write(text: string, _encoding, done) {
			post(text);
			if (isStalled) resume = done;
			else done();
		},
	});
	const view = show({
		...handover,
		input,
		output,
		client: connectOverPort(clientPort, snapshot),
		preferences: new Preferences(chosen, overrides, changes => post({changes}), locale),
		onQuit: () => post({wish: 'onQuit'}),
		onLineMode: () => post({wish: 'onLineMode'}),
		onError: error => post({error: error instanceof Error ? error : String(error)}),
	});
	port.on('close', () => view.close());
	port.on('message', (message: ToScreen) => {
		if (typeof message === 'string') input.write(message, 'latin1');
		else if ('window' in message) view.resize(message.window);
		else {
			const held = resume;
			[isStalled, resume] = [message.isStalled, undefined];
			held?.();
		}
	});
}
