import {performance} from 'node:perf_hooks';

/** Above this share of its time at work, a process has none to spare for ornament. */
const BUSY = 0.6;
const SAMPLE_MS = 400;

/** Without its ornaments a busy process looks calm, and would take them up again at once. */
const CALMING_MS = 10_000;

let sample = performance.eventLoopUtilization();
let millisecondsToCalm = 0;

/** Whether this process has lately been hard at work. It is measured when asked, so that no timer runs. */
export function isBusy(): boolean {
	const {idle, active, utilization} = performance.eventLoopUtilization(sample);
	if (idle + active >= SAMPLE_MS) {
		sample = performance.eventLoopUtilization();
		millisecondsToCalm = utilization > BUSY ? CALMING_MS : millisecondsToCalm - idle - active;
	}
	return millisecondsToCalm > 0;
}
