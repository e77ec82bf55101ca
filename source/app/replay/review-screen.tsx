import {Box} from 'ink';
import {type ReactNode, useLayoutEffect, useMemo, useState} from 'react';
import {type Message, msg} from '../../messages/message.js';
import {type Findings, summarizeReview} from '../../review/findings.js';
import type {Intent} from '../../settings/keymap.js';
import type {Moment} from '../../table/moment.js';
import {useTerminal} from '../../terminal/context.js';
import {useKeyboard} from '../../terminal/input/keyboard.js';
import {clamp, itemAt, wrapIndex} from '../../utils/lists.js';
import {capitalized} from '../../utils/text.js';
import {Buttons} from '../../widgets/buttons.js';
import {type Action, type Binding, bindings} from '../../widgets/keys/bindings.js';
import type {KeyFor} from '../../widgets/keys/key-names.js';
import {Page, type PageProps} from '../../widgets/page/page.js';
import {useScreens} from '../../widgets/page/screens.js';
import {FootContext, SideWidthContext, useViewport, WIDE_FOOT} from '../../widgets/page/viewport.js';
import {Translated} from '../../widgets/text/translated.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {useGame} from '../connection.js';
import {BoardScope} from '../game/board-scope.js';
import {useLabels} from '../game/use-labels.js';
import {Gone, PastBoard, steppingActions, usePlayFrom} from './past-board.js';
import type {Recording} from './recording.js';
import {useMomentAt} from './recording.js';
import {dropOf, type Reviewed, ReviewPanel} from './review-panel.js';
import {useQuiz} from './use-quiz.js';

const reviewKeys = {
	next: {
		intents: ['nextMistake'],
		also: ['previousMistake'],
		help: (keyFor: KeyFor) => msg('help.nextMistake', {key: keyFor('previousMistake')}),
		rank: 2,
	},
	find: {intents: ['findMove'], help: msg('help.findMove'), rank: 1},
	show: {intents: ['tip'], help: msg('help.showMove'), rank: 2},
	seat: {intents: ['nextPlayer'], help: msg('help.nextPlayer'), rank: 4},
	graph: {intents: ['graph'], help: msg('help.graph'), rank: 4},
	button: {
		...bindings.upDown,
		also: ['next', 'previous'],
		help: (keyFor: KeyFor) => msg('help.button', {key: keyFor('next')}),
	},
} as const satisfies Record<string, Binding>;

/** The panel goes beside the board where that leaves a grid a small window's room, or a hand of cards a full one's. */
const PANEL = {least: 33, most: 46, besideGrid: 76, besideCards: 113};

/** Under a board without the panel: a row about the mistake, and one for the buttons. */
const CAPTION_FOOT = 2;

function panelWidth(columns: number, hasCards: boolean): number {
	if (columns < (hasCards ? PANEL.besideCards : PANEL.besideGrid)) return 0;
	return clamp(PANEL.least + columns - PANEL.besideCards, PANEL.least, PANEL.most);
}

interface ReviewScreenProps {
	readonly recording: Recording;
	/** The number of moves to begin after. */
	readonly start?: number;
	/** By default the asker's. */
	readonly seat?: number | undefined;
}

/** A finished game with one seat's chances and mistakes, which fill in while the keys work. */
export function ReviewScreen({recording, start = 0, seat: asked}: ReviewScreenProps): ReactNode {
	const t = useTranslate();
	const keyboard = useKeyboard();
	const {columns} = useTerminal();
	const [wanted, setWanted] = useState(asked);
	const [findings, setFindings] = useState<Findings>();
	const [length, setLength] = useState(start);
	useLayoutEffect(() => {
		const running = recording.review?.(wanted, setFindings);
		if (!running) return undefined;
		keyboard.holdUntil(running.begun);
		return () => keyboard.holdUntil(running.stop());
	}, [recording, wanted, keyboard]);
	const moment = useMomentAt(recording, length, findings?.seat);
	if (moment === null) return <Gone title={t('review.title')} />;
	if (!moment || !findings) return null;
	const side = panelWidth(columns, findings.hasSecrets);
	return (
		<SideWidthContext value={side}>
			<FootContext value={side === 0 ? CAPTION_FOOT : undefined}>
				<ReviewPage
					recording={recording}
					moment={moment}
					findings={findings}
					onSeek={to => setLength(clamp(to, 0, moment.total))}
					onSeat={setWanted}
				/>
			</FootContext>
		</SideWidthContext>
	);
}

interface ReviewPageProps {
	readonly recording: Recording;
	readonly moment: Moment;
	readonly findings: Findings;
	readonly onSeek: (length: number) => void;
	readonly onSeat: (seat: number) => void;
}

interface Choice {
	readonly label: string;
	/** For a narrow window. */
	readonly short: string;
	readonly binding: Binding;
	readonly run: (intent: Intent) => void;
}

function ReviewPage({recording, moment, findings, onSeek, onSeat}: ReviewPageProps): ReactNode {
	const {length, total} = moment;
	const {blunders, seat, progress} = findings;
	const {definition: game, Board} = useGame(moment.game);
	const {width, height, side, foot} = useViewport('table');
	const {pop} = useScreens();
	const {names, seats, t} = useLabels({
		seats: useMemo(
			() => findings.names.map((name, index) => ({...itemAt(moment.seats, moment.seats[index] ? index : 0), name})),
			[findings.names, moment.seats],
		),
	});
	const isWide = width >= WIDE_FOOT;
	const [wantsGraph, setWantsGraph] = useState(!isWide);
	const isGraph = wantsGraph && side === 0;

	// A mistake is shown before it is made, which is where the better move can be seen, and played.
	const blunder = blunders.find(({number}) => number === length + 1);
	const spell = (move: string): Message => game.narrator.spell(move, names);
	const quiz = useQuiz(recording, blunder);
	const isAsking = quiz !== undefined;
	const reviewed: Reviewed = {findings, length, blunder, isAsking, name: itemAt(names, seat), spell};
	const lesson = useMemo(
		() => (blunder && !isAsking ? {played: blunder.move, better: blunder.mistake.better.move} : undefined),
		[blunder, isAsking],
	);

	const askToPlay = usePlayFrom(recording, moment, lesson?.better);

	const jump = (intent: Intent): void => {
		const stops = blunders.map(({number}) => number - 1);
		const back = stops.findLast(stop => stop < length) ?? stops.at(-1);
		onSeek((intent === 'previousMistake' ? back : (stops.find(stop => stop > length) ?? stops[0])) ?? length);
	};
	const view = isGraph ? t('review.board') : t('review.graph');
	const asked: Choice[] = quiz
		? [
				{label: t('review.findIt'), short: t('review.findIt'), binding: reviewKeys.find, run: quiz.find},
				{label: t('review.showMe'), short: t('review.showMe'), binding: reviewKeys.show, run: quiz.show},
			]
		: [];
	const always: Choice[] = [
		// It is there from the start, so that the cursor does not move to it under somebody's finger.
		(blunders.length > 0 || progress < 1) && {
			label: t('review.nextMistake'),
			short: t('review.next'),
			binding: reviewKeys.next,
			run: jump,
		},
		side === 0 && {label: view, short: view, binding: reviewKeys.graph, run: () => setWantsGraph(!isGraph)},
		{
			label: t('review.otherPlayer'),
			short: t('review.player'),
			binding: reviewKeys.seat,
			run: () => onSeat((seat + 1) % names.length),
		},
		askToPlay !== undefined && {
			label: t('playFrom.title'),
			short: t('playFrom.yes'),
			binding: bindings.playFrom,
			run: askToPlay,
		},
		{label: t('common.back'), short: t('common.back'), binding: bindings.back, run: pop},
	].filter(choice => choice !== false);
	// While it asks, the row has room only for the ways on and out. The others' keys still work.
	const choices = quiz
		? [...asked, ...always.filter(({binding}) => binding === reviewKeys.next || binding === bindings.back)]
		: always;
	const {index, chosen, select} = useButtonCursor(choices, isAsking);
	const actions: Action[] = [
		...steppingActions(t, moment, onSeek),
		{binding: reviewKeys.button, hint: t('hint.choose'), run: select},
		{binding: bindings.choose, run: chosen.run},
		...[...asked, ...always].map(({label, binding, run}) => ({binding, hint: label.toLowerCase(), run})),
	];

	const room = width + side;
	const buttons = choices.map(({label, short}) => ({label: room < 64 ? short : label}));
	const caption = side > 0 || isGraph ? undefined : captionOf(reviewed);
	// A wide header has room for the caption, which leaves its row to the reason.
	const reason = caption && isWide && !isAsking ? blunder?.mistake.better.reason : undefined;
	const place = blunder ? t('review.beforeMove', {number: blunder.number, total}) : t('review.atMove', {length, total});
	const frame: PageProps = {
		details: [side > 0 ? `${t('review.title')} · ${place}` : capitalized(place)],
		corner: side > 0 || blunder ? undefined : t('review.corner'),
		news: caption && reason ? t(caption) : undefined,
		status: (
			<Box flexDirection="column" alignItems="center">
				<Box height={foot - 1}>
					{caption && <Translated message={reason ?? caption} bold={!reason} wrap="truncate" />}
				</Box>
				<Buttons buttons={buttons} selected={index} width={room} />
			</Box>
		),
		side: (columns, rows) => <ReviewPanel {...reviewed} width={columns} height={rows} />,
		actions,
	};
	if (!isGraph)
		return (
			<PastBoard moment={moment} home={seat < moment.seats.length ? seat : undefined} lesson={lesson} frame={frame} />
		);
	return (
		<BoardScope Board={Board} seats={seats} t={t}>
			<Page {...frame} kind="table" title={t(game.title)}>
				<ReviewPanel {...reviewed} width={width} height={height} />
			</Page>
		</BoardScope>
	);
}

/** The cursor keeps to its button as others come and go. It returns to the first when the question comes or goes. */
function useButtonCursor(
	choices: readonly Choice[],
	isAsking: boolean,
): {readonly index: number; readonly chosen: Choice; select(intent: Intent): void} {
	const [selected, setSelected] = useState<{readonly binding: Binding; readonly isAsking: boolean}>();
	const found = choices.findIndex(({binding}) => binding === selected?.binding && isAsking === selected.isAsking);
	const index = Math.max(0, found);
	return {
		index,
		chosen: itemAt(choices, index),
		select(intent) {
			const step = intent === 'up' || intent === 'previous' ? -1 : 1;
			setSelected({binding: itemAt(choices, wrapIndex(index + step, choices.length)).binding, isAsking});
		},
	};
}

/** What a board has room for when the panel is not beside it. */
function captionOf({findings, blunder, isAsking, name, spell}: Reviewed): Message {
	if (blunder && isAsking) return msg('review.askCaption', {move: spell(blunder.move), drop: dropOf(blunder)});
	if (blunder)
		return msg('review.caption', {
			better: spell(blunder.mistake.better.move),
			move: spell(blunder.move),
			drop: dropOf(blunder),
		});
	return findings.progress < 1
		? msg('review.progress', {percent: Math.floor(100 * findings.progress)})
		: summarizeReview(findings, name);
}
