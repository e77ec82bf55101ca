import {Box} from 'ink';
import {Fragment, memo, type ReactNode} from 'react';
import type {Swatch} from '../../terminal/palette.js';
import {range} from '../../utils/lists.js';
import {Lines} from '../spans.js';
import {cellRect, type GridLayout} from './layout.js';
import {partOf, type Strike, struck} from './strike.js';

interface GridProps {
	readonly layout: GridLayout;
	/** Of the rules. Another colour picks one board out from its neighbours. */
	readonly color?: Swatch;
	/** For the rules between boards, or for a board that must stand out without colour. */
	readonly isHeavy?: boolean;
	/** The grid draws what crosses its rules, and each cell its own part. */
	readonly strike?: Strike | undefined;
	/** One for each cell, row by row: a `Cell`, or a smaller `Grid`, which is centred. */
	readonly children: readonly ReactNode[];
}

/** Rows and columns, with rules between them. */
export const Grid = memo(function Grid({layout, color = 'line', isHeavy, strike, children}: GridProps): ReactNode {
	const {size, cellWidth, cellHeight, isRuled, width} = layout;
	const [across = '', down = '', crossing = ''] = isHeavy ? '━┃╋' : '─│┼';
	const positions = range(0, size - 1);
	const beam = positions.map(() => across.repeat(cellWidth)).join(crossing);
	const post = new Array(cellHeight).fill(down).join('\n');
	return (
		<Box flexDirection="column" width={width} flexShrink={0}>
			{positions.map(row => (
				<Fragment key={row}>
					{isRuled && row > 0 && (
						<Rule
							text={beam}
							color={color}
							strike={partOf(strike, {x: 0, y: cellRect(layout, row * size).y - 1, width, height: 1})}
						/>
					)}
					<Box>
						{positions.map(column => {
							const rect = cellRect(layout, column + row * size);
							return (
								<Fragment key={column}>
									{isRuled && column > 0 && (
										<Rule text={post} color={color} strike={partOf(strike, {...rect, x: rect.x - 1, width: 1})} />
									)}
									<Slot width={cellWidth} height={cellHeight}>
										{children[column + row * size]}
									</Slot>
								</Fragment>
							);
						})}
					</Box>
				</Fragment>
			))}
		</Box>
	);
});

interface SlotProps {
	readonly width: number;
	readonly height: number;
	readonly children: ReactNode;
}

function Slot({children, ...size}: SlotProps): ReactNode {
	return (
		<Box {...size} flexShrink={0} justifyContent="center" alignItems="center">
			{children}
		</Box>
	);
}

interface RuleProps {
	readonly text: string;
	readonly color: Swatch;
	readonly strike: string | undefined;
}

const Rule = memo(function Rule({text, color, strike}: RuleProps): ReactNode {
	const lines = text.split('\n').map(row => [{text: row, color}]);
	return <Lines lines={struck(lines, strike, true)} />;
});
