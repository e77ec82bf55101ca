import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {Focus} from '../../terminal/caret.js';
import {useTerminal} from '../../terminal/context.js';
import type {Swatch} from '../../terminal/palette.js';
import {palette} from '../../terminal/palette.js';
import {Pixels} from '../art/pixels.js';
import {Loud, Muted, Tag} from '../text/styled.js';
import {marginOf} from './layout.js';
import {drawingOf, type Mark, markColors} from './marks.js';

/** Each way to stand out has a shape of its own where there is no colour. */
interface CellProps {
	/** At least 3. */
	readonly width: number;
	readonly height: number;
	readonly mark?: Mark | undefined;
	/** What a free cell shows, where no rules tell the cells apart. */
	readonly blank?: string | undefined;
	readonly hasCursor?: boolean;
	/** The mark that the cursor would place here. */
	readonly preview?: Mark | undefined;
	/** Whether it was marked last. */
	readonly isLast?: boolean;
	/** Whether it is pointed out as a good move. */
	readonly isHinted?: boolean;
	/** Whether its mark no longer counts. */
	readonly isFaded?: boolean;
	/** Of the `blank`. */
	readonly blankColor?: Swatch | undefined;
}

/** For `blank`. The usual stand-in for a middle dot is a dash, which would pass for a rule. */
export const dotFor = (ascii: boolean): string => (ascii ? '.' : '·');

/** One place for a mark, which is drawn as large as the place allows. That may be a whole board's. */
export const Cell = memo(function Cell(props: CellProps): ReactNode {
	const {width, height, mark, hasCursor, preview, isLast, isHinted, isFaded} = props;
	const {colors} = useTerminal();
	// None of 16 colours is faint enough to lie under a mark.
	const isLit = isLast && height > 1 && colors === 256;
	const edge = {width: marginOf(width, height), height, hasCursor, isLast: isLast && !isLit};
	const middle = Math.floor((height - 1) / 2);
	return (
		<Box width={width} height={height} flexShrink={0} backgroundColor={isLit ? palette.wash : undefined}>
			<Edge side="left" {...edge} />
			{mark && height > 1 ? (
				<LargeMark mark={mark} width={width} height={height} color={isFaded ? 'muted' : markColors[mark]} />
			) : (
				<Box flexGrow={1} justifyContent="center" paddingTop={middle}>
					{isHinted && !preview && height > 3 ? <LargeHint /> : <Letter {...props} />}
				</Box>
			)}
			<Edge side="right" {...edge} />
			{preview && <Focus column={Math.floor((width - 1) / 2)} row={middle} />}
		</Box>
	);
});

/** A placed mark is a capital, so that the cursor's preview cannot be taken for one. */
function Letter({height, mark, preview, isHinted, isFaded, blank, blankColor = 'muted'}: CellProps): ReactNode {
	if (mark && isFaded) return <Muted>{mark}</Muted>;
	if (mark)
		return (
			<Text bold color={palette[markColors[mark]]}>
				{mark.toUpperCase()}
			</Text>
		);
	// The cursor's corners alone are lost in a large cell, and a whole frame is too much to send for every key.
	if (preview && height > 3) return <Tag fill="turn">{preview}</Tag>;
	if (preview) return <Text color={palette[markColors[preview]]}>{preview}</Text>;
	if (isHinted)
		return (
			<Text bold color={palette.leaf}>
				◆
			</Text>
		);
	return blank && <Text color={palette[blankColor]}>{blank}</Text>;
}

/** One diamond is easily missed in a large cell. */
function LargeHint(): ReactNode {
	return (
		<Box flexDirection="column" alignItems="center" marginTop={-1} height={3}>
			{['◆', '◆ ◆ ◆', '◆'].map((diamonds, row) => (
				<Text key={row} bold color={palette.leaf}>
					{diamonds}
				</Text>
			))}
		</Box>
	);
}

interface LargeMarkProps extends Pick<CellProps, 'width' | 'height'> {
	readonly mark: Mark;
	readonly color: Swatch;
}

function LargeMark({mark, width, height, color}: LargeMarkProps): ReactNode {
	const {rows, isBitmap} = drawingOf(mark, width, height, useTerminal().ascii);
	if (isBitmap) return <Pixels bitmap={rows} paints={{'#': color}} />;
	return (
		<Text bold color={palette[color]}>
			{rows.join('\n')}
		</Text>
	);
}

interface EdgeProps extends Pick<CellProps, 'width' | 'height'> {
	readonly side: 'left' | 'right';
	readonly hasCursor: boolean | undefined;
	readonly isLast: boolean | undefined;
}

const corners = {left: {long: ['┏━', '┗━'], short: ['┏', '┗']}, right: {long: ['━┓', '━┛'], short: ['┓', '┛']}};

/** The cursor's bracket, or an arrow at the last mark. */
function Edge({side, width, height, hasCursor, isLast}: EdgeProps): ReactNode {
	const isLeft = side === 'left';
	const box = {width, flexShrink: 0};
	const align = isLeft ? 'flex-start' : 'flex-end';
	if (hasCursor && height > 1) {
		const [top, bottom] = width > 1 ? corners[side].long : corners[side].short;
		return (
			<Box {...box} flexDirection="column" justifyContent="space-between" alignItems={align}>
				<Loud>{top}</Loud>
				{height === 3 && <Loud>┃</Loud>}
				<Loud>{bottom}</Loud>
			</Box>
		);
	}
	return (
		<Box {...box} paddingTop={Math.floor((height - 1) / 2)} justifyContent={align}>
			{hasCursor ? <Loud>{isLeft ? '[' : ']'}</Loud> : isLast && <Muted>{isLeft ? '›' : '‹'}</Muted>}
		</Box>
	);
}
