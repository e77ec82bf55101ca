import {Box} from 'ink';
import type {ReactNode} from 'react';
import {clamp} from '../../../core/lists.js';
import {wrap} from '../../../terminal/text.js';
import type {BoardProps} from '../../../widgets/board.js';
import {buttonRow} from '../../../widgets/buttons.js';
import {Curtain} from '../../../widgets/curtain.js';
import {Page} from '../../../widgets/page.js';
import {centred, Lines, lineWidth} from '../../../widgets/spans.js';
import {STATUS_ROWS, useViewport, type Viewport} from '../../../widgets/viewport.js';
import type {UnoView} from '../view/view.js';
import {Hand} from './hand.js';
import {layOutHand} from './hand-layout.js';
import {Picker} from './picker.js';
import {roundSummary} from './round-summary.js';
import {choiceStatus, statusOf} from './status.js';
import {NARROW_TOP_HEIGHT, TableTop, WIDE_TOP} from './table-top.js';
import {useTurn} from './use-turn.js';

/** Shares the rows between the table and what lies below it: the hand, or the summary of a round. */
function divide({width, height}: Viewport, view: UnoView): {top: number; bottom: number} {
	const seats = view.handSizes.length;
	// Chips leave eight rows to the table, and the smallest cards seven. Larger cards wait for the wide table.
	let bottom = width >= 46 && height >= 14 ? 7 : clamp(height - 8, 4, 6);
	if (height >= 18) bottom = clamp(height - Math.max(WIDE_TOP.height, seats + 1), 7, 11);
	if ('hands' in view.phase) bottom = Math.max(bottom, seats + 1);
	const rest = height - bottom;
	const top = rest < NARROW_TOP_HEIGHT ? Math.min(rest, 2) : Math.min(rest, 16);
	return {top, bottom: top < NARROW_TOP_HEIGHT ? height - top : bottom};
}

export function UnoBoard(props: BoardProps<UnoView>): ReactNode {
	const {view, seats, story, onMove, curtain, frame} = props;
	const viewport = useViewport();
	const {width} = viewport;
	const {top, bottom} = divide(viewport, view);
	const layout = layOutHand(view.hand.length, width, bottom);
	const turn = useTurn(props, layout.kind === 'chips' ? layout.perRow : Math.max(1, view.hand.length));
	const {cursor, choice} = turn;

	const names = seats.map(({name}) => name);
	const sentences = choice ? choiceStatus(choice) : statusOf(view, names, layout.kind === 'fan' && !viewport.isCompact);
	while (sentences.length > 1 && wrap(sentences.join(' '), width).length > STATUS_ROWS) sentences.pop();
	const {target} = view.rules;

	function below(): ReactNode {
		if ('hands' in view.phase) {
			const lines = roundSummary(view, seats, width, bottom);
			return (
				<Box alignSelf="center" width={Math.max(...lines.map(lineWidth))} marginTop={lines.length < bottom ? 1 : 0}>
					<Lines lines={lines} />
				</Box>
			);
		}
		if (view.seat === undefined) return <Curtain sentences={curtain ?? []} width={width} height={bottom} />;
		const hasCursor = onMove !== undefined && cursor.row === 'cards' && turn.cards.length > 0;
		return (
			<Hand
				owner={names[view.seat] ?? ''}
				cards={turn.cards}
				layout={layout}
				width={width}
				focus={cursor.card}
				hasCursor={hasCursor}
			/>
		);
	}

	const picker =
		choice &&
		((height: number): ReactNode => (
			<Picker
				choice={choice}
				view={view}
				seats={seats}
				height={height}
				onHighlight={turn.highlight}
				onSelect={move => onMove?.(move)}
			/>
		));

	const buttons = buttonRow(choice ? [] : turn.buttons, cursor.row === 'buttons' ? cursor.button : undefined, width);
	return (
		<Page
			{...frame}
			details={[
				...(target > 0 ? [`Round ${view.round}`] : []),
				...(frame.details ?? []),
				...(target > 0 ? [`first to ${target}`] : []),
			]}
			controls={frame.controls ?? centred(buttons, width)}
			status={frame.status ?? sentences.join(' ')}
			actions={[...turn.actions, ...frame.actions]}
		>
			<Box flexGrow={1} flexDirection="column" justifyContent="space-around">
				<TableTop view={view} seats={seats} story={story} width={width} height={top} picker={picker} />
				<Box height={bottom} flexShrink={0} flexDirection="column">
					{below()}
				</Box>
			</Box>
		</Page>
	);
}
