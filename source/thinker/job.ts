import type {Advice, Appraisal} from '../core/coach.js';
import {type GameDefinition, gameCalled} from '../core/game-definition.js';
import type {Level} from '../core/levels.js';
import type {ViewInPlay} from '../core/view.js';
import {resumedRandom} from '../utils/random.js';

/** A search as plain data, so that any thread finds the same answer. */
export type Job = {readonly game: string; readonly view: ViewInPlay; readonly random: readonly number[]} & Question;

export type Question =
	| {readonly kind: 'think'; readonly level: Level}
	| {readonly kind: 'advise'; readonly names: readonly string[]}
	| {readonly kind: 'appraise'; readonly move: string; readonly names: readonly string[]};

export interface Answers {
	readonly think: string;
	readonly advise: Advice;
	readonly appraise: Appraisal;
}

export type Answer = Answers[keyof Answers];

/** Without a job, it withdraws the one with that id. */
export interface JobRequest {
	readonly id: number;
	readonly job?: Job;
}

export type Reply = {readonly id: number} & ({readonly answer: Answer} | {readonly error: unknown});

export async function solve(job: Job, games: readonly GameDefinition[], signal?: AbortSignal): Promise<Answer> {
	const game = gameCalled(job.game, games);
	const random = resumedRandom(job.random);
	if (job.kind === 'think') return game.think(job.level, job.view, random, signal);
	if (job.kind === 'advise') return game.coach.advise(job.view, job.names, random, signal);
	return game.coach.appraise(job.view, job.move, job.names, random, signal);
}
