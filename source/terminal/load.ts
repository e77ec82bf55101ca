import {performance} from 'node:perf_hooks';

/** Above this share of its time at work, a process has none to spare for ornament. */
const BUSY = 0.5;
const SAMPLE_MS = 2000;

let sample = performance.eventLoopUtilization();
let wasBusy = false;

/** Whether this process has lately been hard at work. It is measured when asked, so that no timer runs. */
export function isBusy(): boolean {
	const {idle, active, utilization} = performance.eventLoopUtilization(sample);
	if (idle + active >= SAMPLE_MS) {
		sample = performance.eventLoopUtilization();
		wasBusy = utilization > BUSY;
	}
	return wasBusy;
}
