import {type ReactNode, useContext, useMemo} from 'react';
import type {StoryLine} from '../../core/story.js';
import type {FeedLine} from '../../protocol/snapshot.js';
import {bindings} from '../../widgets/keys/bindings.js';
import {LogScroller} from '../../widgets/page/log-scroller.js';
import {Muted} from '../../widgets/text/styled.js';
import {type PieceStyle, PieceStyleContext} from '../../widgets/text/translated.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {useConnection, useQuery} from '../connection.js';
import {FeedEntry, isAmongPeople, type ToldLine} from './feed.js';

interface HistoryScreenProps {
	/** The game whose whole story to show along with the talk. */
	readonly number?: number;
	readonly pieceStyle?: PieceStyle | undefined;
}

/** All that has been said and done, to scroll back through. */
export function HistoryScreen({number, pieceStyle}: HistoryScreenProps): ReactNode {
	const t = useTranslate();
	const {venue, feed, party} = useConnection().snapshot;
	const usualStyle = useContext(PieceStyleContext);
	const story = useQuery(number === undefined ? undefined : {type: 'story', number}, party?.table?.version);
	const lines = useMemo(
		(): readonly ToldLine[] => (venue === 'server' ? merged(story ?? [], feed, number) : (story ?? [])),
		[story, venue, feed, number],
	);
	const isLoading = number !== undefined && story === undefined;

	return (
		<PieceStyleContext value={pieceStyle ?? usualStyle}>
			<LogScroller
				title={number === undefined ? t('talk.title') : t('history.title')}
				entries={lines}
				closeKey={bindings.story}
				placeholder={!isLoading && <Muted>{t('client.nothingYet')}</Muted>}
			>
				{line => <FeedEntry line={line} isDim={line.kind === 'note'} />}
			</LogScroller>
		</PieceStyleContext>
	);
}

/** The feed knows where the talk came between the moves, but only since the member came. The story has the rest. */
export function merged(
	story: readonly StoryLine[],
	feed: readonly FeedLine[],
	number: number | undefined,
): StoryLine[] {
	const isOfGame = (line: FeedLine): boolean => line.kind === 'move' && line.game === number;
	const kept = feed.filter(line => isOfGame(line) || isAmongPeople(line));
	const earlier = story.slice(0, Math.max(0, story.length - kept.filter(isOfGame).length));
	const first = kept.findIndex(isOfGame);
	return [...kept.slice(0, Math.max(0, first)), ...earlier, ...kept.slice(Math.max(0, first))];
}
