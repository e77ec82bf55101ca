import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {msg} from '../../messages/message.js';
import type {Ranking} from '../../records/tally.js';
import {rankingTitle} from '../../records/wording.js';
import {directionOf, type Intent} from '../../settings/keymap.js';
import {clamp, itemAt, wrapIndex} from '../../utils/lists.js';
import {type Action, type Binding, bindings} from '../../widgets/keys/bindings.js';
import {Tabs} from '../../widgets/menu/tabs.js';
import {Page, type PageProps} from '../../widgets/page/page.js';
import {useScreens} from '../../widgets/page/screens.js';
import {useViewport} from '../../widgets/page/viewport.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {useConnection} from '../connection.js';
import {Legend} from './form.js';
import {type AvatarOf, type RankedFigures, RankingTable} from './ranking-table.js';
import {RecordPanels, RecordScreen} from './record.js';

interface RankingsPageProps extends Pick<PageProps, 'title' | 'details' | 'news'> {
	/** At least one, and none of them empty. */
	readonly rankings: readonly Ranking<RankedFigures>[];
	readonly avatarOf?: AvatarOf;
	readonly actions?: readonly Action[];
}

const gameKeys: Binding = {...bindings.leftRight, help: msg('help.otherGame')};
const MAX_WIDTH = 104;
/** The tabs, a blank row and the columns' headings. */
const HEAD_ROWS = 3;
const PANEL_ROWS = {least: 9, most: 16};

/** A table of people for each game, and below it the record of the one under the cursor. */
export function RankingsPage({rankings, avatarOf, actions = [], ...frame}: RankingsPageProps): ReactNode {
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
	const open = (): void => screens.push(<RecordScreen row={row} avatarOf={avatarOf} game={itemAt(titles, tab)} />);
	const isAided = rows.some(({wonAided}) => wonAided > 0);
	return (
		<Page
			{...frame}
			status={<Legend isAided={isAided} width={viewport.width} />}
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
				<Box flexDirection="column" flexShrink={0}>
					<Box marginBottom={1}>
						<Tabs titles={titles} chosen={tab} width={width} />
					</Box>
					<RankingTable
						rows={rows}
						index={index}
						width={width}
						height={listRows}
						avatarOf={avatarOf}
						onHighlight={moveTo}
						onSelect={open}
					/>
					{hasPanels && <RecordPanels row={row} avatarOf={avatarOf} width={width} height={panelRows} />}
				</Box>
			</Box>
		</Page>
	);
}
