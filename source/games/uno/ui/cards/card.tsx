import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {useTerminal} from '../../../../terminal/context.js';
import {palette} from '../../../../terminal/palette.js';
import {widthOf} from '../../../../terminal/width.js';
import {Pixels} from '../../../../widgets/art/pixels.js';
import {Place} from '../../../../widgets/place.js';
import {Muted} from '../../../../widgets/text/styled.js';
import {useTranslate} from '../../../../widgets/text/translation.js';
import {symbolName} from '../../messages/pieces.js';
import {WildCard} from '../../model/cards.js';
import {cardOf} from '../../model/deck.js';
import {colorsOf, pieceStyle} from './colors.js';
import {labelOf} from './labels.js';
import {backPicture, type CardSize, facePicture, symbolPicture} from './pictures.js';

interface CardProps extends CardSize {
	/** As a view has it: `RED 5`, `Wild (BLUE)`. */
	readonly text: string;
	/** Written on its top edge. */
	readonly note?: string | undefined;
	/** Whether the next card lies over its right edge. */
	readonly isCovered?: boolean;
}

const fourColors = {r: 'red', b: 'blue', y: 'yellow', g: 'green'} as const;

/** One card, face up: its symbol as large as fits, and its label in the corner. */
export const Card = memo(function Card({text, note, isCovered = false, ...size}: CardProps): ReactNode {
	const t = useTranslate();
	const {ascii, colors} = useTerminal();
	const label = labelOf(text, t, size.width - (isCovered ? 1 : 2));
	if (ascii || colors === 0) return <PlainCard text={text} note={note} isCovered={isCovered} label={label} {...size} />;

	const {fill, ink} = colorsOf(text);
	const isWild = cardOf(text) instanceof WildCard;
	// Among 16 colours, white does not read on the green.
	const symbolInk = isWild ? 'white' : colors === 16 && fill === 'green' ? 'black' : ink;
	const print = isWild ? {bold: true, color: palette.white, backgroundColor: palette.black} : pieceStyle(text);
	return (
		<Box flexShrink={0}>
			<Pixels
				bitmap={facePicture(text, size, isCovered)}
				paints={{'#': symbolInk, c: fill, e: 'wild', k: 'black', ...fourColors}}
			/>
			<Place x={1} y={size.height - 1}>
				<Text {...print}>{label}</Text>
			</Place>
			{note && size.width > note.length && (
				<Place x={1} y={0}>
					<Text {...print}>{note}</Text>
				</Place>
			)}
		</Box>
	);
});

/** Without colours a card is an outline, and without blocks its symbol is written out. */
function PlainCard({text, note, isCovered, label, width, height}: CardProps & {readonly label: string}): ReactNode {
	const t = useTranslate();
	const {ascii, colors} = useTerminal();
	const {backgroundColor, ...print} = pieceStyle(text);
	const inner = width - (isCovered ? 1 : 2);
	const picture = ascii ? [] : symbolPicture(text, inner, 2 * (height - 2));
	const edge = colors === 0 ? ({borderStyle: 'round', borderRight: !isCovered} as const) : {backgroundColor};
	return (
		<Box flexShrink={0}>
			{/* Ink keeps the room of a border that is turned off, so the box is made anew. */}
			<Box
				key={`${isCovered}`}
				width={width}
				height={height}
				flexShrink={0}
				alignItems="center"
				justifyContent="center"
				{...edge}
			>
				{picture.length > 0 ? (
					<Pixels bitmap={picture} paints={{'#': 'white', ...fourColors}} />
				) : (
					height > 3 && <Text {...print}>{t(symbolName(cardOf(text))).slice(0, inner)}</Text>
				)}
			</Box>
			<Place x={1} y={height - 1}>
				<Text {...pieceStyle(text)}>{label}</Text>
			</Place>
			{note && inner >= note.length && (
				<Place x={1} y={0}>
					<Text {...pieceStyle(text)}>{note}</Text>
				</Place>
			)}
		</Box>
	);
}

/** One card, face down. */
export const CardBack = memo(function CardBack(size: CardSize): ReactNode {
	const {ascii, colors} = useTerminal();
	if (!ascii && colors > 0) return <Pixels bitmap={backPicture(size)} paints={{c: 'wild', ...fourColors}} />;
	const edge = colors === 0 ? ({borderStyle: 'round'} as const) : {backgroundColor: palette.wild};
	return (
		<Box {...size} flexShrink={0} alignItems="center" justifyContent="center" {...edge}>
			<Text color={palette.white}>{size.height > 2 && '//'}</Text>
		</Box>
	);
});

/** A card in a few letters. */
export function Chip({text, width}: {readonly text: string; readonly width?: number}): ReactNode {
	return <Text {...pieceStyle(text)}>{labelOf(text, useTranslate(), width)}</Text>;
}

interface ChipsProps {
	readonly cards: readonly string[];
	readonly width: number;
	readonly rows?: number;
	/** The most that each label takes. */
	readonly labelWidth?: number;
}

/** Cards as chips, ending with a count of any that find no room. */
export function Chips({cards, width, rows = 1, labelWidth}: ChipsProps): ReactNode {
	const t = useTranslate();
	let [row, used] = [1, 0];
	const end = cards.findIndex((card, index) => {
		const needed = widthOf(labelOf(card, t, labelWidth));
		if (used + needed > width && row < rows) [row, used] = [row + 1, 0];
		used += needed + 1;
		const count = row === rows && index < cards.length - 1 ? `…${cards.length - index - 1}`.length : -1;
		return used + count > width;
	});
	return (
		<Box flexWrap="wrap" columnGap={1} width={row > 1 ? width : undefined} flexShrink={0}>
			{cards.slice(0, end < 0 ? undefined : end).map((card, index) => (
				<Chip key={index} text={card} width={labelWidth} />
			))}
			{end >= 0 && <Muted>…{cards.length - end}</Muted>}
		</Box>
	);
}

interface CardFanProps {
	readonly count: number;
	readonly width: number;
	/** For a list, where fans of a row's full height would run into one block. */
	readonly isLow?: boolean | undefined;
}

/** A hand seen from behind: an edge for each card, as far as there is room. */
export function CardFan({count, width, isLow}: CardFanProps): ReactNode {
	const edges = Math.min(count, width);
	if (isLow) return <Text color={palette.coral}>{'■'.repeat(edges)}</Text>;
	return (
		<Text color={palette.red} backgroundColor={palette.wild}>
			{'▌'.repeat(edges)}
			{edges < width && ' '}
		</Text>
	);
}
