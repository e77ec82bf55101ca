import {memo, type ReactNode} from 'react';
import type {StoryLine} from '../../core/story.js';
import type {Snapshot} from '../../protocol/snapshot.js';
import {Lines, muted} from '../../widgets/spans.js';
import {useTranslate} from '../../widgets/translation.js';
import {type FeedStyle, lastFeedRows} from '../talk/feed-lines.js';
import {merged} from '../talk/history-screen.js';
import {tintsFor} from '../talk/tints.js';

interface SideStoryProps extends Pick<FeedStyle, 'toneOf'> {
	readonly story: readonly StoryLine[];
	/** At a shared table: the member's snapshot, for the talk, and the number of the game. */
	readonly among?: {readonly snapshot: Snapshot; readonly number: number} | undefined;
	readonly width: number;
	readonly height: number;
}

/** What a wide window shows beside the table. */
export const SideStory = memo(function SideStory({story, among, toneOf, width, height}: SideStoryProps): ReactNode {
	const t = useTranslate();
	const told = among ? merged(story, among.snapshot.feed, among.number) : story;
	const rows = lastFeedRows(told, width, height - 2, {
		t,
		tintOf: tintsFor(among?.snapshot ?? {party: undefined}),
		toneOf,
	});
	return <Lines lines={[[muted(among ? t('game.movesAndTalk') : t('game.moves'))], [], ...rows]} />;
});
