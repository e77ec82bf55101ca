import {type ReactNode, useMemo} from 'react';
import type {StoryLine} from '../../core/story.js';
import type {FeedLine} from '../../protocol/snapshot.js';
import {keys} from '../../widgets/keys/bindings.js';
import {Scroller, useTextWidth} from '../../widgets/reader.js';
import {muted} from '../../widgets/spans.js';
import {useConnection} from '../client.js';
import {amongPeople, type FeedStyle, feedRows} from './feed-lines.js';
import {tintsFor} from './tints.js';

interface HistoryScreenProps extends Pick<FeedStyle, 'toneOf'> {
	/** The game whose whole story to show along with the talk. */
	readonly number?: number;
}

/** All that has been said and done, to scroll back through. */
export function HistoryScreen({number, toneOf}: HistoryScreenProps): ReactNode {
	const {client, snapshot} = useConnection();
	const width = useTextWidth();
	const lines = useMemo(() => {
		const story = number === undefined ? [] : (client.send({type: 'story', number}).story ?? []);
		const isShared = snapshot.party?.code !== undefined || number === undefined;
		const style = {tintOf: tintsFor(snapshot), toneOf};
		const told = isShared ? merged(story, snapshot.feed, number) : story;
		return told.flatMap(line => feedRows(line, width, style, 'kind' in line && line.kind === 'note'));
	}, [client, snapshot, number, width, toneOf]);
	return (
		<Scroller
			title={number === undefined ? 'Talk' : 'The story so far'}
			lines={lines.length > 0 ? lines : [[muted('Nothing yet.')]]}
			startsAtEnd
			closeKey={keys.story}
		/>
	);
}

/** The feed knows where the talk came between the moves, but only since the member came. The story has the rest. */
export function merged(
	story: readonly StoryLine[],
	feed: readonly FeedLine[],
	number: number | undefined,
): StoryLine[] {
	const isOfGame = (line: FeedLine): boolean => line.kind === 'move' && line.game === number;
	const kept = feed.filter(line => isOfGame(line) || amongPeople([line]).length > 0);
	const earlier = story.slice(0, Math.max(0, story.length - kept.filter(isOfGame).length));
	const first = kept.findIndex(isOfGame);
	return [...kept.slice(0, Math.max(0, first)), ...earlier, ...kept.slice(Math.max(0, first))];
}
