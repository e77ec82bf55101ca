import type {ReactNode} from 'react';
import type {Home} from '../../home/home.js';
import {describe} from '../../storage/games/describe.js';
import {useKeyFor} from '../../widgets/keys/key-names.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import {MenuPage} from '../../widgets/menu/menu-page.js';
import {Reader} from '../../widgets/page/reader.js';
import {useScreens} from '../../widgets/page/screens.js';
import {useQuit} from '../../widgets/page/surroundings.js';
import {useViewport} from '../../widgets/page/viewport.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {useConnection} from '../connection.js';
import {RecordsScreen} from '../records/records-screen.js';
import {howToPlay} from '../rules-help.js';
import {useSettingsItem} from '../settings/settings-screen.js';
import {useAttempt} from './attempt.js';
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

export function MainMenu({home, friends, start, onChoose}: MainMenuProps): ReactNode {
	const games = useConnection().games.map(({definition}) => definition);
	const t = useTranslate();
	const keyFor = useKeyFor();
	const viewport = useViewport();
	const screens = useScreens();
	const quit = useQuit();
	const tryTo = useAttempt();
	const unfinished = useUnfinished(home.archive);

	const items: MenuItem[] = [
		...(unfinished
			? [
					{
						label: t('game.continue'),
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
		{
			label: t('saved.title'),
			startsGroup: true,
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
	const title = titleLayout(viewport.width, viewport.height - items.length - 1);

	return (
		<MenuPage
			heading={<Title card={title.card} hasMotto={title.hasMotto} />}
			headingRows={title.rows}
			items={items}
			start={unfinished && start ? t('game.continue') : start}
		/>
	);
}
