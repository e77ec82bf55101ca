import {onTestFinished} from 'vitest';
import {english} from '../../source/messages/translate.js';
import {LineClient} from '../../source/plain/line-client.js';
import {Preferences} from '../../source/settings/preferences.js';
import {definitions} from './tables.js';
import {distant} from './transport.js';
import {until} from './until.js';

/** Line mode for a caller, without a connection. */
export function converse({client: near, preferences = new Preferences()}, t = english) {
	const client = distant(near);
	const printed = [];
	let give: ((line: string) => void) | undefined;
	const talker = {
		rings: 0,
		hasQuit: false,
		/** What has been printed since the last time. */
		async heard() {
			await client.settle();
			return printed.splice(0).flatMap(text => text.split('\n'));
		},
		/** Everything that is printed after a line, up to what is wanted. */
		async typeUntil(line, wanted) {
			const lines = await talker.type(line);
			await until(
				async () => lines.push(...(await talker.heard())) && wanted.test(lines.join('\n')),
				() => lines.join('\n'),
			);
			return lines.join('\n');
		},
		/** Returns the answer to a line, and nothing from before it. */
		async type(line) {
			await talker.heard();
			give(line);
			return talker.heard();
		},
	};
	const read = () =>
		new Promise(resolve => {
			give = resolve;
		});
	const stop = new AbortController();
	const lines = {read, print: text => printed.push(text), ring: () => talker.rings++};
	new LineClient({client, games: definitions, port: lines, preferences, t})
		.converse(stop.signal)
		.then(() => Object.assign(talker, {hasQuit: true}));
	onTestFinished(() => stop.abort());
	return talker;
}
