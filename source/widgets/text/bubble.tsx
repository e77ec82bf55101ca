import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {palette} from '../../terminal/palette.js';
import {shorten} from '../../terminal/text.js';
/** Somebody's words, by their seat. The quotes keep them from passing for a move where there is no colour. */
export function Bubble({
	said,
	width,
	rows = 1,
}: {
	readonly said: string;
	readonly width: number;
	readonly rows?: number;
}): ReactNode {
	return (
		<Box height={rows} width={rows > 1 ? width : undefined} flexShrink={0} overflow="hidden" alignItems="flex-start">
			<Box backgroundColor={palette.bubble}>
				<Text color={palette.black}>{rows > 1 ? `"${said}"` : shorten(`"${said}"`, width)}</Text>
			</Box>
		</Box>
	);
}
