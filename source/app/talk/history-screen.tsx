import {type ReactNode, useMemo} from 'react';
import type {StoryLine} from '../../core/story.js';
import type {FeedLine} from '../../protocol/snapshot.js';
import {bindings} from '../../widgets/keys/bindings.js';
import {Scroller, useTextWidth} from '../../widgets/reader.js';
import {muted} from '../../widgets/spans.js';
import {useTranslate} from '../../widgets/translation.js';
import {useConnection, useQuery} from '../connection.js';
import {amongPeople, type FeedStyle, feedRows} from './feed-lines.js';
import {tintsFor} from './tints.js';

interface HistoryScreenProps extends Pick<FeedStyle, 'toneOf'> {
	/** The game whose whole story to show along with the talk. */
	readonly number?: number;
}

/** All that has been said and done, to scroll back through. */
export function HistoryScreen({number, toneOf}: HistoryScreenProps): ReactNode {
	const t = useTranslate();
	const {snapshot} = useConnection();
	const width = useTextWidth();
	const story = useQuery(number === undefined ? undefined : {type: 'story', number}, snapshot.party?.table?.version);
	const lines = useMemo(() => {
		const style = {t, tintOf: tintsFor(snapshot), toneOf};
		const told = snapshot.venue === 'server' ? merged(story ?? [], snapshot.feed, number) : (story ?? []);
		return told.flatMap(line => feedRows(line, width, style, 'kind' in line && line.kind === 'note'));
	}, [story, snapshot, number, width, toneOf, t]);
	const isLoading = number !== undefined && story === undefined;
	return (
		<Scroller
			title={number === undefined ? t('talk.title') : t('history.title')}
			lines={lines.length > 0 || isLoading ? lines : [[muted(t('client.nothingYet'))]]}
			startsAtEnd
			closeKey={bindings.story}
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
