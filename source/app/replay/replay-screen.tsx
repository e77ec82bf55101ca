import {type ReactNode, useEffect, useState} from 'react';
import {resultLine} from '../../core/standing.js';
import type {Moment} from '../../table/moment.js';
import {keys} from '../../widgets/keys/bindings.js';
import {MenuPage} from '../../widgets/menu/menu-page.js';
import {useScreens} from '../../widgets/screens.js';
import {type Line, muted} from '../../widgets/spans.js';
import {useViewport} from '../../widgets/viewport.js';
import {useGame} from '../client.js';
import {SideStory} from '../game/side-story.js';
import {useLabels} from '../game/use-labels.js';
import {Gone, PastBoard, steppingActions, usePlayFrom} from './past-board.js';
import type {Recording} from './recording.js';
import {ReviewScreen} from './review-screen.js';

interface ReplayScreenProps {
	readonly recording: Recording;
	readonly notice?: string | undefined;
}

const AUTOPLAY_MS = 700;

/** Steps through a game on its own board. */
export function ReplayScreen(props: ReplayScreenProps): ReactNode {
	const {momentAt} = props.recording;
	const [moment, setMoment] = useState(() => momentAt(0));
	if (!moment) return <Gone title="Replay" />;
	return <Replay {...props} moment={moment} onSeek={length => setMoment(momentAt(length))} />;
}

interface ReplayProps extends ReplayScreenProps {
	readonly moment: Moment;
	readonly onSeek: (length: number) => void;
}

function Replay({recording, moment, notice, onSeek}: ReplayProps): ReactNode {
	const {length, total, turn, outcome, rules} = moment;
	const {definition: game, Board} = useGame(moment.game);
	const {width} = useViewport();
	const screens = useScreens();
	const {names, story} = useLabels(moment);
	const askToPlay = usePlayFrom(recording, moment);
	const [wantsToPlay, setWantsToPlay] = useState(false);
	const isPlaying = wantsToPlay && length < total;
	useEffect(() => {
		const timer = isPlaying ? setTimeout(() => onSeek(length + 1), AUTOPLAY_MS) : undefined;
		return () => clearTimeout(timer);
	}, [isPlaying, length]);

	const pausing = (action: () => void) => (): void => {
		setWantsToPlay(false);
		action();
	};
	const toggle = (): void => {
		if (length === total) onSeek(0);
		setWantsToPlay(!isPlaying);
	};
	const review = (): void => screens.push(<ReviewScreen recording={recording} start={length} />);
	const offers = [
		...(askToPlay ? [{label: 'Play from here', binding: keys.playFrom, run: pausing(askToPlay)}] : []),
		...(recording.review ? [{label: 'Review', binding: keys.review, run: pausing(review)}] : []),
	];
	const showMenu = (): void => {
		const items = [{label: 'Leave the replay', binding: undefined, run: screens.pop}, ...offers].map(
			({label, binding, run}) => ({
				label,
				explanation: binding?.help,
				choose() {
					screens.pop();
					run();
				},
			}),
		);
		screens.push(<MenuPage title={game.title} details={['Replay']} items={items} onBack={screens.pop} />);
	};

	const state = outcome ? resultLine(outcome, names) : `${names[turn ?? 0]} to move.`;
	return (
		<PastBoard
			moment={moment}
			home={undefined}
			frame={{
				details: [game.ruleBook.summarize(rules)],
				corner: 'replay',
				controls: progress(length, total, width / 3),
				side: (columns, rows) => <SideStory story={story} toneOf={Board.toneOf} width={columns} height={rows} />,
				status: `Move ${length} of ${total}. ${state}`,
				notice: length === 0 ? notice : undefined,
				actions: [
					...steppingActions(moment, wanted => pausing(() => onSeek(wanted))()),
					{binding: keys.autoplay, hint: isPlaying ? 'pause' : 'play', run: toggle},
					...offers.map(({label, binding, run}) => ({binding, hint: label.toLowerCase(), run})),
					{
						binding: {...keys.choose, help: offers.length > 0 ? "Open the replay's menu." : keys.back.help, rank: 1},
						hint: offers.length > 0 ? 'menu' : 'back',
						run: offers.length > 0 ? pausing(showMenu) : screens.pop,
					},
					{binding: keys.back, run: screens.pop},
				],
			}}
		/>
	);
}

function progress(done: number, total: number, room: number): Line {
	const width = Math.floor(room) - 1;
	const before = total === 0 ? width : Math.round((width * done) / total);
	return [{text: `${'━'.repeat(before)}◆`, color: 'accent'}, muted('─'.repeat(width - before))];
}
