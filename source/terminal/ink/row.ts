import {memoized} from '../memo.js';
import {cellsOf} from '../output/cells.js';

/** Measuring a text and drawing it meet the same lines, and so do the players at one table. */
export const rowOf = memoized(1000, cellsOf);
