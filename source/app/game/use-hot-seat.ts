import {useState} from 'react';
import type {TableSnapshot} from '../../protocol/snapshot.js';
import {jumpsIn} from '../../table/pacing.js';
import {useConnection, useGame, useParty} from '../client.js';

/** Whose cards are on the screen. */
type Sight =
	| {readonly kind: 'open'; readonly viewer: number | undefined}
	/** Nobody's, until that seat's player lifts the curtain. */
	| {readonly kind: 'curtain'; readonly next: number}
	/** The turn is over, but its player has yet to read what it showed them, or could jump in. */
	| {readonly kind: 'lingering'; readonly viewer: number};

export interface HotSeat {
	readonly sight: Sight;
	lift(seat: number): void;
	/** Call after a seat has moved. */
	moved(seat: number): void;
	dropCurtain(): void;
}

/** A lifted curtain holds for one step of the game, so that anything unforeseen, an undo say, drops it. */
interface Holder {
	readonly seat: number;
	readonly step: number | 'lingering';
	/** Who shared the keyboard then. */
	readonly company: string;
}

export function seatsOf({views}: TableSnapshot): number[] {
	return Object.keys(views).map(Number);
}

/** Decides who may look, for the seats that share one keyboard. */
export function useHotSeat(table: TableSnapshot): HotSeat {
	const {client} = useConnection();
	const {code, plan} = useParty();
	const {secrets, calls} = useGame(table.game).definition;
	const seats = seatsOf(table);
	const company = seats.map(seat => `${seat} ${table.seats[seat]?.name}`).join('\n');
	const [known, setHolder] = useState<Holder | undefined>(
		seats.length === 1 ? {seat: seats[0] ?? 0, step: table.step, company} : undefined,
	);
	const holder = known?.company === company ? known : undefined;
	const areKept = code === undefined && plan.hasCurtain && (secrets?.areKept(table.view) ?? false);

	function sight(): Sight {
		const {turn, step} = table;
		const [only] = seats;
		// Somebody who is left alone with the bots may not be the one who has the keyboard.
		if (seats.length <= 1)
			return only !== undefined && areKept && !holder ? {kind: 'curtain', next: only} : {kind: 'open', viewer: only};
		const mover = turn !== undefined && seats.includes(turn) ? turn : undefined;
		if (!areKept) return {kind: 'open', viewer: mover};
		if (holder?.step === 'lingering') return {kind: 'lingering', viewer: holder.seat};
		if (mover === undefined || (holder?.seat === mover && holder.step === step)) return {kind: 'open', viewer: mover};
		return {kind: 'curtain', next: mover};
	}

	// Whoever came and went in between may still have the keyboard, so the same company again must not lift it.
	if (known && !holder) setHolder(undefined);
	// A round that ends lays the hands open, and whoever was lingering may be gone when the next is dealt.
	if (known && seats.length > 1 && !areKept) setHolder(undefined);

	return {
		sight: sight(),
		lift: seat => setHolder({seat, step: table.step, company}),
		moved(seat) {
			const after = client.snapshot().party?.table;
			const view = after?.views[seat];
			if (!areKept || seats.length === 1 || !view) return;
			if (after.turn === seat) setHolder({seat, step: after.step, company});
			else
				setHolder(
					secrets?.wereLearned(view) || jumpsIn(view, calls).length > 0
						? {seat, step: 'lingering', company}
						: undefined,
				);
		},
		dropCurtain: () => seats.length > 1 && setHolder(undefined),
	};
}
