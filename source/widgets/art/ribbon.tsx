import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {useTerminal} from '../../terminal/context.js';
import {palette, type Swatch} from '../../terminal/palette.js';
/** The stars and the spaces round a ribbon's text. */
export const RIBBON_PADDING = 8;

/** Makes an occasion of a text that the large letters cannot: one in another script, or in too little room. */
export function Ribbon({text, fill}: {readonly text: string; readonly fill: Swatch}): ReactNode {
	const hasColor = useTerminal().colors > 0;
	return (
		<Box>
			<Text bold inverse={!hasColor} color={palette.black} backgroundColor={palette[fill]} wrap="truncate-middle">
				{`  ★ ${text} ★  `}
			</Text>
		</Box>
	);
}
