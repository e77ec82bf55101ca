import {Fragment, type ReactNode, useCallback, useState, useSyncExternalStore} from 'react';
import {refusalOf} from '../core/errors.js';
import {sentence} from '../core/story.js';
import {namesOf} from '../table/setup.js';
import type {ReadonlyLog, Table} from '../table/table.js';
import type {PlayableGame} from '../widgets/board.js';
import {Confirm} from '../widgets/confirm.js';
import {type Action, keys} from '../widgets/keys.js';
import {Layer} from '../widgets/layer.js';
import {type MenuItem, MenuPage} from '../widgets/menu-page.js';
import {useQuit} from '../widgets/page.js';
import {Reader} from '../widgets/reader.js';
import {InGame} from './in-game.js';
import {ReplayScreen} from './replay-screen.js';
import {rulesInForce} from './rules-help.js';
import {TableScreen} from './table-screen.js';
import {useHotSeat} from './use-hot-seat.js';
import {type News, useNews} from './use-news.js';

interface GameScreenProps {
	readonly game: PlayableGame;
	readonly table: Table;
	/** The seats that this keyboard plays; none for a spectator. */
	readonly seats: readonly number[];
	/** Whether there are undo, redo and tips. */
	readonly hasAids: boolean;
	readonly tags?: readonly (string | undefined)[];
	/** In place of whether the game is saved. */
	readonly corner?: string;
	readonly news?: News;
	/** Shown beside the status while there is no news. */
	readonly aside?: string;
	/** In the game's menu, between the rules and the way out. */
	readonly menuItems: readonly MenuItem[];
	readonly menuHeading?: string;
	readonly exit: MenuItem;
	readonly onRematch: (() => void) | undefined;
	/** What becomes of a game that is left in the middle. */
	readonly parting: string;
}

type Overlay = 'menu' | 'rules' | 'quit' | 'undo' | 'replay';

/** Something that holds only until the game changes. */
interface Passing<Value> {
	readonly version: number;
	readonly value: Value;
}

/** One table as one keyboard sees it, with the menu and the questions that can come over it. */
export function GameScreen(props: GameScreenProps): ReactNode {
	const {game, table, seats, hasAids, exit, onRematch} = props;
	useSyncExternalStore(table.subscribe, table.revision);
	const {log, version} = table;
	const {title, secrets, narrator, interval} = log.setup.game;
	const quit = useQuit();
	const hotSeat = useHotSeat(table, seats);
	const [overlay, setOverlay] = useState<Overlay>();
	const [notice, setNotice] = useState<Passing<string | undefined>>();
	const news = useNews(props.news);
	const [tip, setTip] = useState<Passing<{readonly move: string}>>();
	const close = (): void => setOverlay(undefined);
	const say = (value: string | undefined): void => {
		setNotice(value === undefined ? undefined : {version: table.version, value});
		news.dismiss();
	};
	const isOver = log.standing.turn === undefined;
	const askToQuit = useCallback(
		() => (isOver || seats.length === 0 ? quit() : setOverlay('quit')),
		[isOver, seats.length, quit],
	);

	const rewind = (direction: 'undo' | 'redo'): void => {
		close();
		const refusal = refusalOf(() => table[direction]());
		say(refusal);
		if (!refusal) hotSeat.dropCurtain();
	};
	// Taking a move back among people with hidden hands lets one of them profit by what they saw.
	const undo = (): void =>
		secrets && seats.length > 1 && log.undoLength !== undefined ? setOverlay('undo') : rewind('undo');

	const {sight} = hotSeat;
	const mover = sight.kind === 'open' && sight.viewer === log.standing.turn ? sight.viewer : undefined;
	const isDeciding = mover !== undefined && interval?.(log.view(undefined)) === undefined;
	async function askForTip(): Promise<void> {
		close();
		if (mover === undefined) return say('A tip is for your own turn, with your cards showing.');
		const move = await table.advise(mover, 'hard');
		if (move === undefined) return;
		setTip({version, value: {move}});
		say(`Tip: ${narrator.spell(move, namesOf(log.setup.players))}.`);
	}

	const aids: (Action & {readonly label: string; readonly run: () => void})[] = hasAids
		? [
				{label: 'Undo', binding: keys.undo, hint: log.undoLength !== undefined && 'undo', run: undo},
				{label: 'Redo', binding: keys.redo, hint: log.redoLength !== undefined && 'redo', run: () => rewind('redo')},
				{label: 'Tip', binding: keys.tip, hint: isDeciding && 'tip', run: askForTip},
			]
		: [];

	const overlays: Record<Overlay, () => ReactNode> = {
		menu: () => (
			<MenuPage
				title={title}
				details={['Menu']}
				heading={props.menuHeading}
				items={[
					{label: 'Continue', choose: close},
					...aids
						.filter(aid => aid.hint)
						.map(({label, binding, run}) => ({label, explanation: binding.help, choose: run})),
					{label: 'Rules', explanation: 'The rules at this table.', choose: () => setOverlay('rules')},
					...props.menuItems,
					exit,
					{label: 'Quit', explanation: isOver ? undefined : props.parting, choose: quit},
				]}
				actions={aids}
				onBack={close}
			/>
		),
		rules: () => (
			<Reader
				title="Rules"
				sections={rulesInForce(log.setup.game, log.setup.rules)}
				onClose={close}
				onQuit={askToQuit}
			/>
		),
		quit: () => (
			<Confirm
				title={title}
				question={`Quit in the middle of the game?\n${props.parting}`}
				yes="Quit"
				no="Keep playing"
				onYes={quit}
				onNo={close}
			/>
		),
		undo: () => (
			<Confirm
				title={title}
				question={`Undo the last move? Everyone should agree.\n${toldMove(log, (log.undoLength ?? 0) + 1)}`}
				yes="Undo it"
				no="Keep it"
				onYes={() => rewind('undo')}
				onNo={close}
			/>
		),
		replay: () => <ReplayScreen game={game} log={log} onBack={close} />,
	};

	const problem = table.journal?.problem;
	const saving = table.journal?.reference ? 'saved' : undefined;
	return (
		<InGame game={log.setup.game} rules={log.setup.rules} onQuit={overlay === 'quit' ? quit : askToQuit}>
			<Layer isHidden={overlay !== undefined}>
				<TableScreen
					game={game}
					table={table}
					hotSeat={hotSeat}
					seats={seats}
					tags={props.tags}
					tip={tip?.version === version ? tip.value : undefined}
					resultChoices={[
						...(onRematch ? [{label: 'Rematch', choose: onRematch}] : []),
						{label: 'Replay', choose: () => setOverlay('replay')},
						exit,
					]}
					say={say}
					frame={{
						corner: problem ? `not saved: ${problem}` : (props.corner ?? saving),
						notice: notice?.version === version ? notice.value : undefined,
						news: isOver ? undefined : (news.text ?? props.aside),
						actions: [...aids, {binding: keys.menu, hint: 'menu', run: () => setOverlay('menu')}],
					}}
				/>
			</Layer>
			{overlay && <Fragment key={overlay}>{overlays[overlay]()}</Fragment>}
		</InGame>
	);
}

function toldMove(log: ReadonlyLog, number: number): string {
	return log.tell(number, namesOf(log.setup.players)).slice(0, 1).map(sentence).join('');
}
