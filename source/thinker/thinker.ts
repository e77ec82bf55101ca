import {Worker} from 'node:worker_threads';
import type {GameDefinition} from '../core/game-definition.js';
import {isSearching} from '../core/levels.js';
import type {ViewInPlay} from '../core/view.js';
import type {Random} from '../utils/random.js';
import {type Answer, type Answers, type Job, type JobRequest, type Question, type Reply, solve} from './job.js';

/** After this many, threads evidently do not work on this machine, so searches run on the main one. */
const MAX_CRASHES = 3;

interface Pending {
	readonly resolve: (answer: Answer | Promise<Answer>) => void;
	readonly reject: (error: unknown) => void;
	readonly solveHere: () => Promise<Answer>;
}

/** Moves searches to a worker thread, which starts with the first of them. Whatever it fails to answer is done here. */
export class Thinker {
	readonly #script: URL;
	readonly #pending = new Map<number, Pending>();
	#worker: Worker | undefined;
	#requests = 0;
	#crashes = 0;

	constructor(script: URL) {
		this.#script = script;
	}

	/** The same game, with the same answers, except that its searching bots and its coach run in the thread. */
	serving(game: GameDefinition): GameDefinition {
		const ask = <Asked extends Question>(question: Asked, view: ViewInPlay, random: Random, signal?: AbortSignal) => {
			const state = random.state?.();
			if (!state || this.#crashes >= MAX_CRASHES) return undefined;
			const job = {...question, game: game.id, view, random: state};
			return this.#request(job, () => solve(job, [game], signal), signal) as Promise<Answers[Asked['kind']]>;
		};
		return {
			...game,
			think: (level, view, random, signal) =>
				(isSearching(level) && view.moves.length > 1 ? ask({kind: 'think', level}, view, random, signal) : undefined) ??
				game.think(level, view, random, signal),
			coach: {
				...game.coach,
				advise: (view, names, random, signal) =>
					ask({kind: 'advise', names}, view, random, signal) ?? game.coach.advise(view, names, random, signal),
				appraise: (view, move, names, random, signal) =>
					ask({kind: 'appraise', move, names}, view, random, signal) ??
					game.coach.appraise(view, move, names, random, signal),
			},
		};
	}

	async #request(job: Job, solveHere: () => Promise<Answer>, signal: AbortSignal | undefined): Promise<Answer> {
		signal?.throwIfAborted();
		const id = ++this.#requests;
		const withdraw = (): void => {
			this.#worker?.postMessage({id} satisfies JobRequest);
			this.#take(id)?.reject(signal?.reason);
		};
		signal?.addEventListener('abort', withdraw);
		try {
			return await new Promise((resolve, reject) => {
				this.#pending.set(id, {resolve, reject, solveHere});
				this.#send({id, job});
			});
		} finally {
			signal?.removeEventListener('abort', withdraw);
		}
	}

	#send(request: JobRequest): void {
		try {
			this.#worker ??= new Worker(this.#script)
				.on('message', (reply: Reply) => this.#receive(reply))
				// An error is followed by an exit.
				.on('error', () => {})
				.on('exit', () => this.#takeOver());
		} catch {
			this.#takeOver();
		}
		this.#worker?.ref();
		this.#worker?.postMessage(request);
	}

	#receive(reply: Reply): void {
		const pending = this.#take(reply.id);
		if ('answer' in reply) pending?.resolve(reply.answer);
		else pending?.reject(reply.error);
	}

	#take(id: number): Pending | undefined {
		const pending = this.#pending.get(id);
		this.#pending.delete(id);
		// An idle thread must not keep the program from ending.
		if (this.#pending.size === 0) this.#worker?.unref();
		return pending;
	}

	#takeOver(): void {
		this.#worker = undefined;
		this.#crashes++;
		for (const {resolve, solveHere} of this.#pending.values()) resolve(solveHere());
		this.#pending.clear();
	}
}
