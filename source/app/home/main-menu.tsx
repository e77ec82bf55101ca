import type {ReactNode} from 'react';
import type {Home} from '../../home/home.js';
import {describe} from '../../storage/games/describe.js';
import {useTerminal} from '../../terminal/context.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import {MenuPage} from '../../widgets/menu/menu-page.js';
import {Reader} from '../../widgets/reader.js';
import {useScreens} from '../../widgets/screens.js';
import {useQuit} from '../../widgets/surroundings.js';
import {useViewport} from '../../widgets/viewport.js';
import {useConnection} from '../client.js';
import {RecordsScreen} from '../records/records-screen.js';
import {howToPlay} from '../rules-help.js';
import {useSettingsItem} from '../settings/settings-screen.js';
import {titleLines} from '../title.js';
import {useAttempt} from './attempt.js';
import {SavedGamesScreen} from './saved-games-screen.js';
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
	const terminal = useTerminal();
	const viewport = useViewport();
	const screens = useScreens();
	const quit = useQuit();
	const tryTo = useAttempt();
	const unfinished = useUnfinished(home.archive);

	const items: MenuItem[] = [
		...(unfinished
			? [
					{
						label: 'Continue',
						explanation: describe(unfinished),
						choose: () => tryTo(() => home.resume(unfinished.file)),
					},
				]
			: []),
		...games.map(game => ({
			label: game.title,
			explanation: game.summary,
			choose() {
				onChoose(game.title);
				home.setUp(game);
			},
		})),
		...(friends
			? [
					{
						label: 'Play with friends',
						explanation: 'Host a table that friends join from their own terminals, with ssh.',
						choose: () => screens.push(friends),
					},
				]
			: []),
		{
			label: 'Saved games',
			startsGroup: true,
			explanation: 'Resume, replay or delete a game.',
			choose: () => screens.push(<SavedGamesScreen home={home} />),
		},
		{
			label: 'Records',
			explanation: 'Wins, streaks and recent form, for each person and game.',
			choose: () => screens.push(<RecordsScreen home={home} />),
		},
		{
			label: 'How to play',
			explanation: 'The keys and the rules, in a minute.',
			choose: () => screens.push(<Reader title="How to play" sections={howToPlay(games)} />),
		},
		useSettingsItem(),
		{label: 'Quit', choose: quit},
	];
	return (
		<MenuPage
			heading={titleLines(viewport, terminal, items.length, 'Table games for the terminal')}
			items={items}
			start={unfinished && start ? 'Continue' : start}
		/>
	);
}
