import {Text} from 'ink';
import type {ReactNode} from 'react';
import {useTerminal} from '../../../../terminal/context.js';
import {palette} from '../../../../terminal/palette.js';
import {fit} from '../../../../terminal/text.js';
import {clamp, itemAt} from '../../../../utils/lists.js';
import {joined, lettersOf} from '../../../../widgets/art/font.js';
import {doubled, halfBlocks} from '../../../../widgets/art/pixels.js';
import {centreOf, Place, type Point} from '../../../../widgets/place.js';
import {useTranslate} from '../../../../widgets/translation.js';
import {Card, CardShape, type CardSize} from '../cards/card.js';
import type {Geometry} from './geometry.js';
import {FLIGHT_FRAMES, type Script, type Spot} from './script.js';

interface MotionProps {
	readonly script: Script;
	readonly frame: number;
	readonly geometry: Geometry;
	/** Of the table and the hand together. Nothing flies beyond them. */
	readonly width: number;
	readonly height: number;
}

/** How far along a card is in each frame of its flight. It slows as it lands. */
const progress = [0.2, 0.55, 0.85];

/** One frame of a move, drawn over the table. */
export function Motion({script, frame, geometry, width, height}: MotionProps): ReactNode {
	const t = useTranslate();
	const pointOf = (spot: Spot): Point =>
		centreOf(typeof spot === 'number' ? itemAt(geometry.seats, spot) : geometry[spot]);
	const flying = script.flights.filter(({start}) => frame >= start && frame < start + FLIGHT_FRAMES);
	return (
		<>
			{flying.map(({from, to, face, start}, index) => {
				const size = sizeInFlight(geometry, face !== undefined);
				const [one, other, share] = [pointOf(from), pointOf(to), itemAt(progress, frame - start)];
				const x = clamp(Math.round(one.x + (other.x - one.x) * share - size.width / 2), 0, width - size.width);
				const y = clamp(Math.round(one.y + (other.y - one.y) * share - size.height / 2), 0, height - size.height);
				return (
					<Place key={index} x={x} y={y}>
						{face ? (
							<Card text={face} {...size} />
						) : (
							<CardShape {...size} tone={{background: 'backEdge', color: 'black'}} />
						)}
					</Place>
				);
			})}
			{script.stamp && <Stamp text={t(script.stamp)} geometry={geometry} />}
		</>
	);
}

function sizeInFlight({ring, pile}: Geometry, hasFace: boolean): CardSize {
	if (!ring) return {width: hasFace ? 6 : 4, height: 3};
	return hasFace
		? {width: Math.max(9, pile.width), height: Math.max(5, pile.height)}
		: {width: pile.width - 2, height: pile.height - 1};
}

/** Its colour is no card's. It lies over the pile, and over the top card too only if it must. */
function Stamp({text, geometry: {list, top}}: {readonly text: string; readonly geometry: Geometry}): ReactNode {
	const {ascii, colors} = useTerminal();
	const letters = joined(lettersOf(text) ?? []);
	const picture = list.height >= 13 && 2 * (letters[0]?.length ?? 0) + 6 <= list.width ? doubled(letters) : letters;
	const isLarge = !ascii && (picture[0]?.length ?? 0) + 2 <= list.width && list.height >= 5;
	const rows = isLarge
		? halfBlocks([' '.repeat(picture[0]?.length ?? 0), ...(picture === letters ? [] : ['']), ...picture, '', '']).map(
				(row, _, [first = '']) => row.padEnd(first.length),
			)
		: ['', text, ''];
	const width = Math.min(list.width, (rows[1]?.length ?? 0) + 6);
	const beside = Math.min(list.width, top.x - list.x - 1);
	const x = list.x + Math.floor(((width <= beside ? beside : list.width) - width) / 2);
	return (
		<Place x={x} y={list.y + Math.floor((Math.min(list.height, 2 * (centreOf(top).y - list.y)) - rows.length) / 2)}>
			<Text bold inverse={colors === 0} color={palette.black} backgroundColor={palette.turn}>
				{rows.map(row => fit(row, width, 'centre')).join('\n')}
			</Text>
		</Place>
	);
}
