import type {StoryLine} from '../core/story.js';
import type {Message} from '../messages/message.js';
import type {Part, Translate} from '../messages/translate.js';
import {shorten, wrap} from '../terminal/text.js';
import {gap, type Line, type Span, type Tone} from './spans.js';

export interface StoryStyle {
	readonly t: Translate;
	/** The colours of a card or a cell. Without them it is bold. */
	readonly toneOf?: ((piece: string) => Tone) | undefined;
}

/** The end of a story, in at most `height` rows. The newest line is the brightest. */
export function storyLines(story: readonly StoryLine[], width: number, height: number, style: StoryStyle): Line[] {
	const lines: Line[] = [];
	for (const [age, {message}] of story.toReversed().entries()) {
		const rows = messageRows(message, width, age === 0 ? {} : {color: 'muted'}, style);
		if (lines.length + rows.length > height) {
			if (lines.length === 0 && height > 0) lines.push([{text: shorten(style.t(message), width)}]);
			break;
		}
		lines.unshift(...rows);
	}
	return lines;
}

/** A message with its further rows indented. A piece keeps to one row, in its own colours. */
export function messageRows(
	message: Message,
	width: number,
	tone: Tone,
	{t, toneOf = () => ({bold: true})}: StoryStyle,
): Line[] {
	const parts = t.parts(message);
	const whole = parts.map(({text, role}) => (role === 'piece' ? text.replaceAll(' ', '\u00A0') : text)).join('');
	const [first = ''] = wrap(whole, width);
	const rest = whole.slice(first.length).trim();
	let end = 0;
	return [first, ...(rest === '' ? [] : wrap(rest, width - 2))].map((row, index) => {
		const start = whole.indexOf(row, end);
		end = start + row.length;
		const spans = slice(parts, start, end).map(
			({text, role, subject = ''}): Span => ({text, ...(role === 'piece' ? toneOf(subject) : tone)}),
		);
		return index === 0 ? spans : [gap(2), ...spans];
	});
}

function slice(parts: readonly Part[], start: number, end: number): Part[] {
	let offset = 0;
	return parts.flatMap(part => {
		const text = part.text.slice(Math.max(0, start - offset), Math.max(0, end - offset));
		offset += part.text.length;
		return text === '' ? [] : {...part, text};
	});
}
