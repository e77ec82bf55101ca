import {useEffect, useRef} from 'react';
import type {BoardProps} from '../../../../widgets/board.js';
import {useHasKeys} from '../../../../widgets/page/layer.js';
import type {UnoView} from '../../view/view.js';

/** Long enough to see which card it was. */
const LOOK_MS = 1500;

/** Alone against bots, a drawn card that does not fit passes by itself. */
export function useAutoPass({view, seats, story, isYou, onMove, step}: BoardProps<UnoView>): void {
	const isAlone = isYou && seats.every(({bot, tag}, seat) => bot || tag === 'left' || seat === view.seat);
	// After an undo, whose line has no cue, passing again would keep them from going further back.
	const isForced = view.moves.length === 1 && view.moves[0] === 'pass' && story.at(-1)?.cue !== undefined;
	const isDue = useHasKeys() && isAlone && isForced;
	const move = useRef(onMove);
	move.current = onMove;
	useEffect(() => {
		const timer = isDue ? setTimeout(() => move.current?.('pass'), LOOK_MS) : undefined;
		return () => clearTimeout(timer);
	}, [isDue, step]);
}
