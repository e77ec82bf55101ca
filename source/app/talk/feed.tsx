import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import type {StoryLine} from '../../core/story.js';
import type {FeedLine} from '../../protocol/snapshot.js';
import {palette} from '../../terminal/palette.js';
import {widthOf} from '../../terminal/width.js';
import {useNameColor} from '../../widgets/people/colors.js';
import {Tail} from '../../widgets/text/fitting.js';
import {Translated} from '../../widgets/text/translated.js';
import {useTranslate} from '../../widgets/text/translation.js';

/** A line of a game's story, or of what a member is told. */
export type ToldLine = StoryLine & Partial<FeedLine>;

const INDENT = 2;
/** With less room than this beside their speaker, the words begin under the name. */
const MIN_TALK_WIDTH = 14;

export const FeedEntry = memo(function FeedEntry({
	line,
	isDim,
}: {
	readonly line: ToldLine;
	readonly isDim: boolean;
}): ReactNode {
	const t = useTranslate();
	if (line.speaker !== undefined) return <Spoken speaker={line.speaker} words={t(line.message)} />;
	if (line.kind === 'operator') return <Translated message={line.message} color={palette.accent} bold />;
	return <Translated message={line.message} color={isDim ? palette.muted : undefined} />;
});

/** Talk follows its speaker and a colon, in its own colour, with further rows indented: no move or notice looks so. */
function Spoken({speaker, words}: {readonly speaker: string; readonly words: string}): ReactNode {
	const t = useTranslate();
	const colorOf = useNameColor();

	return (
		<Box flexWrap="wrap" paddingLeft={INDENT}>
			<Box marginLeft={-INDENT} paddingRight={1}>
				{/* Two names may differ only at their ends. */}
				<Text bold color={colorOf(speaker)} wrap="truncate-middle">
					{t.spell(speaker)}:
				</Text>
			</Box>
			<Box flexGrow={1} flexBasis={Math.min(widthOf(words), MIN_TALK_WIDTH)}>
				<Text color={palette.sky}>{words}</Text>
			</Box>
		</Box>
	);
}

/** The end of a feed, in at most so many rows. The newest line is the brightest. */
export function FeedTail({feed, rows}: {readonly feed: readonly ToldLine[]; readonly rows: number}): ReactNode {
	const first = Math.max(0, feed.length - Math.max(0, rows));

	return (
		<Box flexDirection="column" height={Math.max(0, rows)} flexShrink={0}>
			<Tail>
				{feed.slice(first).map((line, index) => (
					<FeedEntry key={first + index} line={line} isDim={first + index < feed.length - 1} />
				))}
			</Tail>
		</Box>
	);
}

/** What is said and done among the people, without the moves. */
export function isAmongPeople({kind}: FeedLine): boolean {
	return kind === 'note' || kind === 'talk' || kind === 'operator';
}
