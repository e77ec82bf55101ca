import {type ReactNode, useMemo, useState} from 'react';
import {cellName, moveAt, parseMove} from '../../../core/cells.js';
import {wrapIndex} from '../../../core/lists.js';
import type {BoardProps} from '../../../widgets/board.js';
import {arrange} from '../../../widgets/grid/arrangement.js';
import {GridPage, placeKey, whoseTurn} from '../../../widgets/grid/grid-page.js';
import {largestGrid} from '../../../widgets/grid/layout.js';
import {type Action, directionOf, keys} from '../../../widgets/keys.js';
import {useNotices} from '../../../widgets/surroundings.js';
import {useViewport} from '../../../widgets/viewport.js';
import {marks} from '../events.js';
import type {TicTacToeView} from '../view.js';
import {Field} from './field.js';

type Props = BoardProps<TicTacToeView>;

export function TicTacToeBoard(props: Props): ReactNode {
	const {view, onMove, lesson} = props;
	const {width, height} = useViewport('table');
	const {grid, panel} = useMemo(
		() => arrange((across, down) => largestGrid(view.size, across, down), width, height),
		[view.size, width, height],
	);
	const {cursor, actions} = useCursor(props);
	return (
		<GridPage
			{...props}
			panel={panel}
			status={statusOf(props)}
			actions={actions}
			field={drawn => (
				<Field
					view={view}
					layout={grid}
					cursor={lesson ? cellOf(lesson.played, view.size) : onMove && cursor}
					hint={lesson && cellOf(lesson.better, view.size)}
					drawn={drawn}
				/>
			)}
		/>
	);
}

function cellOf(move: string, size: number): number {
	const {x, y} = parseMove(move);
	return x + size * y;
}

/** It starts in the centre, wraps round, stays where it marked, and goes to a tip. */
function useCursor({view, onMove, tip}: Props): {readonly cursor: number; readonly actions: readonly Action[]} {
	const {size, cells, moves, turn = 0} = view;
	const {say} = useNotices();
	const [remembered, setRemembered] = useState({index: Math.floor(size / 2) * (size + 1), tip});
	if (tip && tip !== remembered.tip) {
		setRemembered({index: cellOf(tip.move, size), tip});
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

function statusOf(props: Props): string {
	const {turn, moves} = props.view;
	if (turn === undefined) return '';
	return `${whoseTurn(props)}.${props.onMove && moves.length > 0 ? ` Place an ${marks[turn]}.` : ''}`;
}
