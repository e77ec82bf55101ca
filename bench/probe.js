// Loaded into a program under measurement. On a signal, it writes down what that process has used.
import {readFileSync, renameSync, writeFileSync} from 'node:fs';

const file = process.env.PROBE_FILE;
let spent = 0;

/** The user and system times are the 14th and 15th fields, in hundredths of a second. */
function mainThreadMs() {
	if (process.platform !== 'linux') return Number.NaN;
	const fields = readFileSync(`/proc/self/task/${process.pid}/stat`, 'utf8').split(') ')[1].split(' ');
	return 10 * (Number(fields[11]) + Number(fields[12]));
}

function report(collections) {
	const {user, system} = process.cpuUsage();
	for (let pass = 0; pass < collections; pass++) globalThis.gc();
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

process.on('SIGUSR2', () => report(3));
process.on('SIGURG', () => report(0));
