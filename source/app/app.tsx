import {type ReactNode, useMemo, useRef, useState, useSyncExternalStore} from 'react';
import type {Home} from '../home/home.js';
import type {Client} from '../protocol/client.js';
import {useKeyboard} from '../terminal/input/keyboard.js';
import type {PlayableGame} from '../widgets/board.js';
import {useKeys} from '../widgets/keys/use-keys.js';
import {ScreenStack, ScreensProvider} from '../widgets/page/screens.js';
import {NameColorsContext} from '../widgets/people/colors.js';
import {ConnectionContext, HomeContext, useConnection} from './connection.js';
import {GameScene} from './game/game-scene.js';
import {useShownTable} from './game/use-shown-table.js';
import {MainMenu} from './home/main-menu.js';
import {LobbyScreen} from './lobby-screen.js';
import {NoticesProvider} from './notices.js';
import {PartyScreen} from './party/party-screen.js';
import {CarefulQuit} from './quitting.js';
import {OpeningProvider} from './replay/opening.js';
import {TalkProvider} from './talk/talk.js';
import {UnderRules} from './under-rules.js';
import {useNameColors} from './use-name-colors.js';
import {Welcome} from './welcome.js';

interface AppProps {
	readonly games: readonly PlayableGame[];
	readonly client: Client;
	/** At one keyboard: the saved games, and the ways to begin. */
	readonly home?: Home;
	/** The screen behind the main menu's "Play with friends". */
	readonly friends?: ReactNode;
	/** Over SSH: gives the connection to line mode. */
	readonly onLineMode?: () => void;
	/** Over SSH: whether they have yet to be asked for their name. */
	readonly isNewcomer?: boolean;
	/** A screen to begin on, over the first that the snapshot gives. */
	readonly first?: ReactNode;
}

/** How often a party hears that somebody is at the keyboard. */
const ACTIVITY_REPORT_MS = 10_000;

/** Every screen, at one keyboard or over SSH. */
export function App({games, client, isNewcomer = false, ...scene}: AppProps): ReactNode {
	const snapshot = useSyncExternalStore(client.subscribe, client.snapshot);
	const connection = useMemo(() => ({games, client, snapshot}), [games, client, snapshot]);
	const nameColors = useNameColors(snapshot);
	const keyboard = useKeyboard();
	const lastReport = useRef(Number.NEGATIVE_INFINITY);
	useKeys(() => {
		const {party} = snapshot;
		if (party?.kind !== 'shared' || !party.isHost || performance.now() - lastReport.current < ACTIVITY_REPORT_MS)
			return;
		lastReport.current = performance.now();
		keyboard.holdUntil(client.send({type: 'reportActivity'}));
	});
	return (
		<ConnectionContext value={connection}>
			<NameColorsContext value={nameColors}>
				<NoticesProvider snapshot={snapshot} current={client.snapshot}>
					<TalkProvider>
						<OpeningProvider>
							<Welcome isNewcomer={isNewcomer}>
								<HomeContext value={scene.home}>
									<Scene {...scene} />
								</HomeContext>
							</Welcome>
						</OpeningProvider>
					</TalkProvider>
				</NoticesProvider>
			</NameColorsContext>
		</ConnectionContext>
	);
}

/** The screen at the root of the stack follows from where the member is, and a new one has nothing over it. */
function Scene({home, friends, onLineMode, first}: Omit<AppProps, 'games' | 'client' | 'isNewcomer'>): ReactNode {
	const {party} = useConnection().snapshot;
	const shown = useShownTable(party);
	const [lastChoice, setLastChoice] = useState<string>();
	const key = party ? `${party.kind === 'shared' ? party.code : party.evening} ${shown?.table.number}` : 'outside';
	const firstKey = useRef<string | undefined>(key);
	if (key !== firstKey.current) firstKey.current = undefined;

	function root(): ReactNode {
		if (party && shown) return <GameScene {...shown} />;
		if (party) {
			return (
				<UnderRules game={party.plan.game} rules={party.plan.rules}>
					<ScreenStack>
						<PartyScreen />
					</ScreenStack>
				</UnderRules>
			);
		}
		return (
			<ScreenStack>
				{home ? (
					<MainMenu home={home} friends={friends} start={lastChoice} onChoose={setLastChoice} />
				) : (
					<LobbyScreen onLineMode={onLineMode} />
				)}
			</ScreenStack>
		);
	}
	return (
		<ScreensProvider key={key} first={key === firstKey.current && first}>
			<CarefulQuit>{root()}</CarefulQuit>
		</ScreensProvider>
	);
}
