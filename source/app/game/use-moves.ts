import {useMemo, useState} from 'react';
import {StaleInputTracker} from '../../client/stale-input-tracker.js';
import {positionOf, seatsOf} from '../../client/table.js';
import {msg} from '../../messages/message.js';
import type {Position} from '../../protocol/commands.js';
import {useKeyboard} from '../../terminal/input/keyboard.js';
import {itemAt} from '../../utils/lists.js';
import type {BoardProps} from '../../widgets/board.js';
import {useNotices} from '../../widgets/page/surroundings.js';
import {useConnection, useGame, useSend} from '../connection.js';
import {useGameInView} from './game-context.js';

/** About as long as it takes to see that the table has changed, and to hold a finger back. */
const REACTION_MS = 600;

/** A board's ways to act. `viewer` is the seat whose hand shows, if any does. */
export function useMoves(
	viewer: number | undefined,
): {readonly onMove: (move: string) => void} & Pick<BoardProps, 'onCall' | 'outOfTurn'> {
	const {table} = useGameInView();
	const {calls = []} = useGame(table.game).definition;
	const send = useSend();
	const [staleInput] = useState(() => new StaleInputTracker(REACTION_MS));
	const {roundTrip} = useConnection().snapshot;
	staleInput.see(table, viewer, performance.now(), roundTrip);

	const own = seatsOf(table);
	const keyboard = useKeyboard();
	const {say} = useNotices();
	const appeared = useMemo(() => performance.now(), [table.step]);
	// A key that repeats would otherwise win every race.
	const wasHeldAlready = (): boolean => {
		const isHeld = (keyboard.heldSince ?? appeared) < appeared;
		if (isHeld) say(msg('game.keyWasHeld'));
		return isHeld;
	};

	const onCall = (moves: readonly string[], isOutOfTurn = false): void => {
		if (wasHeldAlready()) return;
		const mayMake = (seat: number | undefined, move: string): boolean => {
			const view = seat === undefined ? undefined : table.views[seat];
			return view !== undefined && (view.interruptions.includes(move) || (!isOutOfTurn && view.moves.includes(move)));
		};
		const at = (move: string): Position => staleInput.atCall(table, move, performance.now());
		// One that somebody else has just taken away was meant too, and is told who was quicker.
		const move =
			moves.find(each => own.some(seat => mayMake(seat, each)) || at(each).version !== table.version) ??
			itemAt(moves, moves.length - 1);
		const able = [viewer, table.turn, ...own].find(seat => mayMake(seat, move));
		const seat = able ?? viewer ?? own.find(each => each !== table.turn);
		if (seat !== undefined) send({type: 'move', seat, move, at: at(move)});
	};
	return {
		onMove(move) {
			if (calls.includes(move)) return onCall([move]);
			if (viewer === undefined || (table.views[viewer]?.interruptions.includes(move) && wasHeldAlready())) return;
			send({type: 'move', seat: viewer, move, at: staleInput.at(table, performance.now())});
		},
		onCall: own.length > 0 ? onCall : undefined,
		outOfTurn: {
			movesOf(seat) {
				const {moves = [], interruptions = []} = table.views[seat] ?? {};
				return [...interruptions, ...moves.filter(move => calls.includes(move))];
			},
			make(seat, move) {
				if (!wasHeldAlready()) send({type: 'move', seat, move, at: positionOf(table)});
			},
		},
	};
}
