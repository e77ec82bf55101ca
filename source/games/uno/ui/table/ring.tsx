import {Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {palette} from '../../../../terminal/palette.js';
import {wrapIndex} from '../../../../utils/lists.js';
import {Place, type Rect} from '../../../../widgets/place.js';
import {Tag} from '../../../../widgets/text/styled.js';
import {useTranslate} from '../../../../widgets/text/translation.js';
import {colorPiece} from '../../messages/pieces.js';
import type {ColorName, Side} from '../../model/color.js';
import {lineColorOf, pieceStyle, sideColors} from '../cards/colors.js';

interface RingProps extends Rect {
	/** The colour in force; `undefined` while a wild's has yet to be named. */
	readonly color: ColorName | undefined;
	/** The side that is up, if the deck has two. */
	readonly side: Side | undefined;
	readonly isClockwise: boolean;
	/** How far the arrows have yet to travel to where they rest, in cells. */
	readonly turning: number;
	/** The column where played cards begin to touch its lower edge, if they do. A label there would merge with them. */
	readonly touchedFrom: number | undefined;
}

/** The edge of the table. Its arrows give the direction of play, and its colour and its label the colour in force. */
export const Ring = memo(function Ring({
	color,
	side,
	isClockwise,
	turning,
	touchedFrom,
	...rect
}: RingProps): ReactNode {
	const t = useTranslate();
	const {x, y, width, height} = rect;
	const ink = palette[lineColorOf(color)];
	const label = ` ${color ? t(colorPiece(color)) : t('uno.screen.anyColor')} `;
	const centred = x + Math.floor((width - label.length) / 2);
	const labelX = color && touchedFrom !== undefined ? Math.min(centred, touchedFrom - 1 - label.length) : centred;
	const lag = isClockwise ? -turning : turning;
	const along = (place: number): number => 1 + wrapIndex(place + lag, width - 3);
	const down = (sign: number): number =>
		1 + wrapIndex(Math.floor((height - 3) / 2) + sign * Math.round(lag / 2), height - 2);
	const [right, left, up, below] = isClockwise ? ['►►', '◄◄', '▲', '▼'] : ['◄◄', '►►', '▼', '▲'];
	const arrows = [
		...[2, width - 6].flatMap(place => [
			{x: along(place), y: 0, text: right},
			{x: width - 2 - along(place), y: height - 1, text: left},
		]),
		{x: 0, y: down(-1), text: up},
		{x: width - 1, y: down(1), text: below},
	].filter(arrow => arrow.y < height - 1 || x + arrow.x + 2 <= labelX || x + arrow.x >= labelX + label.length);
	return (
		<>
			<Place {...rect} borderStyle="round" borderColor={ink} />
			{arrows.map((arrow, index) => (
				<Place key={index} x={x + arrow.x} y={y + arrow.y}>
					<Text color={ink}>{arrow.text}</Text>
				</Place>
			))}
			{side && (
				<Place x={x} y={y} width={width - 6} justifyContent="flex-end">
					<Tag {...sideColors[side]}>{t(`uno.screen.side.${side}`)}</Tag>
				</Place>
			)}
			<Place x={labelX} y={y + height - 1}>
				<Text bold {...(color && pieceStyle(color))}>
					{label}
				</Text>
			</Place>
		</>
	);
});
