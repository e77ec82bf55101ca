import {type ReactNode, useEffect, useMemo, useRef} from 'react';
import {isOffered} from '../../client/offers.js';
import {seatsOf} from '../../client/table.js';
import {msg, orList, sentences} from '../../messages/message.js';
import {showCountdown} from '../../messages/times.js';
import {useTerminal} from '../../terminal/context.js';
import {itemAt} from '../../utils/lists.js';
import {capitalized} from '../../utils/text.js';
import type {Curtain} from '../../widgets/board.js';
import {Buttons} from '../../widgets/buttons.js';
import {bindings} from '../../widgets/keys/bindings.js';
import {labelOfKeys, useKeyFor} from '../../widgets/keys/key-names.js';
import {useGuard} from '../../widgets/keys/use-guard.js';
import {useKeymap} from '../../widgets/keys/use-keymap.js';
import type {FrameProps} from '../../widgets/page/frame.js';
import {useWhileShown} from '../../widgets/page/layer.js';
import {useScreens} from '../../widgets/page/screens.js';
import {useNotices} from '../../widgets/page/surroundings.js';
import {useViewport} from '../../widgets/page/viewport.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {useConnection, useGame, useParty, useQuery} from '../connection.js';
import {useRatingNews} from '../records/use-rating-news.js';
import {useOpening} from '../replay/opening.js';
import {HistoryScreen} from '../talk/history-screen.js';
import {useSecondsUntil} from '../use-seconds-until.js';
import {BoardScope} from './board-scope.js';
import {useGameInView} from './game-context.js';
import {GameMenu} from './game-menu.js';
import {SideStory} from './side-story.js';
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
	const t = useTranslate();
	const keymap = useKeymap();
	const keyFor = useKeyFor();
	const party = useParty();
	const {games, draws, goesOnAt, people, plan} = party;
	const isShared = party.kind === 'shared';
	const {definition, Board} = useGame(table.game);
	const {ascii} = useTerminal();
	const {width} = useViewport();
	const screens = useScreens();
	const {say} = useNotices();
	const {snapshot} = useConnection();
	const shortcuts = useShortcuts();
	const pause = usePause();
	const {names, seats: labels, t: withShortNames} = useLabels(table);
	const {sight} = hotSeat;
	const {outcome, step, saving, story} = table;
	const own = seatsOf(table);
	const viewer = sight.kind === 'curtain' ? undefined : sight.viewer;
	const you = own.length === 1 ? own[0] : undefined;
	const result = useResult(outcome, names, pause.choices, you);
	const ratingNews = useRatingNews(table, you);
	const {onMove, onCall, outOfTurn} = useMoves(viewer);
	// Seats stay where they are when the keyboard changes hands, and from game to game: the first person is at the bottom.
	const [home] = own.toSorted((one, other) => (table.seats[one]?.number ?? 0) - (table.seats[other]?.number ?? 0));
	// While bots move, the hand's place stays with whoever had the keyboard last.
	const lastHolder = useRef(home);
	const holder =
		sight.kind === 'curtain' ? sight.next : (viewer ?? own.find(seat => seat === lastHolder.current) ?? home);
	lastHolder.current = holder;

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
	const isAtResult = (outcome !== undefined || table.interval !== undefined) && table.length > 0;
	const wholeStory = useQuery(isAtResult ? {type: 'story', number: table.number} : undefined);
	const among = useMemo(
		() => (isShared ? {snapshot, number: table.number} : undefined),
		[isShared, snapshot, table.number],
	);

	const opening = useOpening(table);
	const tip = table.aids?.tip;
	const announced = useRef(tip);
	useEffect(() => {
		if (tip && tip.id !== announced.current?.id) say(msg('client.tip', {reason: tip.reason}));
		announced.current = tip;
	});

	const onlyButton = (label: string, run: () => void): Foot => ({
		controls: <Buttons buttons={[{label}]} selected={0} width={width} />,
		actions: [{binding: bindings.choose, hint: label.toLowerCase(), run}],
	});
	const ownView = viewer === undefined ? undefined : table.views[viewer];
	function foot(): Foot | undefined {
		if (result) return result;
		if (table.interval !== undefined) {
			const [choice] = pause.choices;
			return choice ? onlyButton(choice.label, choice.choose) : {controls: false, actions: []};
		}
		if (sight.kind === 'curtain') {
			const explain = (): void =>
				say(msg('curtain.wrongKey', {name: itemAt(names, sight.next), key: keyFor('reveal')}));
			return {
				actions: [
					{binding: bindings.reveal, hint: t('hint.showMyCards'), run: () => hotSeat.lift(sight.next)},
					{binding: {...bindings.choose, help: msg('help.notReveal')}, run: explain},
				],
			};
		}
		if (sight.kind !== 'lingering') return undefined;
		return {
			...onlyButton(t('curtain.hide'), hotSeat.dropCurtain),
			status: t('curtain.lingering', {name: itemAt(names, sight.viewer), key: keyFor('choose')}),
		};
	}
	const overlay = foot();
	// What Enter does also changes when the others go on, and when this player has said that they are ready.
	useGuard(overlay !== undefined && sight.kind !== 'curtain' && `${step} ${isPast} ${isOffered(party, 'ready')}`);
	// With no curtain between two hands, a double press would play the next player's card.
	useGuard(
		(!plan.hasCurtain || plan.hasOpenHands) && definition.secrets !== undefined && own.length > 1 && (viewer ?? false),
	);

	function curtain(): Curtain {
		if (sight.kind === 'curtain') {
			return {
				kind: 'handover',
				text: t('curtain.lift', {key: orList(keymap.reveal.map(each => labelOfKeys([each], ascii, t)))}),
			};
		}
		if (own.length > 0)
			return {kind: 'hidden', text: table.outcome ? '' : t('curtain.thinking', {name: itemAt(names, table.turn)})};
		const more = isOffered(party, 'takeOver')
			? msg('curtain.howToTakeOver', {key: keyFor('back')})
			: msg('curtain.hidden');
		return {kind: 'hidden', text: t(sentences(msg('curtain.watching'), more))};
	}
	// A board without hands has no curtain to say so.
	const isQueued = isShared && !outcome && people.some(({isYours, place}) => isYours && place === 'queued');
	const asker = party.isHost ? people.find(({asksFor}) => asksFor) : undefined;
	const request = asker && t('seat.requestNews', {name: asker.name, key: keyFor('back')});
	const standIn = wait === undefined ? undefined : t('game.standInSoon', {time: showCountdown(wait)});
	const number = games + (outcome ? 0 : 1);
	const summary = useMemo(
		() => capitalized(t(definition.ruleBook.summarize(table.rules))),
		[definition, table.rules, t],
	);
	const place =
		party.kind === 'shared'
			? t('game.corner.table', {code: party.code})
			: saving?.isBegun
				? t('game.corner.saved')
				: undefined;
	return useWhileShown(
		<BoardScope Board={Board} seats={labels} t={withShortNames}>
			<Board
				view={ownView ?? table.view}
				seats={seats}
				home={home}
				holder={holder}
				openViews={table.openViews}
				outOfTurn={own.length > 1 && !outcome && table.interval === undefined ? outOfTurn : undefined}
				isYou={you !== undefined}
				draws={draws}
				outcome={outcome}
				story={story}
				cues={table.cues}
				wholeStory={wholeStory ?? []}
				length={table.length}
				step={step}
				onMove={overlay || viewer === undefined ? undefined : onMove}
				onCall={outcome || table.interval !== undefined ? undefined : onCall}
				tip={tip ?? opening}
				curtain={curtain()}
				frame={{
					...overlay,
					title: t(definition.title),
					details: [
						...(isQueued ? [t('game.inQueue')] : []),
						// Such a game is in no tally, so it has no number there.
						...(table.from === undefined ? (number > 1 ? [t('game.number', {number})] : []) : [t('game.practice')]),
						summary,
					],
					side: (columns, rows) => <SideStory story={story} among={among} width={columns} height={rows} />,
					corner: saving?.problem
						? t('game.corner.notSaved', {problem: saving.problem})
						: seconds === undefined
							? place
							: t('game.corner.timeLeft', {time: showCountdown(seconds)}),
					news: overlay ? (pause.news ?? (ratingNews && t(ratingNews))) : (request ?? standIn),
					// That the others are going on, or have, matters more than the notes that say who did what.
					hasOwnNews: isPast || goesOnAt !== undefined || request !== undefined,
					actions: [
						...(overlay?.actions ?? []),
						...shortcuts,
						{
							binding: bindings.story,
							hint: t('hint.moves'),
							run: () => screens.push(<HistoryScreen number={table.number} pieceStyle={Board.pieceStyle} />),
						},
						{binding: bindings.menu, hint: t('hint.menu'), run: () => screens.push(<GameMenu />)},
					],
				}}
			/>
		</BoardScope>,
	);
}
