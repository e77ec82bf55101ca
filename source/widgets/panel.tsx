import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {palette} from '../terminal/palette.js';

interface PanelProps {
	/** Written on the top edge. */
	readonly title: string;
	/** Written on the top edge too, at its other end. */
	readonly corner?: string | undefined;
	/** With the edges. */
	readonly width: number;
	readonly height: number;
	readonly children: ReactNode;
}

/** The edges and the padding. */
export const PANEL_INSET = {columns: 4, rows: 2};

/** A framed part of a screen. */
export function Panel({title, corner, width, height, children}: PanelProps): ReactNode {
	return (
		<Box
			width={width}
			height={height}
			flexShrink={0}
			flexDirection="column"
			paddingX={1}
			borderStyle="round"
			borderColor={palette.muted}
		>
			<Box position="absolute" marginTop={-1} width={width - PANEL_INSET.columns} justifyContent="space-between">
				<Text bold> {title} </Text>
				{corner && <Text color={palette.muted}> {corner} </Text>}
			</Box>
			{children}
		</Box>
	);
}
