import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {seatMarks} from '../../core/cells.js';
import {showCountdown, unitForCountdown} from '../../messages/times.js';
import {palette} from '../../terminal/palette.js';
import {shortenNames} from '../../terminal/text.js';
import {widthOf} from '../../terminal/width.js';
import {itemAt} from '../../utils/lists.js';
import type {SeatLabel} from '../board.js';
import {personFills, personInk} from '../people/colors.js';
import {botFaces, Portrait, type PortraitSize, portraitSizes} from '../people/portrait.js';
import {Bubble} from '../text/bubble.js';
import {Fitting} from '../text/fitting.js';
import {Loud, Muted} from '../text/styled.js';
import {useTranslate} from '../text/translation.js';
import {PANEL, type Panel} from './arrangement.js';
import {markColors} from './marks.js';

interface SeatsProps {
	readonly seats: readonly SeatLabel[];
	readonly turn: number | undefined;
	readonly draws: number;
	readonly panel: Panel;
}

/** The two seats: one over the other beside a grid, or at the ends of a row under it. */
export const Seats = memo(function Seats(props: SeatsProps): ReactNode {
	return props.panel.isBeside ? <SeatColumn {...props} /> : <SeatRow {...props} />;
});

function portraitFor({isBeside, width, height}: Panel): PortraitSize | undefined {
	if (!isBeside || width < PANEL.least || height < 16) return undefined;
	return width >= 30 && height >= 34 ? 'medium' : 'small';
}

/** The rows that `Seats` takes. */
export function seatRows({seats, draws, panel}: Omit<SeatsProps, 'turn'>): number {
	if (!panel.isBeside) return seats.some(({said}) => said) ? 2 : 1;
	const portrait = portraitFor(panel);
	return seats.length * (1 + (portrait ? portraitSizes[portrait].height : 1)) + Number(draws > 0);
}

function SeatColumn({seats, turn, draws, panel}: SeatsProps): ReactNode {
	const t = useTranslate();
	const size = portraitFor(panel);
	return (
		<Box flexDirection="column" flexShrink={0}>
			{seats.map(({said}, seat) => {
				const shown = {seats, seat, isToMove: seat === turn, width: panel.width};
				return (
					<Box key={seat} flexDirection="column">
						{size ? <PortraitSeat {...shown} size={size} /> : <SmallSeat {...shown} />}
						<Box height={1}>{said && <Bubble said={said} width={panel.width} />}</Box>
					</Box>
				);
			})}
			{draws > 0 && (
				<Box paddingLeft={(size ? portraitSizes[size].width + 1 : 0) + INDENT}>
					<Muted>{t('grid.draws', {count: draws})}</Muted>
				</Box>
			)}
		</Box>
	);
}

function SeatRow({seats, turn, panel}: SeatsProps): ReactNode {
	const half = Math.floor(panel.width / 2);
	return (
		<Box flexDirection="column" flexShrink={0}>
			<Box justifyContent="space-between" columnGap={1}>
				{seats.map((_, seat) => (
					<SmallSeat key={seat} seats={seats} seat={seat} isToMove={seat === turn} width={half} />
				))}
			</Box>
			<Box justifyContent="space-between" columnGap={1}>
				{seats.map(({said}, seat) => (
					<Box key={seat}>{said && <Bubble said={said} width={half - 1} />}</Box>
				))}
			</Box>
		</Box>
	);
}

interface SeatProps {
	readonly seats: readonly SeatLabel[];
	readonly seat: number;
	readonly isToMove: boolean;
	/** The most that it may take. */
	readonly width: number;
}

/** Where the pointer goes. */
const INDENT = 2;

function PortraitSeat({size, ...props}: SeatProps & {readonly size: PortraitSize}): ReactNode {
	const t = useTranslate();
	const {avatar, bot, wins} = itemAt(props.seats, props.seat);
	const {width, height} = portraitSizes[size];
	return (
		<Box columnGap={1} height={height}>
			<Portrait {...avatar} bot={bot} size={size} />
			<Box flexDirection="column" flexGrow={1} flexBasis={0} paddingTop={size === 'small' ? 0 : 2}>
				<Nameplate {...props} width={props.width - width - 1} />
				<Box flexDirection="column" paddingLeft={INDENT}>
					{bot && <Muted wrap="truncate">{t(`grid.bot.${bot}`)}</Muted>}
					{wins !== undefined && <Text wrap="truncate">{t('client.wins', {count: wins})}</Text>}
				</Box>
			</Box>
		</Box>
	);
}

/** One row, in which a bot's face and then its level are the first to give way. */
function SmallSeat(props: SeatProps): ReactNode {
	const t = useTranslate();
	const {avatar, bot, wins} = itemAt(props.seats, props.seat);
	const tally = wins === undefined ? '' : ` ★${wins}`;
	return (
		<Box height={1}>
			<Nameplate {...props} width={props.width - widthOf(tally)} />
			<Box flexShrink={0}>
				<Muted>{tally}</Muted>
			</Box>
			{bot && (
				<Fitting flexShrink={1000}>
					{/* The first child of a row never wraps, and one without a width would break its word instead. */}
					<Box height={1} />
					<Box width={widthOf(t(`level.${bot}`))} marginLeft={1} flexShrink={0}>
						<Muted>{t(`level.${bot}`)}</Muted>
					</Box>
					<Box width={botFaces[bot].length} marginLeft={1} flexShrink={0}>
						<Text color={personInk(avatar.color)}>{botFaces[bot]}</Text>
					</Box>
				</Fitting>
			)}
		</Box>
	);
}

/** The pointer, the mark and the spaces round a name. */
const NAME_PADDING = 5;

/** The mark, the name, and what there is to know of the seat just now. */
function Nameplate({seats, seat, isToMove, width}: SeatProps): ReactNode {
	const t = useTranslate();
	const {avatar, tag, seconds} = itemAt(seats, seat);
	const mark = itemAt(seatMarks, seat);
	const clock = seconds === undefined ? '' : ` ${t(showCountdown(seconds, unitForCountdown(seconds) !== 'seconds'))}`;
	const absence = tag === 'away' || tag === 'left' ? ` ${t(`board.tag.${tag}`)}` : '';
	// The absence is the first to go, since the header tells of it too.
	const note = width - NAME_PADDING - widthOf(absence + clock) >= 2 ? absence : '';
	const room = Math.max(2, width - NAME_PADDING - widthOf(note + clock));
	const name = shortenNames(
		seats.map(each => each.name),
		room,
	)[seat];
	return (
		<Box flexShrink={0}>
			{isToMove ? (
				<Text
					bold
					color={palette.black}
					backgroundColor={palette[personFills[avatar.color]]}
				>{`► ${mark} ${name} `}</Text>
			) : (
				<Box paddingLeft={INDENT} columnGap={1}>
					<Text bold color={palette[markColors[mark]]}>
						{mark}
					</Text>
					<Text bold color={personInk(avatar.color)}>
						{name}
					</Text>
				</Box>
			)}
			{note && <Text color={tag === 'away' ? palette.accent : palette.muted}>{note}</Text>}
			{clock && <Loud>{clock}</Loud>}
		</Box>
	);
}
