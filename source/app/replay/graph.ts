import {chanceAt, type Findings} from '../../review/findings.js';
import {clamp, range} from '../../utils/lists.js';
import {gap, type Line, muted, type Span} from '../../widgets/spans.js';

interface GraphOptions {
	readonly width: number;
	/** Of the bars. The marks under them take one row more. */
	readonly height: number;
	/** The number of the move to point at. */
	readonly cursor: number;
	readonly ascii: boolean;
}

const AXIS = 5;
const bars = {unicode: ' ▁▂▃▄▅▆▇█', ascii: ' .#'};

/** The chance of winning from move to move, with a mark under each mistake. What is still to be judged stays empty. */
export function graphLines(findings: Findings, {width, height, cursor, ascii}: GraphOptions): Line[] {
	const {first, last, points, blunders, progress} = findings;
	const columns = width - AXIS;
	const count = last - first + 2;
	const judged = progress === 1 ? last : (points.at(-1)?.number ?? -1);
	const steps = ascii ? bars.ascii : bars.unicode;
	const grain = steps.length - 1;

	const startOf = (number: number): number => Math.ceil(((number - first + 1) * columns) / count);
	const slots = range(0, columns - 1).map(column => {
		const from = first - 1 + Math.floor((column * count) / columns);
		const to = Math.max(from, first - 2 + Math.floor(((column + 1) * count) / columns));
		const holds = (number: number): boolean => number >= from && number <= to;
		const blunder = blunders.find(({number}) => holds(number));
		const isCursor = holds(cursor);
		const chance = from > judged ? undefined : chanceAt(findings, isCursor ? cursor : (blunder?.number ?? to));
		const middle = Math.floor((startOf(from) + startOf(from + 1) - 1) / 2);
		return {chance, isCursor, blunder, isMarked: columns < count || column === middle};
	});

	const rows = range(0, height - 1).map((row): Line => {
		const isMiddle = height > 4 && row === Math.floor(height / 2);
		const label = row === 0 ? '100%' : row === height - 1 ? '0%' : isMiddle ? '50%' : '';
		const cells = slots.map(({chance, isCursor, blunder}): Span => {
			// A lost game keeps a sliver, which tells it from one that is not judged yet.
			const level = chance === undefined ? 0 : Math.max(1, Math.round(chance * height * grain));
			const filled = clamp(level - (height - 1 - row) * grain, 0, grain);
			const color = isCursor ? 'accent' : blunder ? 'coral' : 'teal';
			if (filled > 0) return {text: steps.charAt(filled), color};
			// What a mistake gave away stands over its bar.
			if (blunder && height - 1 - row < Math.round(blunder.mistake.chance * height))
				return {text: ascii ? ':' : '░', color};
			return isMiddle ? {text: '·', color: 'line'} : gap(1);
		});
		return [muted(`${label.padStart(AXIS - 1)} `), ...cells];
	});
	const marks = slots.map(({isCursor, blunder, isMarked}): Span => {
		if (isMarked && isCursor) return {text: '▲', color: 'accent'};
		return isMarked && blunder ? {text: '?', color: 'coral', bold: true} : gap(1);
	});
	return [...rows, [gap(AXIS), ...marks]];
}
