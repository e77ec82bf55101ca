import {Box} from 'ink';
import type {ReactNode} from 'react';
import {shorten} from '../../../../terminal/text.js';
import {widthOf} from '../../../../terminal/width.js';
import {personFills} from '../../../../widgets/people/colors.js';
import {Fitting} from '../../../../widgets/text/fitting.js';
import {Loud, Muted, Tag} from '../../../../widgets/text/styled.js';
import {useTranslate} from '../../../../widgets/text/translation.js';
import {SeatRow} from './seat.js';
import {Badge, SeatDeed, SeatName} from './seat-parts.js';
import type {SeatState} from './seat-state.js';

interface HandTitleProps {
	/** Whose hand is under it. */
	readonly holder: SeatState;
	readonly isShown: boolean;
	/** The seat at the bottom of the table, if the hand is not always its own. */
	readonly bottom: SeatState | undefined;
	/** At its right end. */
	readonly aside: ReactNode;
	readonly asideWidth: number;
	readonly width: number;
}

/** Fixed, so that the seat beside it keeps its room whoever has the keyboard. */
const TITLE_WIDTH = 20;

/** The row between the table and the hand. */
export function HandTitle({holder, isShown, bottom, aside, asideWidth, width}: HandTitleProps): ReactNode {
	const t = useTranslate();
	const room = width - (asideWidth && asideWidth + 1);
	const title = isShown ? t('uno.screen.ownHand', {name: holder.name}) : holder.name;
	if (bottom) {
		// Over the middle of the hand, that seat's name would pass for its owner's.
		const half = Math.floor((width - TITLE_WIDTH) / 2);
		const right = Math.max((bottom.hand ?? bottom.backs) ? 0 : half, asideWidth + 1);
		const left = width - TITLE_WIDTH - right;
		return (
			<Box height={1} flexShrink={0}>
				<Box width={left} flexShrink={0}>
					<SeatRow {...bottom} width={left - 1} />
				</Box>
				<Box flexGrow={1} justifyContent="center">
					{isShown && (
						<Tag fill={personFills[holder.avatar.color]}>
							{t('uno.screen.ownHand', {name: shorten(holder.name, TITLE_WIDTH - 9)})}
						</Tag>
					)}
				</Box>
				<Box width={right} flexShrink={0} justifyContent="flex-end">
					{aside}
				</Box>
			</Box>
		);
	}
	const standing = holder.score === undefined ? holder.standing : t('uno.points', {count: holder.score});
	// The score can wait while a penalty needs the room, and the card that they played is on the table.
	const name = {
		...holder,
		standing: holder.penalty ? undefined : standing,
		title,
		width: Math.min(room - (holder.badge ? 9 : 0), 44),
	};
	const deed = {...holder, bot: undefined, ...(holder.piece && {verb: undefined, brief: undefined, piece: undefined})};
	const isUrgent = Boolean(holder.said ?? holder.penalty ?? holder.seconds);
	const count =
		!holder.badge &&
		(room > 50 || !isUrgent) &&
		(holder.limit ? (
			<Loud>· {t('uno.seat.nearLimit', {count: holder.cards, limit: holder.limit})}</Loud>
		) : (
			<Muted>· {t('uno.cards', {count: holder.cards})}</Muted>
		));
	return (
		<Box height={1} flexShrink={0} justifyContent="space-between">
			<Fitting width={room} columnGap={1}>
				<SeatName {...name} />
				{holder.badge ? (
					<Box flexShrink={0}>
						<Badge badge={holder.badge} />
					</Box>
				) : (
					count && <Box flexShrink={0}>{count}</Box>
				)}
				{deed.verb && !deed.isBlow && !isUrgent && <Muted>·</Muted>}
				<SeatDeed {...deed} width={Math.max(8, room - widthOf(title) - (room > 50 ? 28 : 12))} />
			</Fitting>
			{aside}
		</Box>
	);
}
