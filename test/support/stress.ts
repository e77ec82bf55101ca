import {seededRandom} from '../../source/utils/random.js';

/** Both are set by `npm run stress`. */
const {STRESS_SIZE, STRESS_SEED} = process.env;

export const isStress = STRESS_SIZE !== undefined;

/** How many of something: `quick` in the suite, and under stress its percentage of `full`, if that is more. */
export const amount = (quick, full) => Math.max(quick, Math.ceil((full * Number(STRESS_SIZE ?? 0)) / 100));

export const stressRandom = (...labels) => seededRandom(...(isStress ? [STRESS_SEED] : []), ...labels);

/** Says what was run, since a random test that reaches nothing passes too. */
export function report(title, counts) {
	if (isStress) console.log(`${title}: ${JSON.stringify(counts)}`);
}
