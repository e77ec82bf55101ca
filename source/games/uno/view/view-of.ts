import type {PublicStanding, Standing} from '../../../core/standing.js';
import {itemAt} from '../../../utils/lists.js';
import type {Card} from '../model/cards.js';
import type {Suspect} from '../model/events.js';
import {moveText} from '../model/move.js';
import {playingOrder, seatAfter} from '../model/seats.js';
import {backsOf, handOf, isRoundOver, type Phase, type UnoState} from '../model/state.js';
import {interruptionsOf, isRace} from '../rules/interruptions.js';
import {isMisplay, legalMoves} from '../rules/legal-moves.js';
import {teamsOf} from '../rules/mode.js';
import {placesOf} from './places.js';
import {sightingsOf} from './sightings.js';
import type {UnoPhase, UnoView} from './view.js';

const facesOf = (cards: readonly Card[]): string[] => cards.map(card => card.face);

function publicStandingOf(state: UnoState): PublicStanding {
	const {phase, actualPlayer: turn} = state;
	if (phase.kind === 'gameOver') return {outcome: placesOf(state)};
	return {turn, interval: phase.kind === 'roundOver' ? 'deal' : undefined};
}

export function standingOf(state: UnoState): Standing {
	const standing = publicStandingOf(state);
	if (standing.outcome) return standing;
	const others = [...state.players.keys()].filter(seat => interruptionsOf(state, seat).length > 0);
	const [first] = state.out;
	const isLastRound = first !== undefined && itemAt(state.scores, first) >= state.rules.target;
	return {...standing, others, race: isRace(state), ...(isLastRound && {placed: state.out})};
}

/** Built field by field, so that a secret added to the state stays a secret. */
export function viewOf(state: UnoState, seat?: number): UnoView {
	const hand = seat === undefined ? [] : handOf(state, seat);
	const winner = state.phase.kind === 'gameOver' ? state.phase.winner : undefined;
	const standing = publicStandingOf(state);
	const isToMove = seat !== undefined && seat === standing.turn;
	const {drawn, challenged} = shownSinceLastMove(state, seat);
	// They are sorted, so that they tell nothing of the order of a hand.
	const ofOthers = (cardsOf: (other: number) => readonly Card[]): string[][] =>
		state.players.map((_, other) =>
			seat === undefined || other === seat
				? []
				: facesOf(cardsOf(other).toSorted((one, another) => one.compareTo(another))),
		);
	// Once a round is over, those who went out of it are back in the circle.
	const circle = isRoundOver(state) ? {...state, out: [], putOut: []} : state;
	return {
		seat,
		standing,
		turn: standing.turn,
		winner,
		hand: facesOf(hand),
		handSizes: state.players.map(player => player.hand.cards.length),
		top: state.piles.top?.toString(),
		pileSize: state.piles.pileSize,
		scores: [...state.scores],
		moves: isToMove ? legalMoves(state).map(moveText) : [],
		interruptions: seat === undefined ? [] : interruptionsOf(state, seat).map(moveText),
		rules: {...state.rules},
		phase: publicPhase(state, state.phase, isToMove),
		round: state.round,
		forwardOrder: state.forwardOrder,
		order: playingOrder(circle),
		next: seatAfter(circle, state.actualPlayer),
		previous: seatAfter(circle, state.actualPlayer, -1),
		places: placesOf(state).map(group => group.sort((one, other) => one - other)),
		gone: [...state.gone],
		teams: teamsOf(state),
		challenged: challenged && {...challenged, hand: [...challenged.hand]},
		drawn,
		misplays: isToMove ? facesOf(hand.filter(card => isMisplay(state, card))) : [],
		calls: [...state.calls],
		exposed: state.exposed,
		played: state.piles.seen.map(String),
		refillSize: state.piles.refillSize,
		putOut: [...state.putOut],
		side: state.side,
		pileBack: state.piles.next?.backFace?.face,
		backs: ofOthers(other => backsOf(state, other)),
		known: ofOthers(other => state.shown[other] ?? []),
		sightings: sightingsOf(state.history),
	};
}

function publicPhase(state: UnoState, phase: Phase, isToMove: boolean): UnoPhase {
	switch (phase.kind) {
		case 'turn':
			return {kind: phase.kind};
		case 'several':
			return {kind: 'turn', same: phase.number};
		case 'color':
			return {kind: phase.kind, ...(phase.reason && {reason: phase.reason})};
		case 'drawn':
			return {kind: phase.kind, card: isToMove ? phase.face : undefined};
		case 'penalty':
			return {kind: phase.kind, count: phase.count, ...(phase.until && {until: phase.until})};
		default: {
			const hands = state.players.map(player => facesOf(player.hand.cards));
			return {
				kind: phase.kind,
				winner: phase.winner,
				points: phase.points,
				hands,
				...(phase.blocked && {blocked: true}),
				...(phase.walkover && {walkover: true}),
				...(phase.lastLeft && {lastLeft: true}),
				...(phase.partner !== undefined && {partner: phase.partner}),
			};
		}
	}
}

/** What a seat has been shown since its last move began. */
function shownSinceLastMove(
	state: UnoState,
	seat: number | undefined,
): {drawn: string[]; challenged: Suspect | undefined} {
	const drawn: string[] = [];
	let challenged: Suspect | undefined;
	let isSameHand = true;
	for (let history = state.history; history && seat !== undefined; history = history.before) {
		const {event} = history;
		if ((event.type === 'moved' || event.type === 'jumpedIn' || event.type === 'left') && event.seat === seat) break;
		// What was seen before a flip is now on the backs.
		if (event.type === 'flipped') break;
		if (event.type === 'handsPassed' || (event.type === 'putOut' && event.seat === seat)) isSameHand = false;
		if (event.type === 'handsSwapped' && event.partner === seat) isSameHand = false;
		if (event.type === 'drew' && event.seat === seat && isSameHand) drawn.unshift(event.card);
		if (event.type === 'challenged' && event.seat === seat) challenged = event.suspect;
	}
	return {drawn, challenged};
}
