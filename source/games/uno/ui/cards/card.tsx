import {Box, Text} from 'ink';
import {memo, type ReactNode, useContext} from 'react';
import {useTerminal} from '../../../../terminal/context.js';
import {palette, type Swatch} from '../../../../terminal/palette.js';
import {widthOf} from '../../../../terminal/width.js';
import {squeezed} from '../../../../widgets/art/bitmap.js';
import {type Paints, Pixels} from '../../../../widgets/art/pixels.js';
import {Place} from '../../../../widgets/place.js';
import {Muted} from '../../../../widgets/text/styled.js';
import {useTranslate} from '../../../../widgets/text/translation.js';
import {WildCard} from '../../model/cards.js';
import {cardOf} from '../../model/decks/card-texts.js';
import {colorsOf, fourColorsOn, pieceStyle} from './colors.js';
import {briefLabelOf, labelOf, nameOf} from './labels.js';
import {backPicture, type CardSize, facePicture, symbolPicture} from './pictures.js';
import {SideContext, TurningContext} from './side.js';

interface CardProps extends CardSize {
	/** As a view has it: `RED 5`, `Wild (BLUE)`. */
	readonly text: string;
	/** Written on its top edge. */
	readonly note?: string | undefined;
	/** Whether the next card lies over its right edge. */
	readonly isCovered?: boolean;
}

/** White does not read on their stand-ins. */
const paleAmong16: readonly Swatch[] = ['green', 'magenta'];

/** One card, face up: its symbol as large as fits, and its label in the corner. */
export const Card = memo(function Card({text, note, isCovered = false, ...size}: CardProps): ReactNode {
	const t = useTranslate();
	const {ascii, colors} = useTerminal();
	const [side, share] = [useContext(SideContext), useContext(TurningContext)];
	const label = labelOf(text, t, size.width - (isCovered ? 1 : 2));
	if (ascii || colors === 0) return <PlainCard text={text} note={note} isCovered={isCovered} label={label} {...size} />;

	const {fill, ink} = colorsOf(text);
	const isWild = cardOf(text) instanceof WildCard;
	const symbolInk = isWild ? 'white' : colors === 16 && paleAmong16.includes(fill) ? 'black' : ink;
	const picture = facePicture(text, size, isCovered);
	const paints: Paints = {'#': symbolInk, c: fill, e: 'wild', k: 'black', ...fourColorsOn(side)};
	if (share < 1) return <Pixels bitmap={squeezed(picture, share)} paints={paints} />;
	const print = isWild ? {bold: true, color: palette.white, backgroundColor: palette.black} : pieceStyle(text);
	return (
		<Box flexShrink={0}>
			<Pixels bitmap={picture} paints={paints} />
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
	const side = useContext(SideContext);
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
					<Pixels bitmap={picture} paints={{'#': 'white', ...fourColorsOn(side)}} />
				) : (
					height > 3 && <Text {...print}>{nameOf(text, t, inner)}</Text>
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
	if (!ascii && colors > 0) return <Pixels bitmap={backPicture(size)} paints={{c: 'wild', ...fourColorsOn('light')}} />;
	const edge = colors === 0 ? ({borderStyle: 'round'} as const) : {backgroundColor: palette.wild};
	return (
		<Box {...size} flexShrink={0} alignItems="center" justifyContent="center" {...edge}>
			<Text color={palette.white}>{size.height > 2 && '//'}</Text>
		</Box>
	);
});

/** A card in a few letters. */
export function Chip({text, width}: {readonly text: string; readonly width: number}): ReactNode {
	return <Text {...pieceStyle(text)}>{labelOf(text, useTranslate(), width)}</Text>;
}

interface ChipsProps {
	readonly cards: readonly string[];
	readonly width: number;
	readonly rows?: number;
	/** The most that each label takes. */
	readonly labelWidth?: number;
	/** Whether each has only its letter and its sign, so that more find room. */
	readonly isBrief?: boolean;
}

/** Cards as chips, ending with a count of any that find no room. */
export function Chips({cards, width, rows = 1, labelWidth, isBrief}: ChipsProps): ReactNode {
	const t = useTranslate();
	const labelFor = (card: string): string => (isBrief ? briefLabelOf(card, t) : labelOf(card, t, labelWidth));
	let [row, used] = [1, 0];
	const end = cards.findIndex((card, index) => {
		const needed = widthOf(labelFor(card));
		if (used + needed > width && row < rows) [row, used] = [row + 1, 0];
		used += needed + 1;
		const count = row === rows && index < cards.length - 1 ? `…${cards.length - index - 1}`.length : -1;
		return used + count > width;
	});
	return (
		<Box flexWrap="wrap" columnGap={1} width={row > 1 ? width : undefined} flexShrink={0}>
			{cards.slice(0, end < 0 ? undefined : end).map((card, index) => (
				<Text key={index} {...pieceStyle(card)}>
					{labelFor(card)}
				</Text>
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
