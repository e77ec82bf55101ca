import {Box} from 'ink';
import type {ReactNode} from 'react';
import {palette, type Swatch} from '../../terminal/palette.js';
import type {GridLayout} from './layout.js';

interface GridProps {
	readonly layout: GridLayout;
	/** Of the rules. */
	readonly color?: Swatch;
	/** For the rules between boards. */
	readonly isHeavy?: boolean;
	/** One for each cell, row by row: a `Cell`, or a smaller `Grid`, which is centred. */
	readonly children: readonly ReactNode[];
}

const unused = {topRight: '', right: '', bottomRight: '', bottom: '', bottomLeft: ''};
const lightRules = {...unused, top: '─', left: '│', topLeft: '┼'};
const heavyRules = {...unused, top: '━', left: '┃', topLeft: '╋'};

/** Rows and columns. The rules between them are each cell's top and left borders. */
export function Grid({layout, color = 'line', isHeavy, children}: GridProps): ReactNode {
	const {size, cellWidth, cellHeight, isRuled, width} = layout;
	return (
		// Ink never takes back the room of a border that is turned off, so a grid that loses its rules starts afresh.
		<Box key={`${size} ${isRuled}`} width={width} flexShrink={0} flexWrap="wrap">
			{children.map((cell, index) => {
				const hasTop = isRuled && index >= size;
				const hasLeft = isRuled && index % size > 0;
				return (
					<Box
						key={index}
						width={cellWidth + Number(hasLeft)}
						height={cellHeight + Number(hasTop)}
						justifyContent="center"
						borderStyle={isHeavy ? heavyRules : lightRules}
						borderColor={palette[color]}
						borderTop={hasTop}
						borderLeft={hasLeft}
						borderRight={false}
						borderBottom={false}
					>
						{cell}
					</Box>
				);
			})}
		</Box>
	);
}
