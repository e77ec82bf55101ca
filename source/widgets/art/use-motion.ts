import {useEffect, useState} from 'react';
import {useTerminal} from '../../terminal/context.js';
import {startTimer} from '../../utils/clock.js';
import {useIsShown} from '../page/layer.js';

export const FRAME_MS = 65;

/** With the frame at rest, this stays under half a second. */
export const MAX_FRAMES = 7;

/** One motion begins no sooner after another, so that nothing flashes more than three times a second. */
const MIN_GAP_MS = 340;

interface Run {
	readonly length: number;
	readonly began: number;
	readonly frame: number | undefined;
}

/**
 * The frame, from 0, of the motion for the move that made a game this long; `undefined` at rest. Only a step of one
 * move has a motion, and the deal. It is drawn over a screen that is already right, so it can stop at any time.
 */
export function useMotion(length: number, frames: number): number | undefined {
	const {mayMove} = useTerminal();
	const isShown = useIsShown();
	const begin = (isNext: boolean, last: number): Run => {
		const now = performance.now();
		const moves = isNext && frames > 0 && isShown && now - last >= MIN_GAP_MS && mayMove();
		return {length, began: moves ? now : last, frame: moves ? 0 : undefined};
	};
	const [known, setRun] = useState(() => begin(length === 0, Number.NEGATIVE_INFINITY));
	const run = known.length === length ? known : begin(length === known.length + 1, known.began);
	if (run !== known) setRun(run);

	useEffect(() => {
		const {frame, began} = run;
		if (frame === undefined) return undefined;
		// By the clock, so that a late frame is dropped and the motion still ends on time.
		const step = (): void => {
			const next = Math.max(frame + 1, Math.floor((performance.now() - began) / FRAME_MS));
			setRun(old =>
				old === run ? {...run, frame: next < Math.min(frames, MAX_FRAMES) && mayMove() ? next : undefined} : old,
			);
		};
		const timer = startTimer(step, began + (frame + 1) * FRAME_MS - performance.now());
		return () => clearTimeout(timer);
	}, [run, frames, mayMove]);
	return run.frame;
}
