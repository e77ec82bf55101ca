import {type ReactNode, useEffect, useState, useSyncExternalStore} from 'react';
import {refusalOf} from '../core/errors.js';
import type {GameDefinition} from '../core/game-definition.js';
import type {Rules} from '../core/rule-book.js';
import type {Parlor} from '../storage/parlor.js';
import type {Choices} from '../table/setup.js';
import type {ReadonlyLog, Table} from '../table/table.js';
import {type PlayableGame, playableOf} from '../widgets/board.js';
import {Layer} from '../widgets/layer.js';
import {GameScreen} from './game-screen.js';
import {MainMenu} from './main-menu.js';
import {ReplayScreen} from './replay-screen.js';
import {SavedGamesScreen} from './saved-games-screen.js';
import {defaultSeats} from './seats.js';
import {SetupScreen} from './setup-screen.js';

export type Screen =
	| {readonly kind: 'menu'; readonly start?: string}
	/** `rules`, from the command line, take the place of the remembered ones. */
	| {readonly kind: 'setup'; readonly game: GameDefinition; readonly rules?: Rules}
	| {readonly kind: 'game'; readonly table: Table; readonly notice?: string}
	| {readonly kind: 'saved'; readonly replay?: Replay}
	| ({readonly kind: 'replay'} & Replay);

interface Replay {
	readonly log: ReadonlyLog;
	readonly notice?: string;
}

interface AppProps {
	readonly games: readonly PlayableGame[];
	readonly parlor: Parlor;
	readonly first: Screen;
}

/** Local play: which screen is up, and the ways between them. */
export function App({games, parlor, first}: AppProps): ReactNode {
	const [{screen, visits}, setPlace] = useState({screen: first, visits: 0});
	const go = (next: Screen): void => {
		if (next.kind !== 'game') parlor.leave();
		setPlace({screen: next, visits: visits + 1});
	};
	const toMenu = (start?: string): void => go({kind: 'menu', start});
	const resume = (file: string): void => go({kind: 'game', ...parlor.resume(file)});
	const replayOf = ({log, notice}: Replay, onBack: () => void): ReactNode => (
		<ReplayScreen game={playableOf(games, log.setup.game)} log={log} notice={notice} onBack={onBack} />
	);

	switch (screen.kind) {
		case 'menu':
			return (
				<MainMenu
					games={games.map(({definition}) => definition)}
					archive={parlor.archive}
					start={screen.start}
					onResume={resume}
					onSetUp={game => go({kind: 'setup', game})}
					onSavedGames={() => go({kind: 'saved'})}
				/>
			);
		case 'setup': {
			const {game} = screen;
			const start = (choices: Choices): void => {
				parlor.settings.remember(game, choices);
				go({kind: 'game', table: parlor.start(game, choices)});
			};
			return (
				<SetupScreen
					game={game}
					initial={initialChoices(parlor, game, screen.rules)}
					onStart={start}
					onBack={() => toMenu(game.title)}
				/>
			);
		}
		case 'game':
			return (
				<LocalGame key={visits} games={games} parlor={parlor} table={screen.table} notice={screen.notice} go={go} />
			);
		case 'saved':
			return (
				<>
					<Layer isHidden={screen.replay !== undefined}>
						<SavedGamesScreen
							archive={parlor.archive}
							onResume={resume}
							onReplay={file => go({kind: 'saved', replay: parlor.archive.read(file)})}
							onBack={() => toMenu('Saved games')}
						/>
					</Layer>
					{screen.replay && replayOf(screen.replay, () => go({kind: 'saved'}))}
				</>
			);
		case 'replay':
			return replayOf(screen, () => toMenu());
	}
}

function initialChoices({settings}: Parlor, game: GameDefinition, rules: Rules | undefined): Choices {
	const remembered = settings.recall(game);
	if (remembered && !rules) return remembered;
	const players = [...(remembered?.players ?? defaultSeats(game.seats.most))];
	const resolve = (): Rules => game.ruleBook.resolve(rules ?? {}, players.length);
	// The command line has the last word, even if its rules cannot seat all who played last time.
	while (players.length > game.seats.least && refusalOf(resolve)) players.pop();
	return {players, rules: resolve()};
}

interface LocalGameProps extends Omit<AppProps, 'first'> {
	readonly table: Table;
	readonly notice: string | undefined;
	readonly go: (screen: Screen) => void;
}

function LocalGame({games, parlor, table, notice, go}: LocalGameProps): ReactNode {
	const {game, players} = table.log.setup;
	const [news] = useState(notice === undefined ? undefined : {text: notice});
	useEffect(() => {
		table.run();
	}, [table]);
	useSyncExternalStore(table.subscribe, table.revision);
	const parting = partingOf(table);
	return (
		<GameScreen
			game={playableOf(games, game)}
			table={table}
			seats={players.flatMap(({bot}, seat) => (bot ? [] : seat))}
			hasAids
			news={news}
			menuItems={[{label: 'New game', explanation: parting, choose: () => go({kind: 'setup', game})}]}
			exit={{label: 'Main menu', explanation: parting, choose: () => go({kind: 'menu'})}}
			onRematch={() => go({kind: 'game', table: parlor.rematch(table)})}
			parting={parting}
		/>
	);
}

function partingOf({journal}: Table): string {
	if (!journal) return 'This game is not being saved.';
	if (journal.problem) return `Leaving loses the moves that are not saved: ${journal.problem}.`;
	return journal.reference ? 'Every move is saved, and Continue brings the game back.' : 'Nobody has moved yet.';
}
