import {useState} from 'react';
import {seatsOf} from '../../client/table.js';
import type {TableSnapshot} from '../../protocol/snapshot.js';
import {useGame, useParty} from '../connection.js';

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
	dropCurtain(): void;
}

/** A lifted curtain holds for one step of the game, so that anything unforeseen, an undo say, drops it. */
interface Holder {
	readonly seat: number;
	readonly step: number;
	readonly isLingering?: boolean;
	/** Who shared the keyboard then. */
	readonly company: string;
}

/** Decides who may look, for the seats that share one keyboard. */
export function useHotSeat(table: TableSnapshot): HotSeat {
	const {kind, plan} = useParty();
	const {secrets} = useGame(table.game).definition;
	const seats = seatsOf(table);
	const company = seats.map(seat => `${seat} ${table.seats[seat]?.name}`).join('\n');
	const [known, setHolder] = useState<Holder | undefined>(
		seats.length === 1 ? {seat: seats[0] ?? 0, step: table.step, company} : undefined,
	);

	const areKept =
		kind === 'keyboard' && plan.hasCurtain && !plan.hasOpenHands && (secrets?.areKept(table.view) ?? false);

	/** Somebody who has just moved keeps their cards if they move again, or have something to read. */
	function afterStep(last: Holder): Holder | undefined {
		const {step, turn, lastMover, views} = table;
		const view = views[last.seat];
		// A bot's move must not cut their look short. A change without a mover is an undo or a redo.
		if (lastMover !== last.seat || !view)
			return last.isLingering && lastMover !== undefined ? {...last, step} : undefined;
		if (turn === last.seat) return {...last, step, isLingering: false};
		return secrets?.wereLearned(view) ? {...last, step, isLingering: true} : undefined;
	}

	function stillHolding(last: Holder): Holder | undefined {
		// Whoever came and went in between may still have the keyboard, so the same company again must not lift it.
		if (last.company !== company) return undefined;
		if (seats.length <= 1) return last;
		// A round that ends lays the hands open, and whoever was lingering may be gone when the next is dealt.
		if (!areKept) return undefined;
		return last.step === table.step ? last : afterStep(last);
	}

	const holder = known && stillHolding(known);
	if (holder !== known) setHolder(holder);

	function sight(): Sight {
		const {turn} = table;
		const [only] = seats;
		// Somebody who is left alone with the bots may not be the one who has the keyboard.
		if (seats.length <= 1)
			return only !== undefined && areKept && !holder ? {kind: 'curtain', next: only} : {kind: 'open', viewer: only};
		const mover = turn !== undefined && seats.includes(turn) ? turn : undefined;
		if (!areKept) return {kind: 'open', viewer: mover};
		if (holder?.isLingering) return {kind: 'lingering', viewer: holder.seat};
		if (mover === undefined || holder?.seat === mover) return {kind: 'open', viewer: mover};
		return {kind: 'curtain', next: mover};
	}

	return {
		sight: sight(),
		lift: seat => setHolder({seat, step: table.step, company}),
		dropCurtain: () => seats.length > 1 && setHolder(undefined),
	};
}
