// A full screen in a thread of its own. Keys come in and frames go out through the thread's own port.

import {PassThrough} from 'node:stream';
import {parentPort, workerData} from 'node:worker_threads';
import {App} from '../../source/app/app.js';
import {Shell} from '../../source/app/shell.js';
import {connectOverPort} from '../../source/client/port.js';
import {games} from '../../source/games/index.js';
import {Session} from '../../source/terminal/session.js';
import {impatientClock} from './impatient-clock.js';

const [input, output] = [new PassThrough(), new PassThrough({encoding: 'utf8'})];
parentPort.on('message', keys => input.write(keys));
output.on('data', frame => parentPort.postMessage(frame));

const session = new Session({
	input,
	output,
	window: {columns: 80, rows: 24},
	look: {colors: 256, ascii: false},
	guardClock: impatientClock,
	onInterrupt: () => {},
	onError(error) {
		throw error;
	},
});
session.start(
	<Shell quit={() => {}}>
		<App games={games} client={connectOverPort(workerData.port, workerData.first)} />
	</Shell>,
);
