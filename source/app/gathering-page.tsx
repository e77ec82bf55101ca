import {Box} from 'ink';
import type {ReactNode} from 'react';
import {msg, sentences} from '../messages/message.js';
import {shorten} from '../terminal/text.js';
import {wrapIndex} from '../utils/lists.js';
import {BANNER_ROWS, Banner} from '../widgets/art/banner.js';
import {type Action, type Binding, bindings} from '../widgets/keys/bindings.js';
import {useKeyFor} from '../widgets/keys/key-names.js';
import {Menu, type MenuItem, useMenuCursor} from '../widgets/menu/menu.js';
import {Page, type PageProps} from '../widgets/page.js';
import {PANEL_INSET, Panel} from '../widgets/panel.js';
import {useScreens} from '../widgets/screens.js';
import {Lines, muted} from '../widgets/spans.js';
import {useTalk} from '../widgets/surroundings.js';
import {useTranslate} from '../widgets/translation.js';
import {useViewport} from '../widgets/viewport.js';
import {useConnection} from './connection.js';
import {amongPeople, lastFeedRows} from './talk/feed-lines.js';
import {HistoryScreen} from './talk/history-screen.js';
import {phrasesHint} from './talk/talk.js';
import {tintsFor} from './talk/tints.js';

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

/** The way to talk by arrows and Enter alone. */
export function useTalkItems(): MenuItem[] {
	const t = useTranslate();
	const keyFor = useKeyFor();
	const talk = useTalk();
	return talk
		? [
				{
					label: t('talk.saySomething'),
					explanation: t(sentences(msg('talk.orType'), phrasesHint(keyFor))),
					choose: () => talk.open(''),
				},
			]
		: [];
}

/** Where people gather, in the lobby and between games: two lists, and under them what is said. */
export function GatheringPage({left, right, share, banner, aside, actions, ...page}: GatheringPageProps): ReactNode {
	const t = useTranslate();
	const keyFor = useKeyFor();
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
	const feed = amongPeople(snapshot.feed);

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
	const bannerRows = isWide ? [BANNER_ROWS.large + 1, BANNER_ROWS.small] : [];
	const bannerHeight = bannerRows.find(rows => rows < spare - feedHeight);
	// Centred by the layout, the lists could land on half a row, and the feed be rounded onto their last.
	const above = Math.floor((spare - feedHeight - (bannerHeight ? bannerHeight + 1 : 0)) / 2);
	const feedLines = (columns: number, rows: number): ReturnType<typeof lastFeedRows> =>
		lastFeedRows(feed, columns, rows, {t, tintOf: tintsFor(snapshot)});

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
	const leftWidth = Math.floor(width * share);
	const inner = width - PANEL_INSET.columns;
	const wide = (): ReactNode => (
		<>
			{bannerHeight && (
				<Box marginBottom={1}>
					<Banner
						texts={[banner, banner.replace(/ .*/, '')]}
						width={width}
						height={bannerHeight}
						isCheered
						motion={undefined}
					/>
				</Box>
			)}
			<Box columnGap={1}>
				{panel(left, 0, leftWidth)}
				{panel(right, left.items.length, width - leftWidth - 1)}
			</Box>
			{hasFeed && (
				<Panel title={hasTalk ? t('talk.title') : t('gathering.tonight')} width={width} height={below}>
					<Lines
						lines={
							feed.length > 0
								? feedLines(inner, below - PANEL_INSET.rows)
								: [[muted(shorten(t('talk.invitation', {key: keyFor('talk')}), inner))]]
						}
					/>
				</Panel>
			)}
		</>
	);
	const narrow = (): ReactNode => (
		<>
			<Box height={top} flexShrink={0}>
				<Menu
					items={items.map((each, row) => (row === left.items.length ? {...each, startsGroup: true} : each))}
					index={index}
					width={width}
					height={top}
					onHighlight={moveTo}
				/>
			</Box>
			<Lines lines={feedLines(width, below)} />
		</>
	);

	const ownActions: Action[] = [
		{binding: bindings.upDown, hint: t('hint.move')},
		...cursor.actions,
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
			<Box flexDirection="column" paddingTop={above} alignSelf="center" width={width}>
				{isWide ? wide() : narrow()}
			</Box>
		</Page>
	);
}
