import {availableParallelism} from 'node:os';
import {performance} from 'node:perf_hooks';

/** Above this share of its time at work, a thread has none to spare for ornament. */
const BUSY = 0.6;
/** Nor has a server, whose threads compete for the cores, above this share of them all. */
const CROWDED = 0.3;
const SAMPLE_MS = 400;
/** Without its ornaments a busy process looks calm, and would take them up again at once. */
const CALMING_MS = 10_000;

let sample = performance.eventLoopUtilization();
let cpuSample = process.cpuUsage();
let millisecondsToCalm = 0;

/**
 * Whether this thread has lately been hard at work. It is measured when asked, so that no timer runs. Unless other
 * threads draw screens too, the rest of the process is a bot that thinks, which is no crowd.
 */
export function isBusy(doOthersDraw: boolean): boolean {
	const {idle, active, utilization} = performance.eventLoopUtilization(sample);
	const elapsed = idle + active;
	if (elapsed >= SAMPLE_MS) {
		const {user, system} = process.cpuUsage(cpuSample);
		const isCrowded = doOthersDraw && (user + system) / 1000 > CROWDED * elapsed * availableParallelism();
		[sample, cpuSample] = [performance.eventLoopUtilization(), process.cpuUsage()];
		millisecondsToCalm = utilization > BUSY || isCrowded ? CALMING_MS : millisecondsToCalm - elapsed;
	}
	return millisecondsToCalm > 0;
}
