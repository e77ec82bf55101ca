import type {Mistake} from '../core/coach.js';
import {type Message, msg, sentences} from '../messages/message.js';

/** The reviewed seat's chance after that many moves. */
export interface Point {
	readonly number: number;
	readonly chance: number;
}

/** A move of the reviewed seat's that lost something. */
export interface Blunder extends Point {
	readonly move: string;
	readonly mistake: Mistake;
}

/** A review as far as it has got, as plain data. */
export interface Findings {
	readonly game: string;
	readonly names: readonly string[];
	/** Whose chances and mistakes these are. */
	readonly seat: number;
	/** Whether hands were hidden. Only that seat's decisions are judged then, and the chances are for the round. */
	readonly hasSecrets: boolean;
	/** The moves that it covers. Only a very long game's start after 1. */
	readonly first: number;
	readonly last: number;
	/** How much of the work is done, which is 1 only at the end. */
	readonly progress: number;
	readonly points: readonly Point[];
	/** The few that lost most, in the order of play. */
	readonly blunders: readonly Blunder[];
	/** Those, and the smaller ones. */
	readonly mistakes: number;
	/** Why it stopped short, if it did. */
	readonly problem?: Message | undefined;
}

export function percent(chance: number): Message {
	return msg('number.percent', {number: Math.round(100 * chance)});
}

/** After that many moves. A move with no choice changes nothing, and the time before the first decision is like it. */
export function chanceAt({points}: Findings, length: number): number | undefined {
	return (points.findLast(({number}) => number <= length) ?? points[0])?.chance;
}

/** What a whole review comes to. */
export function summarizeReview({blunders, mistakes, points, problem}: Findings, name: string): Message {
	if (problem) return problem;
	if (points.length === 0) return msg('review.noChoice', {name});
	if (mistakes === 0) return msg('review.noMistake', {name});
	return sentences(
		msg('review.mistakes', {name, count: mistakes}),
		mistakes > blunders.length && msg('review.worst', {count: blunders.length}),
	);
}
