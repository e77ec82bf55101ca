import {labelled, plainLine, type StoryLine} from '../core/story.js';
import {shorten, widthOf, wrap} from '../terminal/text.js';
import type {Line, Tone} from './spans.js';

/** The end of a story, in at most `height` rows. The newest line is the brightest. */
export function storyLines(
	story: readonly StoryLine[],
	width: number,
	height: number,
	toneOf: (piece: string) => Tone,
): Line[] {
	const lines: Line[] = [];
	for (const [age, told] of story.toReversed().entries()) {
		const tone: Tone = age === 0 ? {} : {color: 'muted'};
		const rows = storyRows(told, width, tone, toneOf);
		if (lines.length + rows.length > height) {
			if (lines.length === 0 && height > 0) lines.push([{text: shorten(plainLine(labelled(told)), width)}]);
			break;
		}
		lines.unshift(...rows);
	}
	return lines;
}

export function storyRows(line: StoryLine, width: number, tone: Tone, toneOf: (piece: string) => Tone): Line[] {
	const {text, piece} = labelled(line);
	const [first = '', ...rest] = wrap(text, width);
	const rows = [first, ...(rest.length > 0 ? wrap(rest.join(' '), width - 2) : []).map(row => `  ${row}`)];
	if (piece === undefined) return rows.map(row => [{text: row, ...tone}]);
	if (widthOf(`${rows.at(-1)} ${piece}`) > width) rows.push(' ');
	return rows.map((row, index) =>
		index < rows.length - 1
			? [{text: row, ...tone}]
			: [
					{text: `${row} `, ...tone},
					{text: piece, ...toneOf(piece)},
				],
	);
}
