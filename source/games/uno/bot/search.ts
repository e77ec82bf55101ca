import {itemAt} from '../../../utils/lists.js';
import type {Random} from '../../../utils/random.js';
import type {Work} from '../../../utils/slices.js';
import type {Move} from '../model/move.js';
import {countIn, isIn} from '../model/seats.js';
import {cloneState, type MutableState} from '../model/state.js';
import {areOpponents, isForPlaces, isInTeams} from '../rules/mode.js';
import {pointsFrom} from '../rules/scoring.js';
import type {UnoView} from '../view/view.js';
import {rate, ratePoints} from './heuristic.js';
import {imagine, unseenCards} from './imagine.js';
import {PlayOut} from './play-out.js';
import type {Situation} from './situation.js';
import {chanceOf, expectedLead} from './strength.js';

/** A fixed number, so that a seeded game is the same on every machine. */
const PLAY_OUTS = 1020;
const MAX_CANDIDATES = 6;
const STAGES = 3;

/** Past this many moves a play-out is mostly luck, and an estimate from the hands has less noise. */
const HORIZON = 18;

/** A margin of so many points in a match is worth as much as a won round is elsewhere. */
const POINTS_FOR_A_WIN = 150;

/** The chance of winning that one point of the heuristic is worth. It settles what the play-outs leave close. */
export const HEURISTIC_WEIGHT = 0.0015;

interface Candidate {
	readonly move: Move;
	readonly rating: number;
	/** The sum of its play-outs' chances. */
	total: number;
}

/** Tries each candidate on the same imagined deals, dropping the worse ones after each stage. */
export function* search(view: UnoView, moves: readonly Move[], situation: Situation, random: Random): Work<Move> {
	const unseen = unseenCards(view);
	let candidates = shortlist(moves, situation);
	let deals = 0;
	const worth = ({total, rating}: Candidate): number => total / deals + HEURISTIC_WEIGHT * rating;

	for (let stage = 0; stage < STAGES && candidates.length > 1; stage++) {
		for (let spent = 0; spent < PLAY_OUTS / STAGES; spent += candidates.length) {
			const state = imagine(view, unseen, situation.opponents, random);
			for (const candidate of candidates) {
				const end = cloneState(state);
				const chance = playOut(end, candidate.move, situation, random);
				candidate.total += view.rules.target > 0 ? withPoints(chance, end, state.actualPlayer, situation.next) : chance;
			}
			deals++;
			yield;
		}
		candidates.sort((one, other) => worth(other) - worth(one));
		const leader = worth(itemAt(candidates, 0));
		// About three standard errors of the difference between two candidates.
		const margin = 0.6 / Math.sqrt(deals);
		candidates = candidates.slice(0, STAGES - stage).filter(candidate => worth(candidate) > leader - margin);
	}
	return itemAt(candidates, 0).move;
}

/** In a match, it also matters how much a round is won or lost by. */
function withPoints(chance: number, end: MutableState, seat: number, rival: number): number {
	const margin = chance * pointsFrom(end, rival) - (1 - chance) * pointsFrom(end, seat);
	return chance / 2 + margin / POINTS_FOR_A_WIN;
}

export function shortlist(moves: readonly Move[], situation: Situation): Candidate[] {
	const rated = moves.map(move => ({move, rating: rate(situation, move) + ratePoints(situation, move), total: 0}));
	rated.sort((one, other) => other.rating - one.rating);
	// Holding back is only worth a search where the heuristic thinks it a close call.
	const isHopeless = ({move, rating}: Candidate): boolean =>
		(move.kind === 'draw' || move.kind === 'pass') && rating < itemAt(rated, 0).rating - 2;
	return rated.filter(candidate => !isHopeless(candidate)).slice(0, MAX_CANDIDATES);
}

/** From 0 to 1: the chance to win, alone or as a team, or in a round for places the share of the rivals left behind. */
export function playOut(state: MutableState, first: Move, {opponents}: Situation, random: Random): number {
	const seat = state.actualPlayer;
	const round = new PlayOut(state, opponents.clone(), random);
	const rivals = countIn(state) - 1;
	const outBefore = state.out.length;
	// Whoever is put out can still win through a partner.
	const isDone = (): boolean => !isIn(state, seat) && !isInTeams(state.rules);
	round.perform(first);
	for (let moves = 0; round.winner === undefined && !isDone(); moves++) {
		if (moves >= HORIZON && state.phase.kind === 'turn') {
			return isForPlaces(state.rules) ? expectedLead(state, seat) / rivals : chanceOf(state, seat);
		}
		round.step();
	}
	if (state.out.includes(seat)) return 1 - (state.out.indexOf(seat) - outBefore) / rivals;
	return round.winner === undefined || areOpponents(state, seat, round.winner) ? 0 : 1;
}
