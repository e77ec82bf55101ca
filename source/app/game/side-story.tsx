import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import type {StoryLine} from '../../core/story.js';
import type {Snapshot} from '../../protocol/snapshot.js';
import {Muted} from '../../widgets/text/styled.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {FeedTail} from '../talk/feed.js';
import {merged} from '../talk/history-screen.js';

interface SideStoryProps {
	readonly story: readonly StoryLine[];
	/** At a shared table: the member's snapshot, for the talk, and the number of the game. */
	readonly among?: {readonly snapshot: Snapshot; readonly number: number} | undefined;
	readonly width: number;
	readonly height: number;
}

/** What a wide window shows beside the table. */
export const SideStory = memo(function SideStory({story, among, width, height}: SideStoryProps): ReactNode {
	const t = useTranslate();
	return (
		<Box flexDirection="column" width={width} rowGap={1}>
			<Muted>{t(among ? 'game.movesAndTalk' : 'game.moves')}</Muted>
			<FeedTail feed={among ? merged(story, among.snapshot.feed, among.number) : story} rows={height - 2} />
		</Box>
	);
});
