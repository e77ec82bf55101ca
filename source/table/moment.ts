import type {View} from '../core/game-definition.js';
import type {BotLevel} from '../core/levels.js';
import {clamp, range} from '../core/lists.js';
import type {Rules} from '../core/rule-book.js';
import type {Places} from '../core/standing.js';
import {type StoryLine, sentence} from '../core/story.js';
import type {ReadonlyLog} from './log.js';

export interface SeatSnapshot {
	readonly name: string;
	readonly bot: BotLevel | undefined;
	readonly isAway?: boolean;
	/** Whether its player has left the game. */
	readonly isGone?: boolean | undefined;
	/** Tonight; `undefined` until a game has ended. */
	readonly wins?: number | undefined;
}

/** A game after some number of moves, as plain data: live, or in a replay. */
export interface Moment {
	readonly game: string;
	readonly rules: Rules;
	/** The number of moves made by then, and by now. */
	readonly length: number;
	readonly total: number;
	readonly seats: readonly SeatSnapshot[];
	/** A spectator's, but in the replay of a finished game that of the seat to move. */
	readonly view: View;
	readonly story: readonly StoryLine[];
	/** The story's lines for the last move alone. */
	readonly cues: readonly StoryLine[];
	readonly turn: number | undefined;
	/** Between rounds, the move that goes on. */
	readonly interval: string | undefined;
	readonly outcome: Places | undefined;
	/** In a replay on the full screen, a sentence about the last move if the game can tell that it was one. */
	readonly mistake?: string | undefined;
}

/** More than the tallest panel shows. */
const STORY_LINES = 40;

/** By the view of the position, which is the same object until the game changes. */
const stories = new WeakMap<View, Pick<Moment, 'story' | 'cues'>>();

/** As anybody may see it. Who else may act is left out, since that would tell what they hold. */
export function momentOf(log: ReadonlyLog, length: number = log.length): Moment {
	const {turn, interval, outcome} = log.standingAt(length);
	const view = log.view(undefined, length);
	const told = stories.get(view) ?? {story: log.lastLines(STORY_LINES, length), cues: log.tell(length)};
	stories.set(view, told);
	const {game, rules} = log.setup;
	const seats = log.seatsAt(length).map(({name, bot, isGone}) => ({name, bot, isGone}));
	return {game: game.id, rules, length, total: log.length, seats, view, ...told, turn, interval, outcome};
}

/** Hands stay hidden unless the game is over, since it may yet be resumed. */
export function replayMoment(log: ReadonlyLog, wanted: number): Moment {
	const length = clamp(Math.trunc(wanted) || 0, 0, log.length);
	const moment = momentOf(log, length);
	const view = log.standing.outcome ? log.view(moment.turn, length) : moment.view;
	return {...moment, view, mistake: mistakeAt(log, length, log.setup.game.label)};
}

/** A whole game in sentences, with its mistakes, and how it stood at both ends. */
export interface Tale {
	readonly start: Moment;
	readonly lines: readonly string[];
	readonly end: Moment;
}

export function taleOf(log: ReadonlyLog, {mostMoves = log.length, hasMistakes = true} = {}): Tale {
	const lines = range(Math.max(0, log.length - mostMoves), log.length).flatMap(number =>
		[...log.tell(number).map(sentence), (hasMistakes && mistakeAt(log, number)) || []].flat(),
	);
	return {start: momentOf(log, 0), lines, end: momentOf(log)};
}

function mistakeAt(log: ReadonlyLog, number: number, write = (move: string): string => move): string | undefined {
	const {game} = log.setup;
	if (number === 0 || !game.review) return undefined;
	const before = log.view(undefined, number - 1);
	const mistake = game.review(before, log.view(undefined, number));
	const name = log.seatsAt(number - 1)[before.turn ?? 0]?.name;
	return mistake && `Move ${number} was a mistake: ${name} ${mistake.verdict}. Better was ${write(mistake.better)}.`;
}
