import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {itemAt} from '../../../../utils/lists.js';
import {Place} from '../../../../widgets/place.js';
import {Muted} from '../../../../widgets/text/styled.js';
import {useTranslate} from '../../../../widgets/text/translation.js';
import {deckOf} from '../../model/decks/decks.js';
import type {UnoView} from '../../view/view.js';
import {Chip} from '../cards/card.js';
import {colorIn} from '../cards/colors.js';
import {Pile, TopCard, UNDER_WIDTH} from '../cards/top-card.js';
import type {Geometry} from './geometry.js';
import {Ring} from './ring.js';
import {Seat, SeatRow} from './seat.js';
import type {SeatState} from './seat-state.js';

interface TableTopProps {
	readonly view: UnoView;
	readonly seats: readonly SeatState[];
	readonly geometry: Geometry;
	readonly height: number;
	/** Whether the top card is still on its way there. */
	readonly isLanding: boolean;
	readonly turning: number;
	/** Whether a list or a moment lies over it. */
	readonly isCovered: boolean;
}

/** The seats, the ring and the cards in it. It is the same for every position of the cursor, and so is drawn once. */
export const TableTop = memo(function TableTop({
	view,
	seats,
	geometry,
	height,
	isLanding,
	turning,
	isCovered,
}: TableTopProps): ReactNode {
	const t = useTranslate();
	const {ring, pile, top, placed} = geometry;
	const [text = view.top ?? 'Wild', under, underThat] = view.played.slice(-4, isLanding ? -1 : undefined).reverse();
	const touchedFrom = ring && top.y + top.height >= ring.y + ring.height - 1 ? top.x - UNDER_WIDTH : undefined;
	const peeks = ring ? UNDER_WIDTH : 0;
	return (
		<Box height={height} flexShrink={0}>
			{ring && (
				<Ring
					{...ring}
					color={colorIn(text)}
					side={deckOf(view.rules).isTwoSided ? view.side : undefined}
					isClockwise={view.forwardOrder}
					turning={turning}
					touchedFrom={touchedFrom}
				/>
			)}
			{(ring || !isCovered) &&
				placed.map(seat => {
					const {x, y, ...place} = itemAt(geometry.seats, seat);
					return (
						<Place key={seat} x={x} y={y}>
							{place.height > 1 ? (
								<Seat {...itemAt(seats, seat)} {...place} />
							) : (
								<SeatRow {...itemAt(seats, seat)} width={place.width} hasColumns />
							)}
						</Place>
					);
				})}
			{!(ring && isCovered) && (
				<Place x={top.x - peeks} y={top.y} width={top.width + peeks}>
					<TopCard
						text={text}
						under={ring && under}
						underThat={ring && underThat}
						width={top.width}
						height={top.height}
					/>
				</Place>
			)}
			{ring && !isCovered && (
				<Place x={pile.x} y={pile.y}>
					<Pile count={view.pileSize} back={view.pileBack} width={pile.width} height={pile.height} />
				</Place>
			)}
			{!ring && view.pileBack && pile.y + 1 < height && (
				<Place {...pile} y={pile.y + 1} justifyContent="flex-end" columnGap={1}>
					<Muted>{t('uno.screen.pileBack')}</Muted>
					<Chip text={view.pileBack} width={4} />
				</Place>
			)}
			{!ring && pile.y < height && (
				<Place {...pile} justifyContent="flex-end" columnGap={1}>
					<Text bold>{view.forwardOrder ? '↓' : '↑'}</Text>
					<Muted>{t('uno.screen.pileSize', {count: view.pileSize})}</Muted>
				</Place>
			)}
		</Box>
	);
});
