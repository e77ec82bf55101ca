import {type ReactNode, useMemo} from 'react';
import {seatMarks} from '../../../core/cells.js';
import {type Message, msg, sentences} from '../../../messages/message.js';
import {useTerminal} from '../../../terminal/context.js';
import {itemAt} from '../../../utils/lists.js';
import {type BoardProps, whoseTurn} from '../../../widgets/board.js';
import {arrange} from '../../../widgets/grid/arrangement.js';
import {GridPage} from '../../../widgets/grid/grid-page.js';
import {largestGrid} from '../../../widgets/grid/layout.js';
import {useViewport} from '../../../widgets/page/viewport.js';
import {useTranslate} from '../../../widgets/text/translation.js';
import type {TicTacToeView} from '../view.js';
import {Field} from './field.js';
import {cellOf, useCursor} from './use-cursor.js';

type Props = BoardProps<TicTacToeView>;

export function TicTacToeBoard(props: Props): ReactNode {
	const {view, onMove, lesson} = props;
	const {width, height} = useViewport('table');
	const {ascii} = useTerminal();
	const t = useTranslate();
	const {grid, panel} = useMemo(
		() => arrange(view.size, (across, down) => largestGrid(view.size, across, down, ascii), width, height),
		[view.size, width, height, ascii],
	);
	const {cursor, actions} = useCursor(props);
	return (
		<GridPage
			{...props}
			panel={panel}
			status={t(statusOf(props))}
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

function statusOf(props: Props): Message {
	const {standing, moves} = props.view;
	const {turn} = standing;
	if (turn === undefined) return sentences();
	const isOurs = props.onMove !== undefined && moves.length > 0;
	return sentences(whoseTurn(props, turn), isOurs && msg('ttt.screen.place', {mark: itemAt(seatMarks, turn)}));
}
