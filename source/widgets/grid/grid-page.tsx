import {Box} from 'ink';
import type {ReactNode} from 'react';
import {seatMarks} from '../../core/cells.js';
import {resultLine, winnersOf} from '../../core/standing.js';
import {msg} from '../../messages/message.js';
import type {Translate} from '../../messages/translate.js';
import {wrapWithin} from '../../terminal/text.js';
import {itemAt} from '../../utils/lists.js';
import {MAX_FRAMES, useMotion} from '../art/use-motion.js';
import type {BoardProps} from '../board.js';
import type {Action, Binding} from '../keys/bindings.js';
import {Page} from '../page.js';
import {centred, gap, type Line, Lines, muted} from '../spans.js';
import {storyLines} from '../story-lines.js';
import {useTranslate} from '../translation.js';
import {useViewport} from '../viewport.js';
import {PANEL, type Panel} from './arrangement.js';
import {isAllBanner, Result, type Verdict} from './result.js';
import {seatColumn, seatRow} from './seats.js';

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
	const seating = {seats, turn: view.standing.turn, draws, t};
	const seatLines = panel.isBeside
		? [[], ...seatColumn(seating, panel.width)]
		: [...(panel.height > 5 ? [[]] : []), ...seatRow(seating, panel.width)];
	const lastMove =
		panel.isBeside && !isNarrow && side === 0
			? storyLines(
					story.filter(({cue}) => cue?.piece),
					panel.width - 2,
					1,
					{t},
				)
			: [];
	// Words may take the story's last row, but not the result's.
	const head = verdict
		? [...seatLines, ...lastMove.map(row => [gap(2), ...row])].slice(0, panel.height - 1)
		: seatLines;
	// A result under the board keeps a row clear of the buttons.
	const clearance = verdict && !panel.isBeside && panel.height - head.length > 2 ? 1 : 0;
	const free = panel.height - head.length - clearance;
	// What comes after a result is more than a narrow header can hold.
	const news =
		verdict && isCompact && !isNarrow && frame.news && free > 1
			? wrapWithin(frame.news, panel.width, Math.min(2, free - 1))
			: [];
	const rest = free - news.length;
	// With no row to spare, the seats go between the result and the buttons.
	const isResultFirst = verdict !== undefined && !panel.isBeside && rest === 1 && clearance === 0;
	const told = (): Line[] => {
		if (side > 0 || story.length === 0) return [];
		if (!panel.isBeside) return storyLines(story, panel.width, rest, {t}).map(row => centred(row, panel.width));
		if (isNarrow) return storyLines(story, panel.width, rest, {t});
		const rows = [[muted(t('grid.lastMoves'))], ...storyLines(story, panel.width - 2, rest - 1, {t})];
		return rows.map(row => [gap(2), ...row]);
	};

	return (
		<Page
			{...frame}
			kind="table"
			news={news.length > 0 ? undefined : frame.news}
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
					<Lines lines={verdict ? head : [...head, ...told()]} />
					{verdict && <Result {...verdict} width={panel.width} height={rest} motion={motion} />}
					<Lines lines={news.map(text => centred([{text}], panel.width))} />
				</Box>
			</Box>
		</Page>
	);
}

function verdictOf({outcome, seats, home, isYou}: BoardProps, t: Translate): Verdict | undefined {
	if (!outcome) return undefined;
	const [seat] = winnersOf(outcome);
	const names = seats.map(({name}) => name);
	const winner =
		seat === undefined
			? undefined
			: {name: itemAt(names, seat), mark: itemAt(seatMarks, seat), isYou: isYou && seat === home};
	return {
		winner,
		sentence: winner?.isYou ? t('result.youWin') : t(resultLine(outcome, names)),
		isCheered: winner !== undefined && (winner.isYou || !isYou),
	};
}
