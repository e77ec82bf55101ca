import type {Translate} from '../../../../messages/translate.js';
import type {SeatLabel} from '../../../../widgets/board.js';
import type {UnoView} from '../../view/view.js';
import type {Deed} from './deeds.js';

/** All that shows at a seat. */
export interface SeatState extends Omit<SeatLabel, 'wins'>, Partial<Deed> {
	readonly cards: number;
	/** With open hands. */
	readonly hand?: readonly string[] | undefined;
	/** In Flip, for whoever may see them. */
	readonly backs: readonly string[] | undefined;
	/** The number of cards that would put the seat out, once one penalty could bring it there. */
	readonly limit: number | undefined;
	/** The score, or else the wins tonight. */
	readonly standing: string | undefined;
	readonly score: number | undefined;
	readonly isToMove: boolean;
	readonly isPartner: boolean;
	/** A letter, where there are teams and the table is seen from no seat. */
	readonly team: string | undefined;
	/** A call that stands, a last card, an empty hand, too many cards, or the place that it has taken. */
	readonly badge: 'called' | 'lastCard' | 'out' | 'putOut' | number | undefined;
	/** The cards that wait to be taken. For Draw color, nobody knows how many. */
	readonly penalty: number | '?' | undefined;
}

const NEAR_LIMIT = 10;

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
	const {mercy} = view.rules;
	const isToMove = seat === view.turn;
	return {
		...label,
		...deed,
		cards,
		backs: view.backs[seat]?.length ? view.backs[seat] : undefined,
		limit: mercy > 0 && cards >= Math.max(mercy - NEAR_LIMIT, mercy / 2) ? mercy : undefined,
		standing: view.rules.target > 0 ? `${view.scores[seat]}` : wins ? t('client.wins', {count: wins}) : undefined,
		score: view.rules.target > 0 ? view.scores[seat] : undefined,
		isToMove,
		isPartner: home !== undefined && seat !== home && view.teams[team]?.includes(home) === true,
		team: team >= 0 && (home === undefined || view.teams.length > 2) ? 'ABCDE'.charAt(team) : undefined,
		badge: label.tag === 'left' ? undefined : view.putOut.includes(seat) ? 'putOut' : place > 0 ? place : last,
		penalty: isToMove && view.phase.kind === 'penalty' ? (view.phase.until ? '?' : view.phase.count) : undefined,
	};
}
