import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {palette} from '../../terminal/palette.js';
import {widthOf} from '../../terminal/width.js';
import {Loud, Muted} from '../text/styled.js';
import {useViewport} from './viewport.js';

interface HeaderProps {
	readonly title: string;
	/** One to a line, so that equal lists are equal props. As many show as fit. */
	readonly details: string;
	readonly corner: string | undefined;
	/** At a table, the header is where there is room for these. */
	readonly news: string | undefined;
	readonly said: string | undefined;
}

export const Header = memo(function Header({title, details, corner, news, said}: HeaderProps): ReactNode {
	const {isCompact, width} = useViewport();
	const parts = details ? details.split('\n').map((detail, index) => (index > 0 ? ` · ${detail}` : detail)) : [];
	const room = width - widthOf(title) - 3;
	// News may push out the rules' name, but not the numbers of the round and the game, which come first.
	const kept = isCompact ? 0 : Math.min(widthOf(parts.slice(0, 2).join('')), Math.floor(width / 4));
	const newsWidth = Math.min(widthOf(said ? `› ${said}` : (news ?? '')), room - kept - 2);
	const hasNews = newsWidth > 0;
	const cornerWidth = corner ? widthOf(corner) + 2 : 0;
	const spare = room - (hasNews ? newsWidth + 2 : cornerWidth);
	const shown = parts.filter((_, index) => widthOf(parts.slice(0, index + 1).join('')) <= spare).join('');

	return (
		<Box height={1} flexShrink={0} columnGap={1}>
			<Box flexShrink={0}>
				<Text inverse bold>{` ${title} `}</Text>
			</Box>
			{/* Beside news even the first detail goes whole or not at all. */}
			{Boolean(shown || (!hasNews && spare > 1 && details)) && (
				<Box width={shown ? undefined : spare} flexShrink={0}>
					<Text wrap="truncate">{shown || parts[0]}</Text>
				</Box>
			)}
			{hasNews && (
				<Box marginLeft={1} width={newsWidth} flexShrink={0}>
					{said ? <Said text={said} /> : <Loud wrap="truncate">{news}</Loud>}
				</Box>
			)}
			{corner && (!hasNews || widthOf(shown) + cornerWidth <= spare) && (
				<Box flexGrow={1} justifyContent="flex-end">
					<Muted wrap="truncate">{corner}</Muted>
				</Box>
			)}
		</Box>
	);
});

/** Somebody's words, in one row and a style of their own. */
export function Said({text}: {readonly text: string}): ReactNode {
	return (
		<Text color={palette.sky} wrap="truncate">
			› {text}
		</Text>
	);
}
