import {Box} from 'ink';
import type {ReactNode} from 'react';
import {msg, sentences} from '../messages/message.js';
import type {FeedLine} from '../protocol/snapshot.js';
import {wrapIndex} from '../utils/lists.js';
import {BANNER_ROWS, Banner} from '../widgets/art/banner.js';
import {type Action, type Binding, bindings} from '../widgets/keys/bindings.js';
import {useKeyFor} from '../widgets/keys/key-names.js';
import {Menu, type MenuItem, useMenuCursor} from '../widgets/menu/menu.js';
import {Page, type PageProps} from '../widgets/page/page.js';
import {useScreens} from '../widgets/page/screens.js';
import {useTalk} from '../widgets/page/surroundings.js';
import {useViewport} from '../widgets/page/viewport.js';
import {PANEL_INSET, Panel} from '../widgets/panel.js';
import {Muted} from '../widgets/text/styled.js';
import {useTranslate} from '../widgets/text/translation.js';
import {useConnection} from './connection.js';
import {LineUp, lineUpLayout, type Portrayed} from './party/line-up.js';
import {useNextTable} from './party/use-next-table.js';
import {FeedTail, isAmongPeople} from './talk/feed.js';
import {HistoryScreen} from './talk/history-screen.js';
import {phrasesHint} from './talk/talk.js';

interface Side {
	readonly title: string;
	readonly corner?: string | undefined;
	readonly items: readonly MenuItem[];
}

interface GatheringPageProps extends Omit<PageProps, 'children' | 'status'> {
	readonly left: Side;
	readonly right: Side;
	/** The left panel's part of the width. */
	readonly share: number;
	/** In large letters above the lists, where they and the feed leave room. */
	readonly banner: string;
	/** Their portraits stand above the lists, and come before the banner. */
	readonly players?: readonly Portrayed[];
	/** Around the explanation of the first item. */
	readonly aside?: {readonly before?: string | undefined; readonly after?: string | undefined};
}

const sideKey: Binding = {
	intents: ['next'],
	also: ['previous', 'left', 'right'],
	help: keyFor => msg('help.otherList', {leftKey: keyFor('left'), rightKey: keyFor('right')}),
	rank: 7,
};
const historyKey: Binding = {intents: ['pageUp'], help: msg('help.history'), rank: 9};

/** What two panels side by side need, and the widest that they are of any use. */
const SIDE_BY_SIDE = {width: 70, height: 11, widest: 100};
const MAX_LIST_WIDTH = 50;
const MAX_FEED_HEIGHT = 14;

/** The ways to talk, and to read what was said, by arrows and Enter alone. */
export function useTalkItems(): MenuItem[] {
	const t = useTranslate();
	const keyFor = useKeyFor();
	const talk = useTalk();
	const screens = useScreens();
	const {feed} = useConnection().snapshot;
	if (!talk) return [];
	const say = {
		label: t('talk.saySomething'),
		explanation: t(sentences(msg('talk.orType'), phrasesHint(keyFor))),
		choose: () => talk.open(''),
	};
	const history = {
		label: t('talk.earlier'),
		explanation: t('help.history'),
		choose: () => screens.push(<HistoryScreen />),
	};
	return feed.some(isAmongPeople) ? [say, history] : [say];
}

/** Where people gather, in the lobby and between games: two lists, and under them what is said. */
export function GatheringPage({
	left,
	right,
	share,
	banner,
	players = [],
	aside,
	actions,
	...page
}: GatheringPageProps): ReactNode {
	const t = useTranslate();
	const {snapshot} = useConnection();
	const viewport = useViewport();
	const screens = useScreens();
	const hasTalk = useTalk() !== undefined;
	const items = [...left.items, ...right.items];
	const cursor = useMenuCursor(items);
	const {index, item, moveTo} = cursor;
	const isLeft = index < left.items.length;
	const isWide = viewport.width >= SIDE_BY_SIDE.width && viewport.height >= SIDE_BY_SIDE.height;
	const width = Math.min(viewport.width, isWide ? SIDE_BY_SIDE.widest : MAX_LIST_WIDTH);
	const feed = snapshot.feed.filter(isAmongPeople);

	const rowsOf = (list: readonly MenuItem[]): number =>
		list.length + list.filter((each, row) => row > 0 && each.startsGroup).length;
	const wanted = isWide ? Math.max(rowsOf(left.items), rowsOf(right.items), 8) + PANEL_INSET.rows : rowsOf(items) + 2;
	// Only talk is worth an empty box, which invites it.
	const wantsFeed = feed.length > 0 || (isWide && hasTalk);
	const keptForFeed = isWide ? (wantsFeed && viewport.height >= 16 ? 5 : 0) : hasTalk && feed.length > 0 ? 3 : 0;
	const top = Math.min(wanted, viewport.height - keptForFeed);
	const spare = viewport.height - top;
	const below = Math.min(spare, MAX_FEED_HEIGHT, hasTalk ? spare : Math.max(3, feed.length) + PANEL_INSET.rows);
	const hasFeed = wantsFeed && (!isWide || below > PANEL_INSET.rows);
	const feedHeight = hasFeed ? below : 0;
	const lineUp = isWide ? lineUpLayout(players, width, spare - feedHeight) : undefined;
	const bannerRows = (isWide ? [BANNER_ROWS.large + 1, BANNER_ROWS.small] : []).find(
		rows => rows < spare - feedHeight - (lineUp ? lineUp.rows + 1 : 0),
	);
	const leftWidth = Math.floor(width * share);

	const panel = ({title, corner, items: own}: Side, first: number, outer: number): ReactNode => (
		<Panel title={title} corner={corner} width={outer} height={top}>
			<Menu
				items={own}
				index={index >= first && index < first + own.length ? index - first : undefined}
				width={outer - PANEL_INSET.columns}
				height={top - PANEL_INSET.rows}
				isOpenEnded
				onHighlight={row => moveTo(wrapIndex(first + row, items.length))}
			/>
		</Panel>
	);

	const ownActions: Action[] = [
		{binding: bindings.upDown, hint: t('hint.move')},
		...cursor.actions,
		...useNextTable(),
		{
			binding: sideKey,
			hint: (isLeft ? right : left).title.toLowerCase(),
			run: () => moveTo(isLeft ? left.items.length : 0),
		},
		{binding: bindings.ends, run: intent => moveTo(intent === 'first' ? 0 : items.length)},
		{binding: historyKey, hint: feed.length > 3 && t('hint.history'), run: () => screens.push(<HistoryScreen />)},
	];
	return (
		<Page
			{...page}
			status={(index === 0 ? [aside?.before, item.explanation, aside?.after] : [item.explanation])
				.filter(Boolean)
				.join(' ')}
			hasOwnNews={below > (isWide ? PANEL_INSET.rows : 1)}
			actions={[...ownActions, ...actions]}
		>
			<Box flexGrow={1} justifyContent="center" alignItems="center">
				{isWide ? (
					<Box flexDirection="column" width={width}>
						{bannerRows && (
							<Box marginBottom={1}>
								<Banner texts={[banner, banner.replace(/ .*/, '')]} width={width} height={bannerRows} isCheered />
							</Box>
						)}
						{lineUp && (
							<Box justifyContent="center" marginBottom={lineUp.rows < spare - feedHeight ? 1 : 0}>
								<LineUp players={players} size={lineUp.size} width={width} />
							</Box>
						)}
						<Box columnGap={1}>
							{panel(left, 0, leftWidth)}
							{panel(right, left.items.length, width - leftWidth - 1)}
						</Box>
						{hasFeed && <FeedPanel feed={feed} width={width} height={feedHeight} />}
					</Box>
				) : (
					<Box flexDirection="column" width={width}>
						<Box height={top} flexShrink={0}>
							<Menu
								items={items.map((each, row) => (row === left.items.length ? {...each, startsGroup: true} : each))}
								index={index}
								width={width}
								height={top}
								onHighlight={moveTo}
							/>
						</Box>
						<FeedTail feed={feed} rows={feedHeight} />
					</Box>
				)}
			</Box>
		</Page>
	);
}

interface FeedPanelProps {
	readonly feed: readonly FeedLine[];
	readonly width: number;
	readonly height: number;
}

function FeedPanel({feed, width, height}: FeedPanelProps): ReactNode {
	const t = useTranslate();
	const keyFor = useKeyFor();
	const hasTalk = useTalk() !== undefined;

	return (
		<Panel title={hasTalk ? t('talk.title') : t('gathering.tonight')} width={width} height={height}>
			{feed.length > 0 ? (
				<FeedTail feed={feed} rows={height - PANEL_INSET.rows} />
			) : (
				<Muted wrap="truncate">{t('talk.invitation', {key: keyFor('talk')})}</Muted>
			)}
		</Panel>
	);
}
