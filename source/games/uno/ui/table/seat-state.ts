import type {Translate} from '../../../../messages/translate.js';
import type {SeatLabel} from '../../../../widgets/board.js';
import type {UnoView} from '../../view/view.js';
import type {Deed} from './deeds.js';

/** All that shows at a seat. */
export interface SeatState extends Omit<SeatLabel, 'wins'>, Partial<Deed> {
	readonly cards: number;
	/** With open hands. */
	readonly hand?: readonly string[] | undefined;
	/** The score, or else the wins tonight. */
	readonly standing: string | undefined;
	readonly score: number | undefined;
	readonly isToMove: boolean;
	readonly isPartner: boolean;
	/** A letter, where there are teams and the table is seen from no seat. */
	readonly team: string | undefined;
	/** A call that stands, a last card, an empty hand, or the place that it has taken. */
	readonly badge: 'called' | 'lastCard' | 'out' | number | undefined;
	/** The cards that wait to be taken. */
	readonly penalty: number | undefined;
}

export function seatState(
	view: UnoView,
	seat: number,
	{wins, ...label}: SeatLabel,
	deed: Deed | undefined,
	home: number | undefined,
	t: Translate,
): SeatState {
	const cards = view.handSizes[seat] ?? 0;
	const place = view.places.findIndex(group => group.includes(seat)) + 1;
	const team = view.teams.findIndex(seats => seats.includes(seat));
	const last = view.calls.includes(seat) ? 'called' : cards === 1 ? 'lastCard' : cards === 0 ? 'out' : undefined;
	const isToMove = seat === view.turn;
	return {
		...label,
		...deed,
		cards,
		standing: view.rules.target > 0 ? `${view.scores[seat]}` : wins ? t('client.wins', {count: wins}) : undefined,
		score: view.rules.target > 0 ? view.scores[seat] : undefined,
		isToMove,
		isPartner: home !== undefined && seat !== home && view.teams[team]?.includes(home) === true,
		team: team >= 0 && (home === undefined || view.teams.length > 2) ? 'ABCDE'.charAt(team) : undefined,
		badge: label.tag === 'left' ? undefined : place > 0 ? place : last,
		penalty: isToMove && view.phase.kind === 'penalty' ? view.phase.count : undefined,
	};
}
