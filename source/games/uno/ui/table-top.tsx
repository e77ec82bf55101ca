import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import type {StoryLine} from '../../../core/story.js';
import {useTerminal} from '../../../terminal/context.js';
import {shorten, widthOf} from '../../../terminal/text.js';
import type {SeatLabel} from '../../../widgets/board.js';
import {centred, type Line, Lines, muted, strong} from '../../../widgets/spans.js';
import {storyLines} from '../../../widgets/story-lines.js';
import type {UnoView} from '../view/view.js';
import {pileArt, toneOf, topCardArt} from './card-art.js';
import {playerLines} from './players.js';
import {chipLines} from './round-summary.js';

interface TableTopProps {
	readonly view: UnoView;
	readonly seats: readonly SeatLabel[];
	readonly story: readonly StoryLine[];
	readonly width: number;
	readonly height: number;
	/** A list to choose from, which takes the place of the last moves. */
	readonly picker: ((height: number) => ReactNode) | undefined;
}

/** What the three columns need: the players, two cards and the last moves. */
export const WIDE_TOP = {width: 76, height: 10};
/** The players beside the top card. */
export const NARROW_TOP_HEIGHT = 5;

/** Everything above the hand. It is the same for every position of the cursor, and so is drawn once. */
export const TableTop = memo(function TableTop(props: TableTopProps): ReactNode {
	const isWide = props.width >= WIDE_TOP.width && props.height >= WIDE_TOP.height;
	return (
		<Box height={props.height} flexShrink={0} flexDirection="column">
			{isWide ? <WideTop {...props} /> : <NarrowTop {...props} />}
		</Box>
	);
});

function WideTop({view, seats, story, width, height, picker}: TableTopProps): ReactNode {
	const look = useTerminal();
	const isLarge = width >= 100 && height >= 15;
	const top = isLarge ? {width: 18, height: 14} : {width: 11, height: 9};
	const pile = isLarge ? {width: 12, height: 10} : {width: 6, height: 4};
	const space = width >= 100 ? 4 : 2;
	const middle = pile.width + space / 2 + top.width;
	const players = Math.min(34, Math.ceil((width - middle - 2 * space) / 2));
	const news = Math.min(34, width - middle - players - 2 * space);
	return (
		<Box justifyContent="space-between">
			<Box width={players}>
				<Lines lines={playerLines(view, seats, players, height)} />
			</Box>
			<Box width={middle} columnGap={space / 2}>
				<Box width={pile.width} paddingTop={isLarge ? 2 : 3}>
					<Lines lines={pileArt(view.pileSize, pile, look)} />
				</Box>
				<Lines lines={[...topCardArt(view.top ?? 'Wild', top, look), centred(penaltyLine(view), top.width)]} />
			</Box>
			<Box width={news} flexDirection="column">
				{picker?.(height) ?? (
					<Lines
						lines={newsLines({view, seats, story}, news, Math.min(height, top.height + 1), [[muted('Last moves')]])}
					/>
				)}
			</Box>
		</Box>
	);
}

function NarrowTop({view, seats, story, width, height, picker}: TableTopProps): ReactNode {
	const look = useTerminal();
	if (height < NARROW_TOP_HEIGHT) return <Lines lines={storyLines(story, width, height, toneOf)} />;
	const card = {width: 10, height: 4};
	const players = Math.min(width - card.width - 1, seats.length > NARROW_TOP_HEIGHT ? 60 : 36);
	const rows =
		seats.length + 3 <= height
			? Math.max(NARROW_TOP_HEIGHT, Math.min(seats.length + 1, height - 3))
			: NARROW_TOP_HEIGHT;
	const penalty = penaltyLine(view);
	// The players' heading has the direction, if there is a row for it.
	const direction = seats.length < rows ? '' : view.forwardOrder ? '↓ ' : '↑ ';
	const caption = penalty.length > 0 ? penalty : [muted(`${direction}Pile ${view.pileSize}`)];
	return (
		<>
			<Box justifyContent="space-between" height={picker ? height : rows}>
				<Box width={players} flexDirection="column">
					{picker?.(height) ?? <Lines lines={playerLines(view, seats, players, rows)} />}
				</Box>
				<Lines lines={[...topCardArt(view.top ?? 'Wild', card, look), centred(caption, card.width)]} />
			</Box>
			{!picker && <Lines lines={newsLines({view, seats, story}, width, height - rows, [])} />}
		</>
	);
}

function penaltyLine({phase}: UnoView): Line {
	return phase.kind === 'penalty' ? [{text: ` +${phase.count} due `, inverse: true, bold: true}] : [];
}

/** The last moves, and under them a challenged hand for the one who may see it. */
function newsLines(
	{view: {challenged}, seats, story}: Pick<TableTopProps, 'view' | 'seats' | 'story'>,
	width: number,
	height: number,
	heading: readonly Line[],
): Line[] {
	const shown: Line[] = [];
	if (challenged) {
		// In a few rows, the verdict has already left the last moves.
		const verdict = height >= 5 ? '' : challenged.bluff ? 'Bluff! ' : 'No bluff. ';
		const name = shorten(seats[challenged.seat]?.name ?? '', Math.min(12, width - 16 - verdict.length));
		const lead = `${verdict}${name} held ${challenged.hand.length > 0 ? '' : 'nothing'}`;
		const rows = chipLines(challenged.hand, width - widthOf(lead), Math.max(1, Math.floor(height / 2)));
		shown.push(...rows.map((row, index) => [strong(index === 0 ? lead : ' '.repeat(widthOf(lead))), ...row]));
	}
	return [...heading, ...storyLines(story, width, height - heading.length - shown.length, toneOf), ...shown];
}
