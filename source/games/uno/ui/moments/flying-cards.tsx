import type {ReactNode} from 'react';
import {clamp, itemAt} from '../../../../utils/lists.js';
import {centreOf, Place, type Point} from '../../../../widgets/place.js';
import {Card, CardBack} from '../cards/card.js';
import type {CardSize} from '../cards/pictures.js';
import type {Geometry} from '../table/geometry.js';
import {FLIGHT_FRAMES, type Script, type Spot} from './script.js';

interface FlyingCardsProps {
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
export function FlyingCards({script, frame, geometry, width, height}: FlyingCardsProps): ReactNode {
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
						{face ? <Card text={face} {...size} /> : <CardBack {...size} />}
					</Place>
				);
			})}
		</>
	);
}

function sizeInFlight({ring, pile}: Geometry, hasFace: boolean): CardSize {
	if (!ring) return {width: hasFace ? 6 : 4, height: 3};
	return hasFace
		? {width: Math.max(9, pile.width), height: Math.max(5, pile.height)}
		: {width: pile.width - 2, height: pile.height - 1};
}
