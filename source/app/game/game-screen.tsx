import {type ReactNode, useEffect, useRef} from 'react';
import {winnersOf} from '../../core/standing.js';
import {useTerminal} from '../../terminal/context.js';
import {buttonRow} from '../../widgets/buttons.js';
import type {FrameProps} from '../../widgets/frame.js';
import {keys} from '../../widgets/keys.js';
import {useScreens} from '../../widgets/screens.js';
import {centred} from '../../widgets/spans.js';
import {useNotices} from '../../widgets/surroundings.js';
import {useGuard} from '../../widgets/use-guard.js';
import {useViewport} from '../../widgets/viewport.js';
import {useGame, useParty, useSend} from '../client.js';
import {HistoryScreen} from '../history-screen.js';
import {useSecondsUntil} from '../use-seconds-until.js';
import {useGameInView} from './game-context.js';
import {GameMenu} from './game-menu.js';
import {seatsOf} from './use-hot-seat.js';
import {useLabels} from './use-labels.js';
import {usePause} from './use-pause.js';
import {useResult} from './use-result.js';
import {useShortcuts} from './use-shortcuts.js';

type Foot = Pick<FrameProps, 'controls' | 'status' | 'actions'>;

/** The game's own board, with what all games share laid over its foot: the curtain, a wait for a deal, the result. */
export function GameScreen(): ReactNode {
	const {table, hotSeat, isPast} = useGameInView();
	const {code, games, draws, offers, goesOnAt, people} = useParty();
	const {definition, Board} = useGame(table.game);
	const {ascii} = useTerminal();
	const {width} = useViewport();
	const screens = useScreens();
	const {say} = useNotices();
	const send = useSend();
	const shortcuts = useShortcuts();
	const pause = usePause();
	const {names, ...labels} = useLabels(table);
	const {sight} = hotSeat;
	const {outcome, version, saving} = table;
	const own = seatsOf(table);
	const viewer = sight.kind === 'curtain' ? undefined : sight.viewer;
	const isCheered = winnersOf(outcome ?? []).some(seat => own.length === 0 || own.includes(seat));
	const result = useResult(outcome, names, pause.choices, isCheered);
	const seconds = useSecondsUntil(table.deadline ?? (isPast ? undefined : goesOnAt));
	const wait = useSecondsUntil(table.standInAt);

	const tip = table.aids?.tip;
	const announced = useRef(tip);
	useEffect(() => {
		if (tip && tip !== announced.current) say(`Tip: ${definition.narrator.spell(tip.move, names)}.`);
		announced.current = tip;
	});

	const onlyButton = (label: string, run: () => void): Foot => ({
		controls: centred(buttonRow([{label}], 0, width), width),
		actions: [{binding: keys.choose, hint: label.toLowerCase(), run}],
	});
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
		if (sight.kind !== 'lingering') return undefined;
		return {
			...onlyButton('Hide my cards', hotSeat.dropCurtain),
			status: `${names[sight.viewer]}, your turn is over. Have a look, then press Enter.`,
		};
	}
	const overlay = foot();
	// What Enter does also changes when the others go on, and when this player has said that they are ready.
	useGuard(overlay !== undefined && sight.kind !== 'curtain' && `${version} ${isPast} ${offers.ready}`);

	const move = (text: string): void => {
		if (viewer !== undefined && send({type: 'move', seat: viewer, move: text, at: table})) hotSeat.moved(viewer);
	};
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
	const place = code ? `table ${code}` : saving?.isBegun ? 'saved' : undefined;
	return (
		<Board
			{...labels}
			view={(viewer !== undefined && table.views[viewer]) || table.view}
			draws={draws}
			version={version}
			onMove={overlay || viewer === undefined ? undefined : move}
			tip={tip}
			curtain={curtain}
			frame={{
				...overlay,
				title: definition.title,
				details: [
					...(isQueued ? ['You are in the queue'] : []),
					...(number > 1 ? [`Game ${number}`] : []),
					definition.ruleBook.summarize(table.rules),
				],
				corner: saving?.problem ? `not saved: ${saving.problem}` : seconds === undefined ? place : `${seconds} s left`,
				news: overlay ? pause.news : wait === undefined ? undefined : `A bot stands in within ${wait} s.`,
				// That the others are going on, or have, matters more than the notes that say who did what.
				hasOwnNews: isPast || goesOnAt !== undefined,
				actions: [
					...(overlay?.actions ?? []),
					...shortcuts,
					{binding: keys.story, hint: 'moves', run: () => screens.push(<HistoryScreen number={table.number} />)},
					{binding: keys.menu, hint: 'menu', run: () => screens.push(<GameMenu />)},
				],
			}}
		/>
	);
}
