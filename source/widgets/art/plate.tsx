import type {BoxProps} from 'ink';
import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {useTerminal} from '../../terminal/context.js';
import {palette, type Swatch} from '../../terminal/palette.js';

interface PlateProps extends Pick<BoxProps, 'flexDirection' | 'columnGap'> {
	readonly fill: Swatch;
	readonly width: number;
	readonly height: number;
	readonly children: ReactNode;
}

/** A block of colour with round corners, which covers what is under it. Without colours it is an outline. */
export function Plate({fill, width, height, children, ...layout}: PlateProps): ReactNode {
	const {colors, ascii} = useTerminal();
	const centred = {...layout, flexGrow: 1, alignItems: 'center', justifyContent: 'center'} as const;
	// None of 16 colours is faint enough for a wash.
	if (colors === 0 || (colors === 16 && fill === 'wash')) {
		return (
			<Box width={width} height={height} flexShrink={0} borderStyle="round">
				<Box position="absolute">
					<Text>{new Array(height - 2).fill(' '.repeat(width - 2)).join('\n')}</Text>
				</Box>
				<Box {...centred}>{children}</Box>
			</Box>
		);
	}
	const side = (
		<Box flexDirection="column" width={1} flexShrink={0}>
			<Text color={palette[fill]}>{ascii ? ' ' : '▄'}</Text>
			<Box flexGrow={1} backgroundColor={palette[fill]} />
			<Text color={palette[fill]}>{ascii ? ' ' : '▀'}</Text>
		</Box>
	);
	return (
		<Box width={width} height={height} flexShrink={0}>
			{side}
			<Box {...centred} backgroundColor={palette[fill]}>
				{children}
			</Box>
			{side}
		</Box>
	);
}
