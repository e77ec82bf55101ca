import {counted} from '../../../../utils/text.js';
import type {SeatLabel} from '../../../../widgets/board.js';
import type {Span} from '../../../../widgets/spans.js';
import type {UnoView} from '../../view/view.js';
import type {Deed} from './deeds.js';

/** All that shows at a seat. It is flat, so that a seat which has not changed is not drawn again. */
export interface SeatState extends Omit<SeatLabel, 'wins'>, Partial<Deed> {
	readonly cards: number;
	/** The score, or else the wins tonight. */
	readonly standing: string | undefined;
	readonly isToMove: boolean;
	readonly isPartner: boolean;
	/** A letter, where there are teams and the table is seen from no seat. */
	readonly team: string | undefined;
	readonly badge: 'UNO!' | '1 left' | 'OUT' | '1st' | '2nd' | '3rd' | `${number}th` | undefined;
	/** The cards that wait to be taken. */
	readonly penalty: number | undefined;
}

function ordinal(place: number): '1st' | '2nd' | '3rd' | `${number}th` {
	return (['1st', '2nd', '3rd'] as const)[place - 1] ?? `${place}th`;
}

export function seatState(
	view: UnoView,
	seat: number,
	{wins, ...label}: SeatLabel,
	deed: Deed | undefined,
	home: number | undefined,
): SeatState {
	const cards = view.handSizes[seat] ?? 0;
	const place = view.places.findIndex(group => group.includes(seat)) + 1;
	const team = view.teams.findIndex(seats => seats.includes(seat));
	const last = view.calls.includes(seat) ? 'UNO!' : cards === 1 ? '1 left' : cards === 0 ? 'OUT' : undefined;
	const isToMove = seat === view.turn;
	return {
		...label,
		...deed,
		cards,
		standing: view.rules.target > 0 ? `${view.scores[seat]}` : wins ? counted(wins, 'win') : undefined,
		isToMove,
		isPartner: home !== undefined && seat !== home && view.teams[team]?.includes(home) === true,
		team: team >= 0 && (home === undefined || view.teams.length > 2) ? 'ABCDE'.charAt(team) : undefined,
		badge: label.tag === 'left' ? undefined : place > 0 ? ordinal(place) : last,
		penalty: isToMove && view.phase.kind === 'penalty' ? view.phase.count : undefined,
	};
}

export function badgeSpan(badge: NonNullable<SeatState['badge']>, isPadded: boolean): Span {
	const text = isPadded ? ` ${badge} ` : badge;
	if (badge === '1 left') return {text, background: 'yellow', color: 'black', bold: true};
	return {text, background: badge === 'UNO!' ? 'red' : 'green', color: 'white', bold: true};
}
