import {Box} from 'ink';
import {type ReactNode, useMemo, useState} from 'react';
import {msg} from '../../messages/message.js';
import type {Ranking, Rivalry} from '../../records/tally.js';
import {rankingTitle} from '../../records/wording.js';
import {shorten} from '../../terminal/text.js';
import {clamp, itemAt, wrapIndex} from '../../utils/lists.js';
import {type Action, type Binding, bindings} from '../../widgets/keys/bindings.js';
import {directionOf, type Intent} from '../../widgets/keys/keymap.js';
import {List} from '../../widgets/menu/list.js';
import {Page, type PageProps} from '../../widgets/page.js';
import {PANEL_INSET, Panel} from '../../widgets/panel.js';
import {Scroller, useTextWidth} from '../../widgets/reader.js';
import {useScreens} from '../../widgets/screens.js';
import {centred, gap, type Line, Lines, muted} from '../../widgets/spans.js';
import {useTranslate} from '../../widgets/translation.js';
import {useViewport} from '../../widgets/viewport.js';
import {useConnection} from '../connection.js';
import {legendLine, type RankedFigures, rankingLines, tabsLine} from './ranking-lines.js';
import {chartedGames, figureLines, formChart, rivalLines} from './record-lines.js';

type Row = RankedFigures & {readonly against?: readonly Rivalry[]};

interface RankingsPageProps extends Pick<PageProps, 'title' | 'details' | 'news'> {
	/** At least one, and none of them empty. */
	readonly rankings: readonly Ranking<Row>[];
	readonly actions?: readonly Action[];
}

const gameKeys: Binding = {...bindings.leftRight, help: msg('help.otherGame')};
const MAX_WIDTH = 104;
/** The tabs, a blank row and the columns' headings. */
const HEAD_ROWS = 3;
const PANEL_ROWS = {least: 9, most: 16};

/** A table of people for each game, and below it the record of the one under the cursor. */
export function RankingsPage({rankings, actions = [], ...frame}: RankingsPageProps): ReactNode {
	const games = useConnection().games.map(({definition}) => definition);
	const t = useTranslate();
	const viewport = useViewport();
	const screens = useScreens();
	const [wanted, setWanted] = useState<{game?: string | undefined; index?: number}>({});
	const tab = Math.max(
		0,
		rankings.findIndex(({game}) => game === wanted.game),
	);
	const {game, rows} = itemAt(rankings, tab);
	const index = clamp(wanted.index ?? rows.findIndex(({isYou}) => isYou), 0, rows.length - 1);
	const row = itemAt(rows, index);

	const width = Math.min(viewport.width, MAX_WIDTH);
	const {heading, lineOf} = useMemo(() => rankingLines(rows, width - 2, t), [rows, width, t]);
	// The same for every game and person, so that the panels stay where they are.
	const people = Math.max(...rankings.map(ranking => ranking.rows.length));
	const rivals = rankings[0]?.rows.reduce((most, {against = []}) => Math.max(most, against.length), 0) ?? 0;
	// Without opponents the panel adds little to a row, so the people come first.
	const hasPanels = viewport.height >= HEAD_ROWS + (row.against ? Math.min(people, 3) : people) + PANEL_ROWS.least;
	const spare = viewport.height - HEAD_ROWS - people - 1;
	const panelRows = hasPanels ? clamp(Math.min(spare, rivals + 3), PANEL_ROWS.least, PANEL_ROWS.most) : 0;
	const listRows = Math.min(people + 1, viewport.height - HEAD_ROWS - panelRows);

	const moveTo = (to: number): void => setWanted({game, index: to});
	const turn = (intent: Intent): void => {
		const next = itemAt(rankings, wrapIndex(tab + directionOf(intent).x, rankings.length));
		const same = next.rows.findIndex(({name, isYou}) => name === row.name && isYou === row.isYou);
		setWanted({game: next.game, index: same});
	};
	const titles = rankings.map(ranking => t(rankingTitle(ranking.game, games)));
	const open = (): void => screens.push(<RecordScreen row={row} game={itemAt(titles, tab)} />);
	const isAided = rows.some(({wonAided}) => wonAided > 0);
	return (
		<Page
			{...frame}
			status={[centred(legendLine(isAided, viewport.width, t), viewport.width)]}
			actions={[
				{binding: bindings.upDown, hint: rows.length > 1 && t('hint.person')},
				{binding: gameKeys, hint: t('hint.game'), run: turn},
				{binding: bindings.choose, hint: t('hint.details')},
				...actions,
				{binding: bindings.page, run: intent => moveTo(index + (intent === 'pageUp' ? -listRows : listRows))},
				{binding: bindings.ends, run: intent => moveTo(intent === 'first' ? 0 : rows.length)},
				{binding: bindings.back, hint: t('hint.back'), run: screens.pop},
			]}
		>
			<Box
				flexDirection="column"
				width={width}
				alignSelf="center"
				flexGrow={1}
				justifyContent={hasPanels ? 'center' : 'flex-start'}
			>
				<Lines lines={[tabsLine(titles, tab, width), [], [gap(2), ...heading]]} />
				<Box height={listRows} flexShrink={0}>
					<List
						count={rows.length}
						index={index}
						height={listRows}
						lineAt={(at, isSelected) => lineOf(itemAt(rows, at), isSelected)}
						onHighlight={moveTo}
						onSelect={open}
					/>
				</Box>
				{hasPanels && <Panels row={row} width={width} height={panelRows} />}
			</Box>
		</Page>
	);
}

interface PanelsProps {
	readonly row: Row;
	readonly width: number;
	readonly height: number;
}

function Panels({row, width, height}: PanelsProps): ReactNode {
	const t = useTranslate();
	const {against = []} = row;
	const hasRivals = width >= 76 && row.against !== undefined;
	const left = hasRivals ? Math.floor(width * 0.48) : width;
	const inner = left - PANEL_INSET.columns;
	const room = height - PANEL_INSET.rows;
	const rivals = rivalLines(against, width - left - 1 - PANEL_INSET.columns, t);
	const more: Line = [muted(t('records.andMore', {count: rivals.length - room + 1}))];
	return (
		<Box gap={1}>
			<Panel
				title={shorten(row.name, inner - 12)}
				corner={t('records.lastGames', {count: chartedGames(row, inner)})}
				width={left}
				height={height}
			>
				<Lines lines={[...formChart(row, inner, t), [], ...figureLines(row, inner, t)].slice(0, room)} />
			</Panel>
			{hasRivals && (
				<Panel title={t('records.against')} width={width - left - 1} height={height}>
					<Lines lines={rivals.length > room ? [...rivals.slice(0, room - 1), more] : rivals} />
				</Panel>
			)}
		</Box>
	);
}

/** All of one record, however small the window and however many the opponents. */
function RecordScreen({row, game}: {readonly row: Row; readonly game: string}): ReactNode {
	const t = useTranslate();
	const width = Math.min(useTextWidth(), 64);
	const heading = (text: string): Line => [{text: shorten(text, width), color: 'accent', bold: true}];
	const hasThird = row.against?.some(({played, won, drawn, lost}) => played > won + drawn + lost);
	const note = hasThird ? [[muted(t('records.thirdPlayer'))]] : [];
	const lines = [
		heading(game),
		...figureLines(row, width, t),
		[],
		heading(t('records.recentForm')),
		...formChart(row, width, t),
		...(row.against?.length ? [[], heading(t('records.against')), ...rivalLines(row.against, width, t), ...note] : []),
	];
	return <Scroller title={row.name} lines={lines} />;
}
