import type {Translate} from '../../../../messages/translate.js';
import {itemAt} from '../../../../utils/lists.js';
import {gap, type Line, lineWidth, muted, type Span} from '../../../../widgets/spans.js';
import {chip} from './tones.js';

/** Cards as chips on at most `height` lines, ending with a count of any that find no room. */
export function chipLines(cards: readonly string[], width: number, height: number, t: Translate): Line[] {
	const lines: Span[][] = [[]];
	for (const [index, card] of cards.entries()) {
		const spans = [chip(card, t), gap(1)];
		if (lines.length < height && lineWidth([...itemAt(lines, lines.length - 1), ...spans]) > width + 1) lines.push([]);
		const line = itemAt(lines, lines.length - 1);
		const reserved = lines.length === height && index < cards.length - 1 ? `…${cards.length - index - 1}`.length : -1;
		if (lineWidth([...line, ...spans]) + reserved > width) {
			line.push(muted(`…${cards.length - index}`), gap(1));
			break;
		}
		line.push(...spans);
	}
	return lines.map(line => line.slice(0, -1));
}
