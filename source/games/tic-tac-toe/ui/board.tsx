import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {itemAt, wrapIndex} from '../../../core/lists.js';
import {counted} from '../../../core/words.js';
import {shortenNames} from '../../../terminal/text.js';
import type {BoardProps} from '../../../widgets/board.js';
import {type Action, type Binding, directionOf, keys} from '../../../widgets/keys.js';
import {Page} from '../../../widgets/page.js';
import {centred, gap, type Line, Lines, lineWidth, muted, spread, type Tone} from '../../../widgets/spans.js';
import {storyLines} from '../../../widgets/story-lines.js';
import {useViewport} from '../../../widgets/viewport.js';
import {marks} from '../events.js';
import {moveAt, parseMove} from '../move.js';
import type {TicTacToeView} from '../view.js';
import {Grid, layOutGrid} from './grid.js';
import {markTones} from './marks.js';

type Props = BoardProps<TicTacToeView>;

const placeKey: Binding = {keys: ['enter', ' '], label: 'Enter', help: 'Place your mark. So does Space.', rank: 0};

const PANEL = {least: 22, most: 32, gap: 4, shortest: 11};

const boldPiece = (): Tone => ({bold: true});

export function TicTacToeBoard(props: Props): ReactNode {
	const {view, seats, story, onMove, tip, frame} = props;
	const {size, turn} = view;
	const viewport = useViewport();
	const [remembered, setRemembered] = useState({index: Math.floor(size / 2) * (size + 1), tip});
	if (tip && tip !== remembered.tip) {
		const {x, y} = parseMove(tip.move);
		setRemembered({index: x + size * y, tip});
	}
	const cursor = remembered.index;

	const step = (key: string): void => {
		const {x, y} = directionOf(key);
		const index = wrapIndex((cursor % size) + x, size) + size * wrapIndex(Math.floor(cursor / size) + y, size);
		setRemembered({...remembered, index});
	};
	const actions: Action[] = onMove
		? [
				{binding: keys.move, hint: 'move', run: step},
				{
					binding: placeKey,
					hint: view.moves.includes(moveAt(cursor, size)) && `place ${marks[turn ?? 0]}`,
					run: () => onMove(moveAt(cursor, size)),
				},
			]
		: [];

	const beside = layOutGrid(size, viewport.width - PANEL.least - PANEL.gap, viewport.height);
	const alone = layOutGrid(size, viewport.width, viewport.height - 1);
	const hasPanel = beside.width + PANEL.least + PANEL.gap <= viewport.width && beside.height >= alone.height;
	const layout = hasPanel ? beside : alone;
	const grid = (
		<Box width={layout.width} alignSelf="center">
			<Grid view={view} layout={layout} cursor={onMove && cursor} />
		</Box>
	);

	function withPanel(): ReactNode {
		const width = Math.min(PANEL.most, viewport.width - layout.width - PANEL.gap);
		const height = Math.max(layout.height, Math.min(viewport.height, PANEL.shortest));
		return (
			<Box marginTop={Math.floor((viewport.height - height) / 2)} justifyContent="center" columnGap={PANEL.gap}>
				{grid}
				<Box width={width} height={height}>
					<Lines lines={panelLines(props, width, height)} />
				</Box>
			</Box>
		);
	}

	function stacked(): ReactNode {
		const spare = viewport.height - 1 - layout.height;
		const space = spare >= 3 ? 1 : 0;
		const lastMove = storyLines(story, viewport.width, Math.min(1, spare), boldPiece);
		return (
			<Box flexDirection="column" rowGap={space} marginTop={Math.max(0, Math.floor((spare - 1) / 2) - space)}>
				<Lines lines={[centred(playerRow(props, viewport.width), viewport.width)]} />
				{grid}
				<Lines lines={lastMove.map(line => centred(line, viewport.width))} />
			</Box>
		);
	}

	const status = turn === undefined ? '' : `${seats[turn]?.name}'s turn.`;
	const advice = onMove && view.moves.length > 0 ? ` Place an ${marks[turn ?? 0]}.` : '';
	return (
		<Page {...frame} status={frame.status ?? status + advice} actions={[...actions, ...frame.actions]}>
			{hasPanel ? withPanel() : stacked()}
		</Page>
	);
}

/** The mark, the name and the tag, in at most `width` cells. */
function playerLine({view, seats}: Props, seat: number, width: number): Line {
	const {tag} = itemAt(seats, seat);
	const mark = itemAt(marks, seat);
	const suffix = tag && width >= 16 ? ` (${tag})` : '';
	const names = shortenNames(
		seats.map(({name}) => name),
		width - 4 - suffix.length,
	);
	return [
		{text: seat === view.turn ? '▶ ' : '  ', color: 'accent'},
		{text: `${mark} `, ...markTones[mark]},
		{text: itemAt(names, seat), bold: seat === view.turn},
		muted(suffix),
	];
}

function playerRow(props: Props, width: number): Line {
	return props.seats.flatMap(({wins}, seat) => {
		const tally = muted(wins === undefined ? '' : ` ★${wins}`);
		return [...playerLine(props, seat, Math.floor(width / 2) - 1 - lineWidth([tally])), tally, gap(1)];
	});
}

function panelLines(props: Props, width: number, height: number): Line[] {
	const {seats, draws, story} = props;
	const players = seats.map(({wins}, seat) => {
		const tally = [{text: wins === undefined ? '' : ` ${counted(wins, 'win').padEnd(6)}`}];
		return spread(playerLine(props, seat, width - lineWidth(tally)), tally, width);
	});
	const drawn = draws > 0 ? spread([], [muted(counted(draws, 'draw').padEnd(6))], width) : [];
	const moves = story.length > 0 ? [[muted('Last moves')], ...storyLines(story, width, height - 6, boldPiece)] : [];
	return [[], ...players, drawn, [], ...moves];
}
