import type {StoryLine} from '../../core/story.js';
import type {FeedLine} from '../../protocol/snapshot.js';
import type {Swatch} from '../../terminal/palette.js';
import {shorten, wrap} from '../../terminal/text.js';
import {widthOf} from '../../terminal/width.js';
import type {Line} from '../../widgets/spans.js';
import {messageRows, type StoryStyle} from '../../widgets/story-lines.js';

export interface FeedStyle extends StoryStyle {
	readonly tintOf: (name: string) => Swatch | undefined;
}

/** Talk begins with its speaker, in colour and bold, and its further rows are indented: no move or notice looks so. */
export function feedRows(line: StoryLine & Partial<FeedLine>, width: number, style: FeedStyle, isDim: boolean): Line[] {
	const {speaker, message} = line;
	if (speaker === undefined) return messageRows(message, width, isDim ? {color: 'muted'} : {}, style);
	const text = style.t(message);
	// The name stays whole if it can, since two may differ only at their ends.
	const lead = `${shorten(speaker, width - 2)}: `;
	const room = width - widthOf(lead);
	const [first = ''] = room >= Math.min(widthOf(text), width / 3) ? wrap(text, room) : [];
	const rest = text.slice(first.length).trim();
	const further = rest === '' ? [] : wrap(rest, width - 2);
	return [
		[{text: lead, bold: true, color: style.tintOf(speaker)}, {text: first}],
		...further.map(row => [{text: `  ${row}`}]),
	];
}

/** The end of a feed, in at most `height` rows. */
export function lastFeedRows(feed: readonly StoryLine[], width: number, height: number, style: FeedStyle): Line[] {
	const shown = height > 0 ? feed.slice(-height) : [];
	return shown.flatMap((line, index) => feedRows(line, width, style, index < shown.length - 1)).slice(-height);
}

/** What is said and done among the people, without the moves. */
export function amongPeople(feed: readonly FeedLine[]): FeedLine[] {
	return feed.filter(({kind}) => kind === 'note' || kind === 'talk');
}
