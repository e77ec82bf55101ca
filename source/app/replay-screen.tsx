import {type ReactNode, useEffect, useState} from 'react';
import {clamp} from '../core/lists.js';
import {resultLine} from '../core/story.js';
import {mistakeAt} from '../table/review.js';
import type {ReadonlyLog} from '../table/table.js';
import type {PlayableGame} from '../widgets/board.js';
import {directionOf, keys} from '../widgets/keys.js';
import {useRoom} from '../widgets/room.js';
import {centred, type Line, muted} from '../widgets/spans.js';
import {InGame} from './in-game.js';
import {usePosition} from './use-position.js';

interface ReplayScreenProps {
	readonly game: PlayableGame;
	readonly log: ReadonlyLog;
	readonly notice?: string;
	readonly onBack: () => void;
}

const AUTOPLAY_MS = 700;

/** Steps through a game on its own board. Hands stay hidden unless the game is over, since it may yet be resumed. */
export function ReplayScreen({game: {Board}, log, notice, onBack}: ReplayScreenProps): ReactNode {
	const {width} = useRoom();
	const [length, setLength] = useState(0);
	const [wantsToPlay, setWantsToPlay] = useState(false);
	const isPlaying = wantsToPlay && length < log.length;
	useEffect(() => {
		const timer = isPlaying ? setTimeout(() => setLength(length + 1), AUTOPLAY_MS) : undefined;
		return () => clearTimeout(timer);
	}, [isPlaying, length]);

	const viewer = log.standing.turn === undefined ? log.view(undefined, length).turn : undefined;
	const {names, details, ...position} = usePosition({log, viewer, length, version: length});
	const {turn, winner} = position.view;
	const goTo = (wanted: number): void => {
		setWantsToPlay(false);
		setLength(clamp(wanted, 0, log.length));
	};
	const toggle = (): void => {
		if (length === log.length) setLength(0);
		setWantsToPlay(!isPlaying);
	};

	const state = turn === undefined ? resultLine(winner, names) : `${names[turn]} to move.`;
	const {game, rules} = log.setup;
	return (
		<InGame game={game} rules={rules}>
			<Board
				{...position}
				hands={undefined}
				tip={undefined}
				curtain={['The game is not over,', 'so the hands stay hidden.']}
				frame={{
					title: game.title,
					details,
					corner: 'replay',
					controls: centred(progress(length, log.length, width), width),
					status: `Move ${length} of ${log.length}. ${state}`,
					notice: mistakeAt(log, length, names) ?? (length === 0 ? notice : undefined),
					actions: [
						{binding: keys.leftRight, hint: 'step', run: key => goTo(length + directionOf(key).x)},
						{binding: keys.autoplay, hint: isPlaying ? 'pause' : 'play', run: toggle},
						{binding: keys.ends, hint: 'jump', run: key => goTo(key === 'home' ? 0 : log.length)},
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
		</InGame>
	);
}

function progress(done: number, total: number, room: number): Line {
	const width = Math.min(room, 60) - 1;
	const before = total === 0 ? width : Math.round((width * done) / total);
	return [{text: `${'━'.repeat(before)}◆`, color: 'accent'}, muted('─'.repeat(width - before))];
}
