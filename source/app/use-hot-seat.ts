import {useState} from 'react';
import type {Table} from '../table/table.js';

/** Whose cards are on the screen. */
type Sight =
	| {readonly kind: 'open'; readonly viewer: number | undefined}
	/** Nobody's, until that seat's player lifts the curtain. */
	| {readonly kind: 'curtain'; readonly next: number}
	/** The turn is over, but its player has yet to read what it showed them. */
	| {readonly kind: 'lingering'; readonly viewer: number};

export interface HotSeat {
	readonly sight: Sight;
	lift(seat: number): void;
	/** Call after a seat has moved. */
	moved(seat: number): void;
	dropCurtain(): void;
}

/** A lifted curtain holds for one version of the game, so that anything unforeseen, an undo say, drops it. */
type Holder = {readonly seat: number; readonly version: number | 'lingering'};

/** Decides who may look, for the seats that share one keyboard. */
export function useHotSeat(table: Table, seats: readonly number[]): HotSeat {
	const [holder, setHolder] = useState<Holder>();
	const {log} = table;
	const {secrets} = log.setup.game;
	const areKept = (): boolean => secrets?.areKept(log.view(undefined)) ?? false;
	const wereKept = seats.length > 1 && areKept();

	function sight(): Sight {
		const {turn} = log.standing;
		const mover = turn !== undefined && seats.includes(turn) ? turn : undefined;
		if (seats.length <= 1) return {kind: 'open', viewer: seats[0]};
		if (!wereKept) return {kind: 'open', viewer: mover};
		if (holder?.version === 'lingering') return {kind: 'lingering', viewer: holder.seat};
		if (mover === undefined || (holder?.seat === mover && holder.version === table.version))
			return {kind: 'open', viewer: mover};
		return {kind: 'curtain', next: mover};
	}

	// A round that ends lays the hands open, and whoever was lingering may be gone when the next is dealt.
	if (holder && !wereKept) setHolder(undefined);

	return {
		sight: sight(),
		lift: seat => setHolder({seat, version: table.version}),
		moved(seat) {
			if (!wereKept) return;
			if (log.standing.turn === seat) setHolder({seat, version: table.version});
			else setHolder(secrets?.wereLearned(log.view(seat)) ? {seat, version: 'lingering'} : undefined);
		},
		dropCurtain: () => setHolder(undefined),
	};
}
