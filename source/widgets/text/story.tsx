import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import type {StoryLine} from '../../core/story.js';
import {palette} from '../../terminal/palette.js';
import {Tail} from './fitting.js';
import {Translated} from './translated.js';

/** The last lines of a story, in at most so many rows. The newest is the brightest. */
export const StoryTail = memo(function StoryTail({
	story,
	rows,
}: {
	readonly story: readonly StoryLine[];
	readonly rows: number;
}): ReactNode {
	const shown = rows > 0 ? story.slice(-rows) : [];
	return (
		<Box height={Math.max(0, rows)} flexDirection="column" flexShrink={0}>
			<Tail>
				{shown.map(({message}, index) => (
					<Translated
						key={index}
						message={message}
						color={index < shown.length - 1 ? palette.muted : undefined}
						wrap={rows > 1 ? 'wrap' : 'truncate'}
					/>
				))}
			</Tail>
		</Box>
	);
});
