import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import type {StoryLine} from '../../../../core/story.js';
import {itemAt} from '../../../../utils/lists.js';
import {Place} from '../../../../widgets/place.js';
import {type Line, Lines, muted} from '../../../../widgets/spans.js';
import {storyLines} from '../../../../widgets/story-lines.js';
import {useTranslate} from '../../../../widgets/translation.js';
import type {UnoView} from '../../view/view.js';
import {colorIn, toneOf} from '../cards/tones.js';
import {PEEK, Pile, TopCard} from '../cards/top-card.js';
import type {Geometry} from './geometry.js';
import {Ring} from './ring.js';
import {Seat} from './seat.js';
import type {SeatState} from './seat-state.js';

interface TableTopProps {
	readonly view: UnoView;
	readonly seats: readonly SeatState[];
	readonly home: number | undefined;
	readonly story: readonly StoryLine[];
	/** A challenged hand, for the one who may see it. */
	readonly revealed: readonly Line[];
	readonly geometry: Geometry;
	readonly height: number;
	/** Whether the top card is still on its way there. */
	readonly isLanding: boolean;
	readonly turning: number;
	/** Whether a list to choose from lies over it. */
	readonly isCovered: boolean;
}

/** Everything above the hand. It is the same for every position of the cursor, and so is drawn once. */
export const TableTop = memo(function TableTop(props: TableTopProps): ReactNode {
	const {view, seats, home, story, revealed, geometry, height, isLanding, turning, isCovered} = props;
	const t = useTranslate();
	const {ring, pile, top} = geometry;
	const [text = view.top ?? 'Wild', under, underThat] = view.played.slice(-4, isLanding ? -1 : undefined).reverse();
	const showsSeats = ring !== undefined || !isCovered;
	const touchedFrom = ring && top.y + top.height >= ring.y + ring.height - 1 ? top.x - PEEK : undefined;
	return (
		<Box height={height} flexShrink={0}>
			{ring && (
				<Ring
					{...ring}
					color={colorIn(text)}
					isClockwise={view.forwardOrder}
					turning={turning}
					touchedFrom={touchedFrom}
				/>
			)}
			{showsSeats &&
				seats.map((seat, index) => index !== home && <Seat key={index} {...itemAt(geometry.seats, index)} {...seat} />)}
			{!(ring && isCovered) && (
				<Place x={top.x} y={top.y}>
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
					<Pile count={view.pileSize} width={pile.width} height={pile.height} />
				</Place>
			)}
			{!ring && (
				<Place {...pile} justifyContent="flex-end">
					<Lines
						lines={[
							[
								{text: view.forwardOrder ? '↓ ' : '↑ ', bold: true},
								muted(t('uno.screen.pileSize', {count: view.pileSize})),
							],
						]}
					/>
				</Place>
			)}
			{geometry.story && !isCovered && (
				<Place {...geometry.story} alignItems="flex-end">
					<Lines
						lines={[
							...storyLines(story, geometry.story.width, geometry.story.height - revealed.length, {t, toneOf}),
							...revealed,
						]}
					/>
				</Place>
			)}
		</Box>
	);
});
