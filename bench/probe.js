// Loaded into a program under measurement. On a signal, it writes down what that process has used.
import {readFileSync, renameSync, writeFileSync} from 'node:fs';
import {setTimeout} from 'node:timers/promises';

const file = process.env.PROBE_FILE;
/** How long the other threads get for their collections. */
const THREADS_MS = 2000;
let spent = 0;

/** The user and system times are the 14th and 15th fields, in hundredths of a second. */
function mainThreadMs() {
	if (process.platform !== 'linux') return Number.NaN;
	const fields = readFileSync(`/proc/self/task/${process.pid}/stat`, 'utf8').split(') ')[1].split(' ');
	return 10 * (Number(fields[11]) + Number(fields[12]));
}

function collect() {
	for (let pass = 0; pass < 3; pass++) globalThis.gc();
}

// Every thread loads this file, but only the main one gets signals.
const threads = new BroadcastChannel('probe');
threads.onmessage = collect;
threads.unref();

async function report(isCollecting) {
	const {user, system} = process.cpuUsage();
	if (isCollecting) {
		threads.postMessage('collect');
		collect();
		await setTimeout(THREADS_MS);
	}
	const {heapUsed, rss} = process.memoryUsage();
	const own = process.cpuUsage({user, system});
	// The probe's own collections are no part of what is measured.
	const cpuMs = (user + system - spent) / 1000;
	spent += own.user + own.system;
	writeFileSync(
		`${file}.new`,
		JSON.stringify({cpuMs, mainMs: mainThreadMs(), heapMb: heapUsed / 2 ** 20, residentMb: rss / 2 ** 20}),
	);
	renameSync(`${file}.new`, file);
}

process.on('SIGUSR2', () => report(true));
process.on('SIGURG', () => report(false));
