import {Box, type BoxProps} from 'ink';
import type {ReactNode} from 'react';

export interface Point {
	readonly x: number;
	readonly y: number;
}

export interface Rect extends Point {
	readonly width: number;
	readonly height: number;
}

export function centreOf({x, y, width, height}: Rect): Point {
	return {x: x + width / 2, y: y + height / 2};
}

/** A box at a fixed place in its parent, over whatever came before it. */
export function Place({x, y, children, ...box}: Point & BoxProps & {readonly children?: ReactNode}): ReactNode {
	return (
		<Box position="absolute" marginLeft={x} marginTop={y} {...box}>
			{children}
		</Box>
	);
}
