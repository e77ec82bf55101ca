import {type ReactNode, useCallback, useEffect, useMemo, useRef} from 'react';
import {jumpsIn} from '../../table/pacing.js';
import {useTerminal} from '../../terminal/context.js';
import {buttonRow} from '../../widgets/buttons.js';
import type {FrameProps} from '../../widgets/frame.js';
import {keys} from '../../widgets/keys/bindings.js';
import {useGuard} from '../../widgets/keys/use-guard.js';
import {useWhileShown} from '../../widgets/layer.js';
import {useScreens} from '../../widgets/screens.js';
import {useNotices} from '../../widgets/surroundings.js';
import {useViewport} from '../../widgets/viewport.js';
import {useConnection, useGame, useParty} from '../client.js';
import {HistoryScreen} from '../talk/history-screen.js';
import {useSecondsUntil} from '../use-seconds-until.js';
import {useGameInView} from './game-context.js';
import {GameMenu} from './game-menu.js';
import {SideStory} from './side-story.js';
import {seatsOf} from './use-hot-seat.js';
import {useLabels} from './use-labels.js';
import {useMoves} from './use-moves.js';
import {usePause} from './use-pause.js';
import {useResult} from './use-result.js';
import {useSaid} from './use-said.js';
import {useShortcuts} from './use-shortcuts.js';

type Foot = Pick<FrameProps, 'controls' | 'status' | 'actions'>;

/** The game's own board, with what all games share laid over its foot: the curtain, a wait for a deal, the result. */
export function GameScreen(): ReactNode {
	const {table, hotSeat, isPast} = useGameInView();
	const {code, games, draws, offers, goesOnAt, people, plan} = useParty();
	const {definition, Board} = useGame(table.game);
	const {ascii} = useTerminal();
	const {width} = useViewport();
	const screens = useScreens();
	const {say} = useNotices();
	const {client, snapshot} = useConnection();
	const shortcuts = useShortcuts();
	const pause = usePause();
	const {names, story, seats: labels} = useLabels(table);
	const {sight} = hotSeat;
	const {outcome, step, saving} = table;
	const own = seatsOf(table);
	const viewer = sight.kind === 'curtain' ? undefined : sight.viewer;
	const you = own.length === 1 ? own[0] : undefined;
	const result = useResult(outcome, names, pause.choices, you);
	const {onMove, onCall} = useMoves(viewer);
	// While bots move, the table stays turned to whoever had the keyboard last.
	const lastHome = useRef(own[0]);
	const home =
		sight.kind === 'curtain' ? sight.next : (viewer ?? own.find(seat => seat === lastHome.current) ?? own[0]);
	lastHome.current = home;
	const seconds = useSecondsUntil(table.deadline ?? (isPast ? undefined : goesOnAt));
	const wait = useSecondsUntil(table.standInAt);

	const said = useSaid(snapshot.feed);
	const words = table.seats.map(({name}) => said.get(name) ?? '').join('\n');
	const onClock = table.deadline === undefined ? wait : seconds;
	const seats = useMemo(
		() =>
			labels.map((label, seat) => ({
				...label,
				said: words.split('\n')[seat] || undefined,
				seconds: seat === table.turn ? onClock : undefined,
			})),
		[labels, words, onClock, table.turn],
	);
	const wholeStory = useCallback(
		() => client.send({type: 'story', number: table.number}).story ?? [],
		[client, table.number],
	);
	const among = useMemo(() => (code ? {snapshot, number: table.number} : undefined), [code, snapshot, table.number]);

	const tip = table.aids?.tip;
	const announced = useRef(tip);
	useEffect(() => {
		if (tip && tip !== announced.current)
			say(`Tip: ${definition.label?.(tip.move) ?? definition.narrator.spell(tip.move, names)} ${tip.reason}.`);
		announced.current = tip;
	});

	const onlyButton = (label: string, run: () => void): Foot => ({
		controls: buttonRow([{label}], 0, width),
		actions: [{binding: keys.choose, hint: label.toLowerCase(), run}],
	});
	const ownView = viewer === undefined ? undefined : table.views[viewer];
	const mayJump = sight.kind === 'lingering' && ownView !== undefined && jumpsIn(ownView, definition.calls).length > 0;
	function foot(): Foot | undefined {
		if (result) return result;
		if (table.interval !== undefined) {
			const [choice] = pause.choices;
			return choice ? onlyButton(choice.label, choice.choose) : {controls: [], actions: []};
		}
		if (sight.kind === 'curtain') {
			const explain = (): void => say(`${names[sight.next]}, press Space to see your cards.`);
			return {
				actions: [
					{binding: keys.reveal, hint: 'show my cards', run: () => hotSeat.lift(sight.next)},
					{binding: {...keys.choose, help: "Does not, so that a double press shows nobody's cards."}, run: explain},
				],
			};
		}
		if (sight.kind !== 'lingering' || mayJump) return undefined;
		return {
			...onlyButton('Hide my cards', hotSeat.dropCurtain),
			status: `${names[sight.viewer]}, your turn is over. Have a look, then press Enter.`,
		};
	}
	const overlay = foot();
	// What Enter does also changes when the others go on, and when this player has said that they are ready.
	useGuard((mayJump || overlay !== undefined) && sight.kind !== 'curtain' && `${step} ${isPast} ${offers.ready}`);
	// With no curtain between two hands, a double press would play the next player's card.
	useGuard(!plan.hasCurtain && definition.secrets !== undefined && own.length > 1 && (viewer ?? false));

	const watching =
		offers.takeOver.length > 0
			? ['You are watching.', "Esc, then Players, takes over a bot's seat."]
			: ['You are watching.', 'The hands are hidden.'];
	const curtain =
		sight.kind === 'curtain'
			? [`Pass the keyboard to ${names[sight.next]}.`, `Space or ${ascii ? 'Right' : '→'} shows your cards.`]
			: own.length > 0
				? [`${names[table.turn ?? 0]} is thinking.`]
				: watching;
	// A board without hands has no curtain to say so.
	const isQueued = code !== undefined && !outcome && people.some(({isYours, place}) => isYours && place === 'queued');
	const number = games + (outcome ? 0 : 1);
	const summary = useMemo(() => definition.ruleBook.summarize(table.rules), [definition, table.rules]);
	const place = code ? `table ${code}` : saving?.isBegun ? 'saved' : undefined;
	return useWhileShown(
		<Board
			view={ownView ?? table.view}
			seats={seats}
			home={home}
			isYou={you !== undefined}
			draws={draws}
			outcome={outcome}
			story={story}
			cues={table.cues}
			wholeStory={wholeStory}
			length={table.length}
			step={step}
			onMove={overlay || viewer === undefined ? undefined : onMove}
			onCall={outcome || table.interval !== undefined ? undefined : onCall}
			tip={tip}
			curtain={curtain}
			frame={{
				...overlay,
				title: definition.title,
				details: [
					...(isQueued ? ['You are in the queue'] : []),
					// Such a game is in no tally, so it has no number there.
					...(table.from === undefined ? (number > 1 ? [`Game ${number}`] : []) : ['Practice']),
					summary,
				],
				side: (columns, rows) => (
					<SideStory story={story} among={among} toneOf={Board.toneOf} width={columns} height={rows} />
				),
				corner: saving?.problem ? `not saved: ${saving.problem}` : seconds === undefined ? place : `${seconds} s left`,
				news: overlay ? pause.news : wait === undefined ? undefined : `A bot stands in within ${wait} s.`,
				// That the others are going on, or have, matters more than the notes that say who did what.
				hasOwnNews: isPast || goesOnAt !== undefined,
				actions: [
					...(overlay?.actions ?? []),
					...(mayJump ? [{binding: keys.hide, hint: 'hide my cards', run: hotSeat.dropCurtain}] : []),
					...shortcuts,
					{
						binding: keys.story,
						hint: 'moves',
						run: () => screens.push(<HistoryScreen number={table.number} toneOf={Board.toneOf} />),
					},
					{binding: keys.menu, hint: 'menu', run: () => screens.push(<GameMenu />)},
				],
			}}
		/>,
	);
}
