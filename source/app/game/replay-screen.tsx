import {type ReactNode, useEffect, useState} from 'react';
import {clamp} from '../../core/lists.js';
import {resultLine} from '../../core/standing.js';
import type {Moment} from '../../table/moment.js';
import {directionOf, keys} from '../../widgets/keys.js';
import {Reader} from '../../widgets/reader.js';
import {useScreens} from '../../widgets/screens.js';
import {type Line, muted} from '../../widgets/spans.js';
import {useViewport} from '../../widgets/viewport.js';
import {useGame} from '../client.js';
import {UnderRules} from '../under-rules.js';
import {SideStory} from './side-story.js';
import {useLabels} from './use-labels.js';

interface ReplayScreenProps {
	/** How the game stood after that many moves; `undefined` if it is no longer to be had. */
	readonly momentAt: (length: number) => Moment | undefined;
	readonly notice?: string | undefined;
}

const AUTOPLAY_MS = 700;

/** Steps through a game on its own board. */
export function ReplayScreen({momentAt, notice}: ReplayScreenProps): ReactNode {
	const [moment, setMoment] = useState(() => momentAt(0));
	if (moment) return <Replay moment={moment} notice={notice} onSeek={length => setMoment(momentAt(length))} />;
	return <Reader title="Replay" sections={[{heading: 'The table has moved on from that game.'}]} />;
}

interface ReplayProps {
	readonly moment: Moment;
	readonly notice: string | undefined;
	readonly onSeek: (length: number) => void;
}

function Replay({moment, notice, onSeek: setLength}: ReplayProps): ReactNode {
	const {length, total, turn, outcome, rules, view} = moment;
	const {definition: game, Board} = useGame(moment.game);
	const {width} = useViewport();
	const {pop: onBack} = useScreens();
	const {names, ...labels} = useLabels(moment);
	const [wantsToPlay, setWantsToPlay] = useState(false);
	const isPlaying = wantsToPlay && length < total;
	useEffect(() => {
		const timer = isPlaying ? setTimeout(() => setLength(length + 1), AUTOPLAY_MS) : undefined;
		return () => clearTimeout(timer);
	}, [isPlaying, length]);

	const goTo = (wanted: number): void => {
		setWantsToPlay(false);
		setLength(clamp(wanted, 0, total));
	};
	const toggle = (): void => {
		if (length === total) setLength(0);
		setWantsToPlay(!isPlaying);
	};

	const state = outcome ? resultLine(outcome, names) : `${names[turn ?? 0]} to move.`;
	return (
		<UnderRules game={game.id} rules={rules}>
			<Board
				{...labels}
				view={view}
				home={undefined}
				isYou={false}
				draws={0}
				outcome={outcome}
				cues={moment.cues}
				wholeStory={() => []}
				length={length}
				step={length}
				onMove={undefined}
				onCall={undefined}
				tip={undefined}
				curtain={['The game is not over,', 'so the hands stay hidden.']}
				frame={{
					title: game.title,
					details: [game.ruleBook.summarize(rules)],
					corner: 'replay',
					controls: progress(length, total, width / 3),
					side: (columns, rows) => (
						<SideStory story={labels.story} toneOf={Board.toneOf} width={columns} height={rows} />
					),
					status: `Move ${length} of ${total}. ${state}`,
					notice: moment.mistake ?? (length === 0 ? notice : undefined),
					actions: [
						{binding: keys.leftRight, hint: 'step', run: key => goTo(length + directionOf(key).x)},
						{binding: keys.autoplay, hint: isPlaying ? 'pause' : 'play', run: toggle},
						{binding: keys.ends, hint: 'jump', run: key => goTo(key === 'home' ? 0 : total)},
						{binding: keys.page, run: key => goTo(length + (key === 'pageUp' ? -20 : 20))},
						{
							binding: {
								...keys.back,
								keys: ['enter', 'escape'],
								label: 'Enter',
								help: 'Go back. So does Esc.',
								rank: 1,
							},
							hint: 'back',
							run: onBack,
						},
					],
				}}
			/>
		</UnderRules>
	);
}

function progress(done: number, total: number, room: number): Line {
	const width = Math.floor(room) - 1;
	const before = total === 0 ? width : Math.round((width * done) / total);
	return [{text: `${'━'.repeat(before)}◆`, color: 'accent'}, muted('─'.repeat(width - before))];
}
