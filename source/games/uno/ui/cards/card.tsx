import {Box} from 'ink';
import {memo, type ReactNode, useMemo} from 'react';
import type {Translate} from '../../../../messages/translate.js';
import {useTerminal} from '../../../../terminal/context.js';
import type {Look} from '../../../../terminal/look.js';
import {palette, type Swatch} from '../../../../terminal/palette.js';
import {range} from '../../../../utils/lists.js';
import {Place} from '../../../../widgets/place.js';
import {centred, gap, type Line, Lines, type Span, strong} from '../../../../widgets/spans.js';
import {useTranslate} from '../../../../widgets/translation.js';
import {symbolName} from '../../messages/pieces.js';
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
	readonly marginTop?: number;
}

/** One card, face up: its label in the corner, and its symbol as large as fits. */
export const Card = memo(function Card({text, ...shape}: CardProps): ReactNode {
	const t = useTranslate();
	const look = useTerminal();
	const {width, height, hasSeam} = shape;
	const inner = width - (hasSeam ? 1 : 2);
	const picture = useMemo(() => pictureOf(text, inner, height - 2, look, t), [text, inner, height, look, t]);
	const label = labelOf(text, t, look.colors === 0 ? inner : width - 1);
	return <CardShape {...shape} tone={toneOf(text)} label={label} picture={picture} />;
});

function pictureOf(text: string, inner: number, rows: number, {ascii, colors}: Look, t: Translate): Line[] {
	if (text === 'Wild' && colors > 0 && inner >= 3 && rows >= 3)
		return fourColors(inner >= 10 && rows >= 8 ? 4 : inner >= 5 ? 2 : 1);
	const card = cardOf(text);
	const symbol = t(symbolName(card));
	const letters = [symbol.length <= inner ? symbol : symbol.slice(0, Math.min(3, inner))];
	const art = (ascii ? undefined : symbolArt(card.orderNum(), inner, rows)) ?? letters;
	return art.map(row => [{text: row}]);
}

function fourColors(size: number): Line[] {
	const half = Math.ceil(size / 2);
	const pair = (left: Swatch, right: Swatch): Line[] =>
		new Array(half).fill([{...gap(size), background: left}, gap(half), {...gap(size), background: right}]);
	return [...pair('red', 'blue'), [], ...pair('yellow', 'green')];
}

const backTone: CardTone = {background: 'back', color: 'white'};

/** One card, face down. */
export function CardBack(props: Omit<CardShapeProps, 'tone'>): ReactNode {
	return <CardShape {...props} tone={backTone} />;
}

interface CardShapeProps extends Omit<CardProps, 'text'> {
	readonly tone: CardTone;
	readonly label?: string | undefined;
	/** For its middle. */
	readonly picture?: readonly Line[];
}

/** A block of colour, or an outline where there is none. */
export function CardShape({tone, label, foot, picture, hasSeam, ...box}: CardShapeProps): ReactNode {
	const isOutline = useTerminal().colors === 0;
	const print = <Print {...{tone, label, foot, picture, hasSeam, isOutline}} width={box.width} height={box.height} />;
	return isOutline ? (
		<Box {...box} flexShrink={0} borderStyle="round" borderRight={!hasSeam}>
			<Place x={0} y={-1}>
				{print}
			</Place>
		</Box>
	) : (
		<Box {...box} flexShrink={0} backgroundColor={palette[tone.background]}>
			{print}
		</Box>
	);
}

/** All that is written on a card. It is one text, which is quick to lay out, and stays as it is when the card is raised. */
const Print = memo(function Print(props: CardShapeProps & {readonly isOutline: boolean}): ReactNode {
	const {tone, label = '', foot = '', picture = [], width, height, hasSeam, isOutline} = props;
	const above = Math.floor((height - 2 - picture.length) / 2);
	const middle = range(0, height - 3).map(row => centred(picture[row - above] ?? [], width - (hasSeam ? 1 : 2)));
	const side: Line = isOutline ? [] : [hasSeam ? {text: '▏', color: 'black'} : gap(1)];
	const inked = (span: Span): Span => ({color: tone.color, bold: tone.bold, ...span});
	const lines = [[strong(label)], ...middle, [{text: foot, bold: false}]];
	return <Lines lines={lines.map(line => [...side, ...line.map(inked)])} />;
});
