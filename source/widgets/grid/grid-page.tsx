import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {seatMarks} from '../../core/cells.js';
import {resultLine, winnersOf} from '../../core/standing.js';
import {msg} from '../../messages/message.js';
import type {Translate} from '../../messages/translate.js';
import {palette} from '../../terminal/palette.js';
import {widthOf} from '../../terminal/width.js';
import {itemAt} from '../../utils/lists.js';
import {MAX_FRAMES, useMotion} from '../art/use-motion.js';
import type {BoardProps} from '../board.js';
import type {Action, Binding} from '../keys/bindings.js';
import {Page} from '../page/page.js';
import {useViewport} from '../page/viewport.js';
import {StoryTail} from '../text/story.js';
import {Muted} from '../text/styled.js';
import {Translated} from '../text/translated.js';
import {useTranslate} from '../text/translation.js';
import {PANEL, type Panel} from './arrangement.js';
import {isAllBanner, Result, type Verdict} from './result.js';
import {Seats, seatRows} from './seats.js';

interface GridPageProps extends BoardProps {
	readonly panel: Panel;
	readonly status: string;
	readonly actions: readonly Action[];
	/** Draws the position. `drawn` is how much of the winning line to show, up to 1. */
	readonly field: (drawn: number) => ReactNode;
}

export const placeKey: Binding = {intents: ['mark'], help: msg('help.mark'), rank: 0};

/** The page of a game of x against o: its grid, the seats, and the story or the result. */
export function GridPage(props: GridPageProps): ReactNode {
	const {view, seats, draws, story, length, outcome = [], frame, panel, status, actions, field} = props;
	const {height, side, isCompact} = useViewport('table');
	const motion = useMotion(length, winnersOf(outcome).length > 0 ? MAX_FRAMES : 0);
	const t = useTranslate();
	const verdict = verdictOf(props, t);

	const isNarrow = panel.width < PANEL.least;
	const isRoomy = panel.isBeside && !isNarrow;
	const headroom = panel.isBeside || panel.height > 5 ? 1 : 0;
	const lastMove = verdict && isRoomy && side === 0 ? story.findLast(({cue}) => cue?.piece) : undefined;
	// Words may take the story's last row, but not the result's.
	const head = Math.min(
		headroom + seatRows({seats, draws, panel}) + (lastMove ? 1 : 0),
		panel.height - (verdict ? 1 : 0),
	);
	// A result under the board keeps a row clear of the buttons.
	const clearance = verdict && !panel.isBeside && panel.height - head > 2 ? 1 : 0;
	const free = panel.height - head - clearance;
	// What comes after a result is more than a narrow header can hold.
	const news = verdict && isCompact && !isNarrow && free > 1 ? frame.news : undefined;
	const newsRows = news ? Math.min(widthOf(news) > panel.width ? 2 : 1, free - 1) : 0;
	const rest = free - newsRows;
	// With no row to spare, the seats go between the result and the buttons.
	const isResultFirst = verdict !== undefined && !panel.isBeside && rest === 1 && clearance === 0;

	return (
		<Page
			{...frame}
			kind="table"
			news={news ? undefined : frame.news}
			details={[...(verdict && !isNarrow && isAllBanner(rest) ? [verdict.sentence] : []), ...(frame.details ?? [])]}
			status={frame.status ?? status}
			actions={[...actions, ...frame.actions]}
		>
			<Box
				height={height}
				flexDirection={panel.isBeside ? 'row' : 'column'}
				justifyContent="center"
				alignItems="center"
				columnGap={panel.gap}
			>
				{field(motion === undefined ? 1 : (motion + 1) / MAX_FRAMES)}
				<Box
					flexDirection={isResultFirst ? 'column-reverse' : 'column'}
					width={panel.width}
					height={panel.height}
					flexShrink={0}
				>
					<Box flexDirection="column" height={head} paddingTop={headroom} flexShrink={0} overflow="hidden">
						<Seats seats={seats} turn={view.standing.turn} draws={draws} panel={panel} />
						{lastMove && (
							<Box justifyContent="center">
								<Translated message={lastMove.message} color={palette.muted} wrap="truncate" />
							</Box>
						)}
					</Box>
					{verdict && <Result {...verdict} width={panel.width} height={rest} motion={motion} />}
					{!verdict && side === 0 && story.length > 0 && (
						<LastMoves story={story} rows={rest} hasHeading={isRoomy} isCentred={!panel.isBeside} />
					)}
					{news && (
						<Box height={newsRows} justifyContent="center" overflow="hidden">
							<Text>{news}</Text>
						</Box>
					)}
				</Box>
			</Box>
		</Page>
	);
}

interface LastMovesProps extends Pick<BoardProps, 'story'> {
	readonly rows: number;
	readonly hasHeading: boolean;
	readonly isCentred: boolean;
}

function LastMoves({story, rows, hasHeading, isCentred}: LastMovesProps): ReactNode {
	const t = useTranslate();
	return (
		<Box flexDirection="column" alignItems={isCentred ? 'center' : 'stretch'}>
			{hasHeading && <Muted>{t('grid.lastMoves')}</Muted>}
			<StoryTail story={story} rows={hasHeading ? rows - 1 : rows} />
		</Box>
	);
}

function verdictOf({outcome, seats, home, isYou}: BoardProps, t: Translate): Verdict | undefined {
	if (!outcome) return undefined;
	const [seat] = winnersOf(outcome);
	const names = seats.map(({name}) => name);
	const winner =
		seat === undefined
			? undefined
			: {...itemAt(seats, seat), mark: itemAt(seatMarks, seat), isYou: isYou && seat === home};
	return {
		winner,
		sentence: winner?.isYou ? t('result.youWin') : t(resultLine(outcome, names)),
		isCheered: winner !== undefined && (winner.isYou || !isYou),
	};
}
