import {type Avatar, avatarAt} from '../core/avatar.js';
import type {Level} from '../core/levels.js';
import type {Rules} from '../core/rule-book.js';
import {type PublicStanding, publicPartOf} from '../core/standing.js';
import {type StoryLine, storySentence} from '../core/story.js';
import type {View} from '../core/view.js';
import type {Message} from '../messages/message.js';
import {clamp, itemAt, range} from '../utils/lists.js';
import {getOrAdd} from '../utils/maps.js';
import type {ReadonlyLog} from './log.js';

interface SeatSnapshot {
	readonly name: string;
	readonly bot: Level | undefined;
	readonly avatar: Avatar;
	/** Their number key, for a person in a live game at one keyboard. */
	readonly number?: number | undefined;
	readonly isAway?: boolean;
	/** Whether its player has left the game. */
	readonly isGone?: boolean | undefined;
	/** Tonight; `undefined` until a game has ended. */
	readonly wins?: number | undefined;
}

/** A game after some number of moves, as plain data: live, or in a replay. */
export type Moment = MomentDetails & PublicStanding;

interface MomentDetails {
	readonly game: string;
	readonly rules: Rules;
	/** The number of moves made by then, and by now. */
	readonly length: number;
	readonly total: number;
	readonly seats: readonly SeatSnapshot[];
	/** A spectator's, but in the replay of a finished game a seat's. */
	readonly view: View;
	readonly story: readonly StoryLine[];
	/** The story's lines for the last move alone. */
	readonly cues: readonly StoryLine[];
}

/** More than the tallest panel shows. */
const STORY_LINES = 45;

/** By the view of the position, which is the same object until the game changes. */
const stories = new WeakMap<View, Pick<Moment, 'story' | 'cues'>>();

/** As anybody may see it. Who else may act is left out, since that would tell what they hold. */
export function momentOf(log: ReadonlyLog, length: number = log.length): Moment {
	const standing = publicPartOf(log.standingAt(length));
	const view = log.view(undefined, length);
	const told = getOrAdd(stories, view, () => ({story: log.lastLines(STORY_LINES, length), cues: log.tell(length)}));
	const {game, rules} = log.setup;
	const seats = log
		.seatsAt(length)
		.map(({name, bot, isGone, avatar}, seat) => ({name, bot, isGone, avatar: avatar ?? avatarAt(seat)}));
	return {game: game.id, rules, length, total: log.length, seats, view, ...told, ...standing};
}

/** As a seat saw it, or else the seat to move. Hands stay hidden unless the game is over, since it may yet be resumed. */
export function replayMoment(log: ReadonlyLog, wanted: number, seat?: number): Moment {
	const length = clamp(Math.trunc(wanted) || 0, 0, log.length);
	const moment = momentOf(log, length);
	const viewer = seat !== undefined && seat < moment.seats.length ? seat : moment.turn;
	return log.standing.outcome ? {...moment, view: log.view(viewer, length)} : moment;
}

/** A whole game in sentences, and how it stood at both ends. */
export interface Tale {
	readonly start: Moment;
	readonly lines: readonly Message[];
	readonly end: Moment;
}

/** A remark follows the move of its number. */
export function taleOf(log: ReadonlyLog, maxMoves: number = log.length, remarks?: ReadonlyMap<number, Message>): Tale {
	const numbers = range(Math.max(0, log.length - maxMoves), log.length);
	return {
		start: momentOf(log, 0),
		lines: numbers.flatMap(number =>
			log
				.tell(number)
				.map(storySentence)
				.concat(remarks?.get(number) ?? []),
		),
		end: momentOf(log),
	};
}

/** A call that the table makes for a seat is not offered to it, so that no screen, tip or bot urges it. */
export function viewOfferedTo(log: ReadonlyLog, seat: number): View {
	const view = log.view(seat);
	const {aiding, calls = []} = log.setup.game;
	if (!log.hasRaces) return {...view, moves: view.moves.filter(move => !calls.includes(move)), interruptions: []};
	const call = itemAt(log.seats, seat).aids?.isUnoCalled && aiding?.call;
	return call ? {...view, moves: view.moves.filter(move => move !== call)} : view;
}
