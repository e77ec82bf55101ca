import {range} from '../../../utils/lists.js';
import type {UnoRules} from '../model/rules.js';

interface Seating {
	readonly rules: UnoRules;
	readonly players: {readonly length: number};
}

/** Whether a round goes on after somebody has gone out. */
export function isForPlaces({mode}: UnoRules): boolean {
	return mode === 'places';
}

export function isInTeams({mode}: UnoRules): boolean {
	return mode === 'teams';
}

/** The seat opposite, in teams. */
export function teammateOf({rules, players: {length}}: Seating, seat: number): number | undefined {
	return isInTeams(rules) && length % 2 === 0 ? (seat + length / 2) % length : undefined;
}

/** Whether two seats play against each other. */
export function areOpponents(table: Seating, seat: number, other: number): boolean {
	return other !== seat && other !== teammateOf(table, seat);
}

/** The pairs of partners; none where each plays alone. */
export function teamsOf(table: Seating): number[][] {
	if (!isInTeams(table.rules)) return [];
	return range(0, table.players.length - 1).flatMap(seat => {
		const teammate = teammateOf(table, seat) ?? seat;
		return teammate > seat ? [[seat, teammate]] : [];
	});
}
