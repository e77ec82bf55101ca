import {type ReactNode, useMemo} from 'react';
import {seatMarks} from '../../../core/cells.js';
import {useTerminal} from '../../../terminal/context.js';
import type {BoardProps} from '../../../widgets/board.js';
import {arrange} from '../../../widgets/grid/arrangement.js';
import {GridPage, whoseTurn} from '../../../widgets/grid/grid-page.js';
import {largestGrid} from '../../../widgets/grid/layout.js';
import {useViewport} from '../../../widgets/viewport.js';
import type {TicTacToeView} from '../view.js';
import {Field} from './field.js';
import {cellOf, useCursor} from './use-cursor.js';

type Props = BoardProps<TicTacToeView>;

export function TicTacToeBoard(props: Props): ReactNode {
	const {view, onMove, lesson} = props;
	const {width, height} = useViewport('table');
	const {ascii} = useTerminal();
	const {grid, panel} = useMemo(
		() => arrange((across, down) => largestGrid(view.size, across, down, ascii), width, height),
		[view.size, width, height, ascii],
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

function statusOf(props: Props): string {
	const {turn, moves} = props.view;
	if (turn === undefined) return '';
	return `${whoseTurn(props)}.${props.onMove && moves.length > 0 ? ` Place an ${seatMarks[turn]}.` : ''}`;
}
