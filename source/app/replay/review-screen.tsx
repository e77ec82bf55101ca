import {type ReactNode, useEffect, useMemo, useState} from 'react';
import {type Findings, summaryOf} from '../../review/findings.js';
import type {Moment} from '../../table/moment.js';
import {useTerminal} from '../../terminal/context.js';
import {shorten} from '../../terminal/text.js';
import {clamp, itemAt, wrapIndex} from '../../utils/lists.js';
import {capitalized} from '../../utils/text.js';
import {buttonRow} from '../../widgets/buttons.js';
import {type Action, type Binding, keys} from '../../widgets/keys/bindings.js';
import {Page, type PageProps} from '../../widgets/page.js';
import {useScreens} from '../../widgets/screens.js';
import {centred, type Line} from '../../widgets/spans.js';
import {SideContext, useViewport} from '../../widgets/viewport.js';
import {useGame} from '../client.js';
import {useLabels} from '../game/use-labels.js';
import {Gone, PastBoard, steppingActions, usePlayFrom} from './past-board.js';
import type {Recording} from './recording.js';
import {dropOf, type Reviewed, ReviewPanel} from './review-panel.js';

const reviewKeys = {
	next: {keys: ['n', 'N'], label: 'n', help: 'Jump to the next mistake. N jumps to the one before.', rank: 2},
	seat: {keys: ['s'], label: 's', help: "Review the next player's moves.", rank: 4},
	graph: {keys: ['g'], label: 'g', help: 'Switch between the board and the graph with its reasons.', rank: 4},
	button: {...keys.upDown, keys: [...keys.upDown.keys, 'tab', 'shiftTab'], help: 'Choose a button. So does Tab.'},
} as const satisfies Record<string, Binding>;

/** The panel goes beside the board wherever that leaves the board a small window's room, and grows once it has a full one's. */
const PANEL = {least: 33, most: 46, from: 76, growsFrom: 107};

interface ReviewScreenProps {
	readonly recording: Recording;
	/** The number of moves to begin after. */
	readonly start?: number;
	/** By default the asker's. */
	readonly seat?: number | undefined;
}

/** A finished game with one seat's chances and mistakes, which fill in while the keys work. */
export function ReviewScreen({recording, start = 0, seat: asked}: ReviewScreenProps): ReactNode {
	const {columns} = useTerminal();
	const [wanted, setWanted] = useState(asked);
	const [findings, setFindings] = useState<Findings>();
	const [length, setLength] = useState(start);
	useEffect(() => recording.review?.(wanted, setFindings), [recording, wanted]);
	const seat = findings?.seat;
	const moment = useMemo(() => recording.momentAt(length, seat), [recording, length, seat]);
	if (!moment) return <Gone title="Review" />;
	if (!findings) return null;
	return (
		<SideContext
			value={columns < PANEL.from ? 0 : clamp(PANEL.least + columns - PANEL.growsFrom, PANEL.least, PANEL.most)}
		>
			<ReviewPage
				recording={recording}
				moment={moment}
				findings={findings}
				onSeek={to => setLength(clamp(to, 0, moment.total))}
				onSeat={setWanted}
			/>
		</SideContext>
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
	readonly run: (key: string) => void;
}

function ReviewPage({recording, moment, findings, onSeek, onSeat}: ReviewPageProps): ReactNode {
	const {length, total} = moment;
	const {blunders, seat, progress} = findings;
	const {definition: game} = useGame(moment.game);
	const {width, height, side, foot} = useViewport('table');
	const {pop} = useScreens();
	const {names} = useLabels({
		...moment,
		seats: useMemo(() => findings.names.map(name => ({name, bot: undefined})), [findings.names]),
	});
	const askToPlay = usePlayFrom(recording, moment);
	const [selected, setSelected] = useState<Binding>(reviewKeys.next);
	const [wantsGraph, setWantsGraph] = useState(true);
	const isGraph = wantsGraph && side === 0;

	// A mistake is shown before it is made, which is where the better move can be seen, and played.
	const blunder = blunders.find(({number}) => number === length + 1);
	const write = (move: string): string => game.label?.(move) ?? game.narrator.spell(move, names);
	const reviewed: Reviewed = {findings, length, blunder, name: itemAt(names, seat), write};
	const lesson = useMemo(() => blunder && {played: blunder.move, better: blunder.mistake.better.move}, [blunder]);

	const jump = (key: string): void => {
		const stops = blunders.map(({number}) => number - 1);
		const back = stops.findLast(stop => stop < length) ?? stops.at(-1);
		onSeek((key === 'N' ? back : (stops.find(stop => stop > length) ?? stops[0])) ?? length);
	};
	const view = isGraph ? 'Board' : 'Graph';
	const choices: Choice[] = [
		// It is there from the start, so that the cursor does not move to it under somebody's finger.
		(blunders.length > 0 || progress < 1) && {
			label: 'Next mistake',
			short: 'Next',
			binding: reviewKeys.next,
			run: jump,
		},
		side === 0 && {label: view, short: view, binding: reviewKeys.graph, run: () => setWantsGraph(!isGraph)},
		{label: 'Other player', short: 'Player', binding: reviewKeys.seat, run: () => onSeat((seat + 1) % names.length)},
		askToPlay !== undefined && {label: 'Play from here', short: 'Play', binding: keys.playFrom, run: askToPlay},
		{label: 'Back', short: 'Back', binding: keys.back, run: pop},
	].filter(choice => choice !== false);
	const index = Math.max(
		0,
		choices.findIndex(({binding}) => binding === selected),
	);
	const chosen = itemAt(choices, index);
	const select = (key: string): void => {
		const step = ['up', 'k', 'shiftTab'].includes(key) ? -1 : 1;
		setSelected(itemAt(choices, wrapIndex(index + step, choices.length)).binding);
	};
	const actions: Action[] = [
		...steppingActions(moment, onSeek),
		{binding: reviewKeys.button, hint: 'choose', run: select},
		{binding: keys.choose, run: chosen.run},
		...choices.map(({label, binding, run}) => ({binding, hint: label.toLowerCase(), run})),
	];

	const room = width + side;
	const buttons = choices.map(({label, short}) => ({label: room < 64 ? short : label}));
	const caption: Line = side > 0 || isGraph ? [] : [{text: shorten(captionOf(reviewed), room), bold: true}];
	const place = `${blunder ? `before move ${blunder.number}` : `move ${length}`} of ${total}`;
	const frame: PageProps = {
		details: [side > 0 ? `Review · ${place}` : capitalized(place)],
		corner: side > 0 || blunder ? undefined : 'review',
		status: [...(foot > 1 ? [caption] : []), buttonRow(buttons, index, room)].map(line => centred(line, room)),
		side: (columns, rows) => <ReviewPanel {...reviewed} width={columns} height={rows} />,
		actions,
	};
	if (!isGraph)
		return (
			<PastBoard moment={moment} home={seat < moment.seats.length ? seat : undefined} lesson={lesson} frame={frame} />
		);
	return (
		<Page {...frame} kind="table" title={game.title}>
			<ReviewPanel {...reviewed} width={width} height={height} />
		</Page>
	);
}

/** What a board has room for when the panel is not beside it. */
function captionOf({findings, blunder, name, write}: Reviewed): string {
	if (blunder) return `◆ ${write(blunder.mistake.better.move)}, not ${write(blunder.move)}: ${dropOf(blunder)}`;
	return findings.progress < 1 ? `Reviewing: ${Math.floor(100 * findings.progress)}%` : summaryOf(findings, name);
}
