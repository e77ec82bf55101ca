import {attempt, fail, refuse} from '../core/errors.js';
import type {GameDefinition} from '../core/game-definition.js';
import type {BotLevel} from '../core/levels.js';
import {type Message, msg} from '../messages/message.js';
import {showDay} from '../messages/times.js';
import {appraise} from '../review/appraise.js';
import {decisionAt} from '../review/decisions.js';
import {whyNotReview} from '../review/review.js';
import type {ReadonlyLog} from '../table/log.js';
import type {Clock} from '../utils/clock.js';
import {newSeed} from '../utils/random.js';
import {inSlices} from '../utils/slices.js';
import {BetterMove} from './better-move.js';
import {compose, dailyRecipe} from './compose.js';
import {dayOf, type LocalTime, localTime, parseDay, spellDay} from './days.js';
import type {Exercise, PuzzleView} from './exercise.js';
import {ForcedWin, type Solver} from './forced-win.js';
import {
	isSolved,
	lessonAbout,
	lessonsDue,
	type ProgressStore,
	type SavedMove,
	streakOf,
	withAnswer,
	withDaily,
	withoutLesson,
} from './progress.js';

/** What a keyboard or a server gives one person's trainer. */
interface TrainerOptions {
	readonly games: readonly GameDefinition[];
	readonly clock: Clock;
	readonly progress: ProgressStore;
	/** For the puzzles that are not daily ones. */
	readonly seed: string | undefined;
	solver(): Solver;
	/** A saved game. Throws `SaveError`. */
	readGame(id: string): ReadonlyLog;
	/** Whether that seat of a game was this person's. */
	isOwn(log: ReadonlyLog, seat: number): boolean;
}

/** What is waiting today. */
export interface Training {
	readonly daily: {readonly game: string; readonly name: Message; readonly level: BotLevel};
	readonly isSolved: boolean;
	readonly streak: number;
	readonly mistakesDue: number;
}

export interface PuzzleSnapshot extends PuzzleView {
	/** `Today's puzzle`. */
	readonly title: Message;
	/** Once it is over: what that has done to the streak, or when it comes back. */
	readonly outlook: Message | undefined;
	/** Goes up with each puzzle. */
	readonly number: number;
	/** Differs whenever anything else does. */
	readonly step: number;
}

interface Current {
	readonly title: Message;
	readonly exercise: Exercise;
	/** Notes the result in the progress, and gives the outlook. */
	readonly finish?: ((isSolved: boolean) => Message | undefined) | undefined;
}

/** One person's puzzles, one at a time. Refusals throw. */
export class Trainer {
	readonly #options: TrainerOptions;
	#current: Current | undefined;
	#snapshot: PuzzleSnapshot | undefined;
	#step = 0;
	#number = 0;
	#isBusy = false;

	constructor(options: TrainerOptions) {
		this.#options = options;
	}

	get games(): readonly GameDefinition[] {
		return this.#options.games;
	}

	get snapshot(): PuzzleSnapshot | undefined {
		return this.#snapshot;
	}

	get training(): Training {
		const now = this.#now();
		const progress = this.#options.progress.read();
		const {game, level} = dailyRecipe(dayOf(now), this.#options.games);
		return {
			daily: {game: game.id, name: game.puzzler.name(game.puzzler.lengths[level]), level},
			isSolved: isSolved(progress, dayOf(now)),
			streak: streakOf(progress, now),
			mistakesDue: lessonsDue(progress, dayOf(now)).length,
		};
	}

	/** Only today's counts towards the streak, and it does so for the day on which it was begun. */
	async startDaily(date: string | undefined): Promise<void> {
		const {games, progress, solver} = this.#options;
		const now = this.#now();
		const day = date === undefined ? dayOf(now) : parseDay(date);
		const finish = (): Message => {
			progress.update(before => withDaily(before, now));
			return msg('puzzle.streakNow', {count: streakOf(progress.read(), now)});
		};
		await this.#start(async () => ({
			exercise: new ForcedWin(await inSlices(compose(dailyRecipe(day, games))), solver()),
			...(day === dayOf(now)
				? {title: msg('puzzle.today'), finish}
				: {title: msg('puzzle.ofDate', {date: showDay(spellDay(day))})}),
		}));
	}

	startFresh(game: GameDefinition, level: BotLevel): Promise<void> {
		const seed = `${this.#options.seed ?? newSeed()} ${this.#number}`;
		return this.#start(async () => ({
			title: msg('puzzle.title'),
			exercise: new ForcedWin(await inSlices(compose({game, level, seed})), this.#options.solver()),
		}));
	}

	/** The mistake that has waited longest. One whose game is gone, or is no longer finished, is dropped. */
	startDue(): Promise<void> {
		const {progress, readGame, isOwn} = this.#options;
		return this.#start(async () => {
			for (const saved of lessonsDue(progress.read(), dayOf(this.#now()))) {
				const log = attempt(() => readGame(saved.game)).result;
				const isAllowed = log && !whyNotReview(log) && isOwn(log, decisionAt(log, saved.move)?.seat ?? -1);
				const current = isAllowed && (await this.#mistakeIn(log, saved.move, saved.game));
				if (current) return current;
				progress.update(before => withoutLesson(before, saved));
			}
			fail(msg('puzzle.noneDue'));
		});
	}

	/** A mistake that a review has found. Only one of their own, in a game that is saved as `id`, comes back. */
	startMistake(log: ReadonlyLog, number: number, id: string | undefined): Promise<void> {
		refuse(whyNotReview(log));
		return this.#start(async () => (await this.#mistakeIn(log, number, id)) ?? fail(msg('puzzle.noMistake')));
	}

	play(move: string): Promise<void> {
		return this.#advance('open', exercise => exercise.play(move));
	}

	hint(): Promise<void> {
		return this.#advance('open', exercise => exercise.hint());
	}

	retry(): Promise<void> {
		return this.#advance('refuted', async exercise => exercise.retry?.());
	}

	stop(): void {
		this.#current = undefined;
		this.#snapshot = undefined;
	}

	#now(): LocalTime {
		return localTime(this.#options.clock.date());
	}

	async #mistakeIn(log: ReadonlyLog, number: number, id: string | undefined): Promise<Current | undefined> {
		const decision = decisionAt(log, number);
		const mistake = decision && (await appraise(log, decision)).mistake;
		if (!decision || !mistake) return undefined;
		const saved = id !== undefined && this.#options.isOwn(log, decision.seat) && {game: id, move: number};
		return {
			title: msg('puzzle.betterMove'),
			exercise: new BetterMove(log, decision, mistake),
			finish: saved ? isFound => this.#schedule(saved, isFound) : undefined,
		};
	}

	#schedule(saved: SavedMove, isFound: boolean): Message | undefined {
		const {progress} = this.#options;
		const today = dayOf(this.#now());
		progress.update(before => withAnswer(before, saved, isFound, today));
		const lesson = lessonAbout(progress.read(), saved);
		return lesson && msg('puzzle.comesBack', {days: lesson.due - today});
	}

	#start(prepare: () => Promise<Current>): Promise<void> {
		return this.#runAlone(async () => {
			this.#current = await prepare();
			this.#number++;
		});
	}

	#advance(stage: PuzzleView['stage'], act: (exercise: Exercise) => Promise<void>): Promise<void> {
		const current = this.#current ?? fail(msg('puzzle.noneOpen'));
		if (this.#snapshot?.stage !== stage) fail(msg(stage === 'open' ? 'puzzle.isOver' : 'puzzle.nothingToRetry'));
		return this.#runAlone(() => act(current.exercise));
	}

	/** Does the work and makes a new snapshot. Refusing other work meanwhile bounds a visitor's load on a server. */
	async #runAlone(work: () => Promise<void>): Promise<void> {
		if (this.#isBusy) fail(msg('puzzle.isBusy'));
		this.#isBusy = true;
		try {
			await work();
		} finally {
			this.#isBusy = false;
		}
		if (!this.#current) return;
		const {title, exercise, finish} = this.#current;
		const {view} = exercise;
		const isOver = view.stage === 'solved' || view.stage === 'missed';
		this.#snapshot = {
			...view,
			title,
			outlook: isOver ? finish?.(view.stage === 'solved') : undefined,
			number: this.#number,
			step: ++this.#step,
		};
	}
}
