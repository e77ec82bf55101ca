import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {range} from '../../../../core/lists.js';
import {useTerminal} from '../../../../terminal/context.js';
import {palette, type Swatch} from '../../../../terminal/palette.js';
import {Place} from '../../../../widgets/place.js';
import {centred, gap, type Line, Lines, type Span, strong} from '../../../../widgets/spans.js';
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
	readonly marginTop?: number;
}

/** One card, face up: its label in the corner, and its symbol as large as fits. */
export const Card = memo(function Card({text, ...shape}: CardProps): ReactNode {
	const {ascii, colors} = useTerminal();
	const {width, height, hasSeam} = shape;
	const card = cardOf(text);
	const inner = width - (hasSeam ? 1 : 2);
	const symbol = symbolOf(card);
	const letters = [symbol.length <= inner ? symbol : symbol.slice(0, Math.min(3, inner))];
	const art = (ascii ? undefined : symbolArt(card.orderNum(), inner, height - 2)) ?? letters;
	const isWild = text === 'Wild' && colors > 0 && inner >= 3 && height >= 5;
	return (
		<CardShape
			{...shape}
			tone={toneOf(text)}
			label={labelOf(text, colors === 0 ? inner : width - 1)}
			picture={
				isWild ? fourColors(inner >= 10 && height >= 10 ? 4 : inner >= 5 ? 2 : 1) : art.map(row => [{text: row}])
			}
		/>
	);
});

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

/** A block of colour, or an outline where there is none. All that is printed on it is one text, which is quick to lay out. */
export function CardShape({tone, label = '', foot = '', picture = [], hasSeam, ...box}: CardShapeProps): ReactNode {
	const isOutline = useTerminal().colors === 0;
	const {width, height} = box;
	const inner = width - (hasSeam ? 1 : 2);
	const above = Math.floor((height - 2 - picture.length) / 2);
	const middle = range(0, height - 3).map(row => centred(picture[row - above] ?? [], inner));
	const print = (line: Line): Line => line.map(span => ({color: tone.color, bold: tone.bold, ...span}));
	const side: Span = hasSeam ? {text: '▏', color: 'black'} : gap(1);
	if (!isOutline) {
		const lines = [[{text: label}], ...middle, [{text: foot, bold: false}]];
		return (
			<Box {...box} flexShrink={0} backgroundColor={palette[tone.background]}>
				<Lines lines={lines.map(line => [side, ...print(line)])} />
			</Box>
		);
	}
	return (
		<Box {...box} flexShrink={0} borderStyle="round" borderRight={!hasSeam}>
			<Place x={0} y={-1}>
				<Lines lines={[[strong(label)], ...middle.map(print), [{text: foot}]]} />
			</Place>
		</Box>
	);
}
