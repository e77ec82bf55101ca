import {Box} from 'ink';
import {type ReactNode, useMemo, useState} from 'react';
import {itemAt, wrapIndex} from '../../../core/lists.js';
import {resultLine} from '../../../core/standing.js';
import {wrapWithin} from '../../../terminal/text.js';
import type {BoardProps} from '../../../widgets/board.js';
import {type Action, type Binding, directionOf, keys} from '../../../widgets/keys.js';
import {Page} from '../../../widgets/page.js';
import {centred, gap, type Line, Lines, muted, type Tone} from '../../../widgets/spans.js';
import {storyLines} from '../../../widgets/story-lines.js';
import {useNotices} from '../../../widgets/surroundings.js';
import {MOST_FRAMES, useMotion} from '../../../widgets/use-motion.js';
import {useViewport} from '../../../widgets/viewport.js';
import {marks} from '../events.js';
import {cellName, moveAt, parseMove} from '../move.js';
import type {TicTacToeView} from '../view.js';
import {arrange, PANEL} from './arrangement.js';
import {Field} from './field.js';
import {isAllBanner, Result, type Verdict} from './result.js';
import {seatColumn, seatRow} from './seats.js';

type Props = BoardProps<TicTacToeView>;

const placeKey: Binding = {keys: ['enter', ' '], label: 'Enter', help: 'Place your mark. So does Space.', rank: 0};

const boldPiece = (): Tone => ({bold: true});

export function TicTacToeBoard(props: Props): ReactNode {
	const {view, seats, draws, story, length, onMove, frame} = props;
	const {width, height, side, isCompact} = useViewport('table');
	const {grid, panel} = useMemo(() => arrange(view.size, width, height), [view.size, width, height]);
	const {cursor, actions} = useCursor(props);
	const motion = useMotion(length, view.winner === undefined ? 0 : MOST_FRAMES);
	const verdict = verdictOf(props);

	const seating = {seats, turn: view.turn, draws};
	const seatLines = panel.isBeside
		? [[], ...seatColumn(seating, panel.width)]
		: [...(panel.height > 5 ? [[]] : []), ...seatRow(seating, panel.width)];
	const lastMove = panel.isBeside && side === 0 ? storyLines(story, panel.width - 2, 1, boldPiece) : [];
	// Words may take the story's last row, but not the result's.
	const head = verdict
		? [...seatLines, ...lastMove.map(row => [gap(2), ...row])].slice(0, panel.height - 1)
		: seatLines;
	const free = panel.height - head.length;
	// What comes after a result is more than a narrow header can hold.
	const news =
		verdict && isCompact && frame.news && free > 1 ? wrapWithin(frame.news, panel.width, Math.min(2, free - 1)) : [];
	const rest = free - news.length;
	const told = (): Line[] => {
		if (side > 0 || story.length === 0) return [];
		if (!panel.isBeside) return storyLines(story, panel.width, rest, boldPiece).map(row => centred(row, panel.width));
		const rows = [[muted('Last moves')], ...storyLines(story, panel.width - 2, rest - 1, boldPiece)];
		return rows.map(row => [gap(2), ...row]);
	};

	return (
		<Page
			{...frame}
			kind="table"
			news={news.length > 0 ? undefined : frame.news}
			details={[...(verdict && isAllBanner(rest) ? [verdict.sentence] : []), ...(frame.details ?? [])]}
			status={frame.status ?? statusOf(props)}
			actions={[...actions, ...frame.actions]}
		>
			<Box
				height={height}
				flexDirection={panel.isBeside ? 'row' : 'column'}
				justifyContent="center"
				alignItems="center"
				columnGap={PANEL.gap}
			>
				<Field
					view={view}
					layout={grid}
					cursor={onMove && cursor}
					lesson={props.lesson}
					drawn={motion === undefined ? 1 : (motion + 1) / MOST_FRAMES}
				/>
				<Box flexDirection="column" width={panel.width} height={panel.height} flexShrink={0}>
					<Lines lines={verdict ? head : [...head, ...told()]} />
					{verdict && <Result {...verdict} width={panel.width} height={rest} motion={motion} />}
					<Lines lines={news.map(text => centred([{text}], panel.width))} />
				</Box>
			</Box>
		</Page>
	);
}

/** It starts in the centre, wraps round, stays where it marked, and goes to a tip. */
function useCursor({view, onMove, tip}: Props): {readonly cursor: number; readonly actions: readonly Action[]} {
	const {size, cells, moves, turn = 0} = view;
	const {say} = useNotices();
	const [remembered, setRemembered] = useState({index: Math.floor(size / 2) * (size + 1), tip});
	if (tip && tip !== remembered.tip) {
		const {x, y} = parseMove(tip.move);
		setRemembered({index: x + size * y, tip});
	}
	const cursor = remembered.index;
	if (!onMove) return {cursor, actions: []};

	const step = (key: string): void => {
		const {x, y} = directionOf(key);
		const index = wrapIndex((cursor % size) + x, size) + size * wrapIndex(Math.floor(cursor / size) + y, size);
		setRemembered({...remembered, index});
	};
	const move = moveAt(cursor, size);
	const place = (): void => {
		// The rules would refuse it too, but in the library's notation.
		if (cells[cursor] === ' ' || moves.length === 0) onMove(move);
		else say(`${cellName(move)} is already occupied by ${cells[cursor]}. Choose a free cell.`);
	};
	return {
		cursor,
		actions: [
			{binding: keys.move, hint: 'move', run: step},
			{binding: placeKey, hint: moves.includes(move) && `place ${marks[turn]}`, run: place},
		],
	};
}

function statusOf({view: {turn, moves}, seats, home, isYou, onMove}: Props): string {
	if (turn === undefined) return '';
	const whose = isYou && turn === home ? 'Your turn.' : `${seats[turn]?.name}'s turn.`;
	return onMove && moves.length > 0 ? `${whose} Place an ${marks[turn]}.` : whose;
}

function verdictOf({view: {winner: seat}, outcome, seats, home, isYou}: Props): Verdict | undefined {
	if (!outcome) return undefined;
	const names = seats.map(({name}) => name);
	const winner =
		seat === undefined
			? undefined
			: {name: itemAt(names, seat), mark: itemAt(marks, seat), isYou: isYou && seat === home};
	return {
		winner,
		sentence: winner?.isYou ? 'You win!' : resultLine(outcome, names),
		isCheered: winner !== undefined && (winner.isYou || !isYou),
	};
}
