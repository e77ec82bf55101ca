import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {useTerminal} from '../../../../terminal/context.js';
import {palette} from '../../../../terminal/palette.js';
import {symbolOf} from '../../model/cards.js';
import {cardOf} from '../../model/deck.js';
import {symbolArt} from './glyphs.js';
import {type CardTone, labelOf, toneOf} from './tones.js';

export interface CardSize {
	readonly width: number;
	readonly height: number;
}

interface CardProps extends CardSize {
	/** As a view has it: `RED 5`, `Wild (BLUE)`. */
	readonly text: string;
	/** Written on its bottom edge. */
	readonly foot?: string | undefined;
	/** Whether it touches the card to its left, and needs a line to tell them apart. */
	readonly hasSeam?: boolean;
}

/** One card, face up: its label in the corner, and its symbol as large as fits. */
export const Card = memo(function Card({text, width, height, foot, hasSeam}: CardProps): ReactNode {
	const {ascii, colors} = useTerminal();
	const card = cardOf(text);
	const tone = toneOf(text);
	const inner = width - (hasSeam ? 1 : 2);
	const art = ascii ? undefined : symbolArt(card.orderNum(), inner, height - 2);
	const symbol = symbolOf(card);
	const label = labelOf(text, colors === 0 ? inner : width - 1);
	return (
		<CardShape width={width} height={height} tone={tone} label={label} foot={foot} hasSeam={hasSeam}>
			{text === 'Wild' && colors > 0 && inner >= 3 && height >= 5 ? (
				<FourColors size={inner >= 10 && height >= 10 ? 4 : inner >= 5 ? 2 : 1} />
			) : (
				<Text bold color={palette[tone.color]}>
					{art?.join('\n') ?? (symbol.length <= inner ? symbol : symbol.slice(0, Math.min(3, inner)))}
				</Text>
			)}
		</CardShape>
	);
});

function FourColors({size}: {readonly size: number}): ReactNode {
	const gap = Math.ceil(size / 2);
	return (
		<Box flexWrap="wrap" width={2 * size + gap} columnGap={gap} rowGap={1}>
			{(['red', 'blue', 'yellow', 'green'] as const).map(swatch => (
				<Box key={swatch} width={size} height={gap} backgroundColor={palette[swatch]} />
			))}
		</Box>
	);
}

const backTone: CardTone = {background: 'back', color: 'white'};

/** One card, face down. */
export function CardBack(props: Omit<CardShapeProps, 'tone'>): ReactNode {
	return <CardShape {...props} tone={backTone} />;
}

interface CardShapeProps extends CardSize, Pick<CardProps, 'foot' | 'hasSeam'> {
	readonly tone: CardTone;
	readonly label?: string;
	readonly children?: ReactNode;
}

/** A block of colour, or an outline where there is none. */
export function CardShape({width, height, tone, label, foot, hasSeam, children}: CardShapeProps): ReactNode {
	const isOutline = useTerminal().colors === 0;
	const color = palette[tone.color];
	const edge = (text: string | undefined, bold: boolean): ReactNode => (
		<Box
			height={1}
			flexShrink={0}
			marginTop={isOutline && bold ? -1 : 0}
			marginBottom={isOutline && !bold ? -1 : 0}
			paddingLeft={isOutline || hasSeam ? 0 : 1}
		>
			{text && (
				<Text bold={bold} color={color}>
					{text}
				</Text>
			)}
		</Box>
	);
	return (
		<Box
			width={width}
			height={height}
			flexShrink={0}
			backgroundColor={palette[tone.background]}
			{...(isOutline && {borderStyle: 'round', borderRight: !hasSeam})}
		>
			{hasSeam && !isOutline && <Text color={palette.black}>{new Array(height).fill('▏').join('\n')}</Text>}
			<Box flexDirection="column" flexGrow={1}>
				{edge(label, true)}
				<Box flexGrow={1} flexDirection="column" alignItems="center" justifyContent="center">
					{children}
				</Box>
				{edge(foot, false)}
			</Box>
		</Box>
	);
}
