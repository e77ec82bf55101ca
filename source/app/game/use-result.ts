import {useEffect, useState} from 'react';
import {itemAt, range, wrapIndex} from '../../core/lists.js';
import {seededRandom} from '../../core/random.js';
import {type Places, resultLine, winnersOf} from '../../core/standing.js';
import type {Swatch} from '../../terminal/palette.js';
import {buttonRows} from '../../widgets/buttons.js';
import type {FrameProps} from '../../widgets/frame.js';
import {directionOf, keys} from '../../widgets/keys.js';
import type {MenuItem} from '../../widgets/menu.js';
import {centred, type Line, lineWidth, type Span} from '../../widgets/spans.js';
import {useViewport} from '../../widgets/viewport.js';

const FRAMES = 14;
const FRAME_MS = 90;
const confettiColors: readonly Swatch[] = ['coral', 'gold', 'leaf', 'sky'];

/** The foot of the page once a game is over: the result, with confetti if it `isCheered`, and what to do next. */
export function useResult(
	outcome: Places | undefined,
	names: readonly string[],
	choices: readonly MenuItem[],
	isCheered: boolean,
): Pick<FrameProps, 'controls' | 'status' | 'actions'> | undefined {
	const {width} = useViewport();
	// By its label, since the choices change as the others go on.
	const [label, setLabel] = useState<string>();
	const frame = useCountdown(isCheered);
	if (!outcome) return undefined;

	const selected = Math.max(
		0,
		choices.findIndex(each => each.label === label),
	);
	const choice = itemAt(choices, selected);
	const text = resultLine(outcome, names);
	const banner: Span = {
		text: winnersOf(outcome).length === 0 ? ` ${text} ` : ` ★ ${text} ★ `,
		color: 'accent',
		bold: true,
	};
	const side = Math.floor((width - lineWidth([banner])) / 2);
	const step = (key: string): void =>
		setLabel(itemAt(choices, wrapIndex(selected + directionOf(key).x + directionOf(key).y, choices.length)).label);
	return {
		controls: [...confetti(side, frame, 'left').toReversed(), banner, ...confetti(side, frame, 'right')],
		status: buttonRows(choices, selected, width).map(row => centred(row, width)),
		actions: [
			{binding: keys.move, hint: 'choose', run: step},
			{binding: keys.choose, hint: choice.label.toLowerCase(), run: choice.choose},
		],
	};
}

/** Counts a few frames once it is started and then stops, so that the screen comes to rest. */
function useCountdown(isStarted: boolean): number {
	const [frame, setFrame] = useState(0);
	useEffect(() => {
		if (!isStarted) setFrame(0);
		if (!isStarted || frame === FRAMES) return undefined;
		const timer = setTimeout(() => setFrame(frame + 1), FRAME_MS);
		return () => clearTimeout(timer);
	}, [isStarted, frame]);
	return frame;
}

/** Scraps that fly out from the banner and settle, nearest first. */
function confetti(width: number, frame: number, side: string): Line {
	const random = seededRandom('confetti', side);
	const flight = 1 - (1 - frame / FRAMES) ** 2;
	const cells = range(1, width).map((): Span => ({text: ' '}));
	for (let scrap = 0; frame > 0 && scrap < width / 2.5; scrap++) {
		const [distance, shape] = [random(), Math.floor(random() * 4)];
		const position = Math.floor(1 + distance * flight * (width - 1));
		if (position < width)
			cells[position] = {text: '★•◆·'.charAt((shape + frame) % 4), color: confettiColors[scrap % 4]};
	}
	return cells;
}
