import type {FeedLine} from '../../party/snapshot.js';
import type {Line} from '../../widgets/spans.js';
import {wrap} from '../../widgets/text.js';

/** The end of what the member has been told about the people, in at most `height` rows. */
export function feedLines(feed: readonly FeedLine[], width: number, height: number): Line[] {
	const notes = feed.filter(({kind}) => kind === 'note').slice(-height);
	const lines = notes.flatMap(({text}, index) =>
		wrap(text, width).map((row): Line => [{text: row, color: index < notes.length - 1 ? 'muted' : undefined}]),
	);
	return height > 0 ? lines.slice(-height) : [];
}
