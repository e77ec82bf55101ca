import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {widthOf} from '../../../../terminal/width.js';
import {clamp} from '../../../../utils/lists.js';
import {Portrait, type PortraitSize, portraitSizes} from '../../../../widgets/people/portrait.js';
import {useTranslate} from '../../../../widgets/text/translation.js';
import type {CardSize} from '../cards/pictures.js';
import {badgeWidth, SeatCards, SeatDeed, SeatName} from './seat-parts.js';
import type {SeatState} from './seat-state.js';

interface SeatProps extends SeatState, CardSize {
	/** Which way it leans: towards the table. */
	readonly align?: 'left' | 'centre' | 'right';
}

const leanings = {left: 'flex-start', centre: 'center', right: 'flex-end'} as const;

/** A player at the table: who they are, their cards, and what they last did. It needs at least two rows. */
export const Seat = memo(function Seat({width, height, align = 'centre', ...seat}: SeatProps): ReactNode {
	const t = useTranslate();
	const isLongWinded = seat.said !== undefined && widthOf(seat.said) + 2 > width;
	// A back takes about four columns, and the count as many.
	const backRows = Math.ceil((4 * (seat.backs?.length ?? 0)) / (width - 4));
	const isCrowded = seat.hand !== undefined || (backRows > 1 && height < 2 + backRows + portraitSizes.small.height);
	const portrait = isCrowded
		? undefined
		: portraitFor(width, height - (isLongWinded ? 3 : 0) - Math.max(0, backRows - 1));
	const room = portrait?.isBeside ? width - portraitSizes[portrait.size].width - 1 : width;
	const rows = height - (portrait && !portrait.isBeside ? portraitSizes[portrait.size].height : 0);
	const cardsWidth = Math.max((seat.hand ?? seat.backs) ? Math.floor(room / 2) : 8, badgeWidth(seat.badge, t));
	const beside = align === 'right' ? 'row-reverse' : 'row';
	return (
		<Box width={width} height={height} alignItems="center" justifyContent={leanings[align]}>
			<Box
				flexDirection={portrait?.isBeside ? beside : 'column'}
				alignItems={portrait?.isBeside ? 'center' : leanings[align]}
				columnGap={1}
			>
				{portrait && <Portrait {...seat.avatar} bot={seat.bot} size={portrait.size} />}
				<Box
					flexDirection="column"
					alignItems={portrait?.isBeside && align === 'centre' ? 'flex-start' : leanings[align]}
				>
					{rows > 2 ? (
						<>
							<SeatName {...seat} width={room} hasFace={!portrait} />
							<SeatCards {...seat} width={room} rows={rows - 2} />
						</>
					) : (
						<Box columnGap={1}>
							<SeatName {...seat} width={Math.max(6, room - 1 - cardsWidth)} />
							<SeatCards {...seat} width={cardsWidth} />
						</Box>
					)}
					<SeatDeed {...seat} width={room} rows={seat.hand ? 1 : clamp(rows - 2, 1, 4)} />
				</Box>
			</Box>
		</Box>
	);
});

const WORDS = {width: 16, height: 3};

/** The largest that leaves the words their room, above them if the place is tall and else beside them. */
function portraitFor(
	width: number,
	height: number,
): {readonly size: PortraitSize; readonly isBeside: boolean} | undefined {
	return (['medium', 'small'] as const).flatMap(size => {
		const picture = portraitSizes[size];
		if (height >= picture.height + WORDS.height) return {size, isBeside: false};
		return height >= picture.height && width > picture.width + WORDS.width ? {size, isBeside: true} : [];
	})[0];
}

/** A seat in one row, for a list of seats or for the one under the table. */
export const SeatRow = memo(function SeatRow({
	width,
	hasColumns,
	...seat
}: SeatState & {readonly width: number; readonly hasColumns?: boolean}): ReactNode {
	const t = useTranslate();
	if (width < 24) return <NarrowRow {...seat} width={width} />;
	const nameWidth = Math.floor(width * 0.36);
	const usualWidth = (seat.hand ?? seat.backs) ? width - nameWidth - 2 : width >= 28 ? 9 : 3;
	const cardsWidth = seat.badge ? Math.max(usualWidth, 8, badgeWidth(seat.badge, t)) : usualWidth;
	return (
		<Box height={1} columnGap={1} width={hasColumns ? width : undefined}>
			<Box width={hasColumns ? nameWidth : undefined} flexShrink={0}>
				<SeatName {...seat} width={nameWidth} />
			</Box>
			<Box minWidth={hasColumns && !seat.badge ? cardsWidth : undefined} flexShrink={0}>
				<SeatCards {...seat} width={cardsWidth} isListed={hasColumns} />
			</Box>
			{!(seat.badge && width < 30) && <SeatDeed {...seat} width={width - nameWidth - cardsWidth - 2} />}
		</Box>
	);
});

/** In two columns of a small window, a deed takes its room from the name, and the count stands for any badge. */
function NarrowRow({width, ...seat}: SeatState & {readonly width: number}): ReactNode {
	const {cards, badge, brief, piece, penalty, seconds, said, tag} = seat;
	const isUrgent = tag === 'away' || tag === 'left' || seat.isPartner;
	const deedWidth = (said ?? seconds ?? penalty ?? piece ?? brief) === undefined || isUrgent ? 0 : 4;
	return (
		<Box height={1} width={width} columnGap={1}>
			<Box flexGrow={1}>
				<SeatName {...seat} width={width - 3 - deedWidth - Math.sign(deedWidth)} />
			</Box>
			<SeatDeed {...seat} width={deedWidth} />
			<Text bold inverse={badge !== undefined}>
				{tag === 'left' ? '' : `${cards}${badge === 'called' ? '!' : ''}`.padStart(2)}
			</Text>
		</Box>
	);
}
