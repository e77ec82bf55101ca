import {type ReactNode, useMemo} from 'react';
import type {Home} from '../../home/home.js';
import {currentClimb} from '../../records/climb.js';
import {describe} from '../../storage/games/describe.js';
import {opponents} from '../../table/ladder.js';
import {useKeyFor} from '../../widgets/keys/key-names.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import {MenuPage} from '../../widgets/menu/menu-page.js';
import {useIsShown} from '../../widgets/page/layer.js';
import {Reader} from '../../widgets/page/reader.js';
import {useScreens} from '../../widgets/page/screens.js';
import {useQuit} from '../../widgets/page/surroundings.js';
import {useViewport} from '../../widgets/page/viewport.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {useConnection} from '../connection.js';
import {LadderScreen, useClimbs} from '../ladder/ladder-screen.js';
import {usePuzzlesItem} from '../puzzles/puzzles-screen.js';
import {RecordsScreen} from '../records/records-screen.js';
import {howToPlay} from '../rules-help.js';
import {useSettingsItem} from '../settings/settings-screen.js';
import {useAttempt} from './attempt.js';
import {DAY_PANEL, DayPanel} from './day-panel.js';
import {SavedGamesScreen} from './saved-games-screen.js';
import {Title, titleLayout} from './title.js';
import {useUnfinished} from './use-unfinished.js';

interface MainMenuProps {
	readonly home: Home;
	readonly friends: ReactNode;
	/** The label of the item that the cursor starts on. */
	readonly start: string | undefined;
	/** Told the label of a game that is chosen, since the menu is gone until its party is left. */
	readonly onChoose: (label: string) => void;
}

/** With the gap beside it. */
const MENU_WIDTH = 30;

export function MainMenu({home, friends, start, onChoose}: MainMenuProps): ReactNode {
	const games = useConnection().games.map(({definition}) => definition);
	const t = useTranslate();
	const keyFor = useKeyFor();
	const viewport = useViewport();
	const screens = useScreens();
	const quit = useQuit();
	const tryTo = useAttempt();
	const unfinished = useUnfinished(home.archive);
	const climbs = useClimbs(home);
	const isShown = useIsShown();
	// A screen over this one may have changed it.
	const training = useMemo(() => home.training, [home, isShown]);
	const waiting = training.mistakesDue + Number(!training.isSolved);
	const next = climbs && currentClimb(climbs).next;

	const items: MenuItem[] = [
		...(unfinished
			? [
					{
						label: t('game.continue'),
						note: t(unfinished.setup.game.title),
						explanation: t(describe(unfinished)),
						choose: () => tryTo(() => home.resume(unfinished.file)),
					},
				]
			: []),
		...games.map(game => ({
			label: t(game.title),
			explanation: t(game.summary),
			choose() {
				onChoose(t(game.title));
				home.setUp(game);
			},
		})),
		...(friends
			? [
					{
						label: t('friends.title'),
						explanation: t('friends.explanation'),
						choose: () => screens.push(friends),
					},
				]
			: []),
		{...usePuzzlesItem(), note: waiting > 0 ? t('puzzles.waiting', {count: waiting}) : undefined, startsGroup: true},
		{
			label: t('ladder.title'),
			note: next && t('ladder.nextUp', {name: opponents[next].name}),
			explanation: t('ladder.explanation'),
			choose: () => screens.push(<LadderScreen home={home} known={climbs} />),
		},
		{
			label: t('saved.title'),
			explanation: t('saved.explanation'),
			choose: () => screens.push(<SavedGamesScreen home={home} />),
		},
		{
			label: t('records.title'),
			explanation: t('records.explanation'),
			choose: () => screens.push(<RecordsScreen home={home} />),
		},
		{
			label: t('howTo.title'),
			explanation: t('howTo.explanation'),
			choose: () => screens.push(<Reader title={t('howTo.title')} sections={howToPlay(games, keyFor, t)} />),
		},
		useSettingsItem(),
		{label: t('menu.quit'), choose: quit},
	];
	// The menu has no header, and takes its rows.
	const overhang = 1 + viewport.headroom;
	const rows = viewport.height + overhang;
	const hasPanel = viewport.width >= DAY_PANEL.width + MENU_WIDTH && rows >= DAY_PANEL.height + 2;
	const panelRows = rows >= DAY_PANEL.tall + 10 ? DAY_PANEL.tall : DAY_PANEL.height;
	const title = titleLayout(viewport.width, rows - Math.max(items.length, hasPanel ? panelRows : 0) - 1);

	return (
		<MenuPage
			heading={<Title card={title.card} hasMotto={title.hasMotto} />}
			headingRows={title.rows}
			overhang={overhang}
			beside={hasPanel && <DayPanel training={training} climbs={climbs} height={panelRows} />}
			besideWidth={DAY_PANEL.width}
			isBesideOnRight
			items={items}
			start={unfinished && start ? t('game.continue') : start}
		/>
	);
}
