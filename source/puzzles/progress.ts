import {dayOf, type LocalTime} from './days.js';

/** Days in a row on which the daily puzzle was solved. */
interface Run {
	readonly first: number;
	readonly last: number;
}

/** A move of a saved game. */
export interface SavedMove {
	readonly game: string;
	readonly move: number;
}

interface Lesson extends SavedMove {
	/** The day on which it comes back. */
	readonly due: number;
	/** How often in a row the better move has been found since it was missed. */
	readonly found: number;
}

/**
 * What somebody has done at puzzles. It keeps the days themselves, and no count that a wrong clock could reset.
 */
export interface Progress {
	/** The one that was added to last comes last. */
	readonly runs: readonly Run[];
	/** Where the last daily puzzle was solved. */
	readonly zone?: number | undefined;
	readonly lessons: readonly Lesson[];
}

/** Where it is kept. Neither method throws. */
export interface ProgressStore {
	read(): Progress;
	update(change: (progress: Progress) => Progress): void;
}

export const noProgress: Progress = {runs: [], lessons: []};

export const MAX_RUNS = 50;
export const MAX_LESSONS = 100;
/** After a miss, and after each time that the better move is found. */
const DAYS_TO_WAIT = [1, 3, 7];

export function inMemory(): ProgressStore {
	let progress = noProgress;
	return {
		read: () => progress,
		update(change) {
			progress = change(progress);
		},
	};
}

export function isSolved({runs}: Progress, day: number): boolean {
	return runs.some(({first, last}) => first <= day && day <= last);
}

/** The day before today; or, after a journey east, the day before the one that it is where they were. */
function yesterdayOf({zone}: Progress, now: LocalTime): number {
	return Math.min(dayOf(now), dayOf({ms: now.ms, zone: zone ?? now.zone})) - 1;
}

/** The run that today's puzzle adds to. If the clock has gone back to before every run, it is the latest. */
export function streakOf(progress: Progress, now: LocalTime): number {
	const alive = progress.runs.filter(({last}) => last >= yesterdayOf(progress, now));
	const run = alive.findLast(({first}) => first <= dayOf(now)) ?? alive.at(-1);
	return run ? run.last - run.first + 1 : 0;
}

/** With the daily puzzle of that time solved. A date that a journey skipped counts as solved too. */
export function withDaily(progress: Progress, now: LocalTime): Progress {
	const day = dayOf(now);
	const joined = progress.runs.filter(({first, last}) => last >= yesterdayOf(progress, now) && first <= day + 1);
	const run = {
		first: Math.min(day, ...joined.map(({first}) => first)),
		last: Math.max(day, ...joined.map(({last}) => last)),
	};
	const runs = [...progress.runs.filter(each => !joined.includes(each)), run].slice(-MAX_RUNS);
	return {...progress, runs, zone: now.zone};
}

/** The longest overdue first. One that is further off than any wait was set by a clock that was ahead. */
export function lessonsDue({lessons}: Progress, today: number): SavedMove[] {
	return lessons
		.filter(({due}) => due <= today || due > today + Math.max(...DAYS_TO_WAIT) + 1)
		.sort((one, other) => one.due - other.due);
}

export function lessonAbout({lessons}: Progress, {game, move}: SavedMove): Lesson | undefined {
	return lessons.find(lesson => lesson.game === game && lesson.move === move);
}

export function withoutLesson(progress: Progress, saved: SavedMove): Progress {
	return {...progress, lessons: progress.lessons.filter(lesson => lesson !== lessonAbout(progress, saved))};
}

/** A miss starts the waits afresh. Finding the move counts only once it is due, and after the last wait it is learnt. */
export function withAnswer(progress: Progress, saved: SavedMove, isFound: boolean, today: number): Progress {
	const lesson = lessonAbout(progress, saved);
	if (isFound && !lessonsDue(progress, today).some(each => each === lesson)) return progress;
	const found = isFound ? (lesson?.found ?? 0) + 1 : 0;
	const wait = DAYS_TO_WAIT[found];
	const {lessons} = withoutLesson(progress, saved);
	const next = wait === undefined ? [] : [{game: saved.game, move: saved.move, due: today + wait, found}];
	return {...progress, lessons: [...lessons, ...next].slice(-MAX_LESSONS)};
}
