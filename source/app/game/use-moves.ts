import {useState} from 'react';
import {Aim} from '../../party/aim.js';
import type {BoardProps} from '../../widgets/board.js';
import {useGame, useSend} from '../client.js';
import {useGameInView} from './game-context.js';
import {seatsOf} from './use-hot-seat.js';

/** About as long as it takes to see that the table has changed, and to hold a finger back. */
const REACTION_MS = 600;

/** A board's ways to act. `viewer` is the seat whose hand shows, if any does. */
export function useMoves(
	viewer: number | undefined,
): {readonly onMove: (move: string) => void} & Pick<BoardProps, 'onCall'> {
	const {table, hotSeat} = useGameInView();
	const {calls = []} = useGame(table.game).definition;
	const send = useSend();
	const [aim] = useState(() => new Aim(REACTION_MS));
	aim.see(table, viewer, performance.now());

	const own = seatsOf(table);
	const onCall = (move: string, isOutOfTurn = false): void => {
		const has = (seat: number | undefined, list: 'moves' | 'interruptions'): boolean =>
			seat !== undefined && table.views[seat]?.[list].includes(move) === true;
		const isAble = (seat: number | undefined): boolean =>
			has(seat, 'interruptions') || (!isOutOfTurn && has(seat, 'moves'));
		const able = [viewer, table.turn, ...own].find(isAble);
		const seat = able ?? viewer ?? own.find(each => each !== table.turn);
		if (seat !== undefined) send({type: 'move', seat, move, at: aim.atCall(table, move, performance.now())});
	};
	return {
		onMove(move) {
			if (calls.includes(move)) onCall(move);
			else if (viewer !== undefined && send({type: 'move', seat: viewer, move, at: aim.at(table, performance.now())}))
				hotSeat.moved(viewer);
		},
		onCall: own.length > 0 ? onCall : undefined,
	};
}
