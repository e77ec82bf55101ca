import * as v from 'valibot';
import {animals, personColors} from '../core/avatar.js';
import {levels, usualLevels} from '../core/levels.js';
import {languageCodes} from '../messages/languages.js';

/** In characters as a reader counts them. */
export const MAX_TALK_LENGTH = 200;

export const phrases = ['hello', 'goodLuck', 'nice', 'sorry', 'wait', 'goodGame', 'leaving', 'again'] as const;

const whole = v.pipe(v.number(), v.integer());
const level = v.picklist(levels);
const position = v.object({number: whole, version: whole});

/** The game and the position that the sender was looking at, so that a late command cannot land on another. */
export type Position = v.InferOutput<typeof position>;

/** People go by their names. Where one may be left out, it means the sender: only a keyboard speaks for several. */
const name = v.string();
const ownName = v.optional(name);

function command<const Type extends string, const Fields extends v.ObjectEntries>(type: Type, fields: Fields) {
	return v.object({type: v.literal(type), ...fields});
}

/** Everything that a client can ask to have done. Each has a handler in `party/commands/`. */
export const commandSchema = v.variant('type', [
	// Finding a table. A code is a table's, or a guest's own.
	command('open', {game: v.string()}),
	command('join', {code: v.string()}),
	command('spectate', {code: v.string()}),
	command('giveUp', {code: v.string()}),
	// Goes to the next of the sender's other tables where it is their turn.
	command('nextTable', {}),
	command('setName', {name}),
	// What is left out stays as it is.
	command('setAvatar', {
		name: ownName,
		color: v.optional(v.picklist(personColors)),
		animal: v.optional(v.picklist(animals)),
	}),

	// At one keyboard, for that person's turns. Without a language they have the keyboard's.
	command('setLanguage', {name, language: v.optional(v.picklist(languageCodes))}),

	// Talk. A mute is for the sender alone, or by the host for everybody.
	command('say', {text: v.string(), phrase: v.optional(v.picklist(phrases))}),
	command('mute', {name, isMuted: v.boolean(), isForAll: v.boolean()}),

	// The next game.
	command('setGame', {game: v.string()}),
	command('setRules', {rules: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]))}),
	command('setClock', {seconds: v.union([v.number(), v.nan()])}),
	command('setCurtain', {hasCurtain: v.boolean()}),
	command('setOpenHands', {hasOpenHands: v.boolean()}),
	// What is left out stays as it is, and a `handSize` of null is the rule's.
	command('setAids', {name, isUnoCalled: v.optional(v.boolean()), handSize: v.optional(v.nullable(v.number()))}),
	command('setListed', {isListed: v.boolean()}),
	command('setClosed', {isClosed: v.boolean()}),
	command('start', {}),
	command('resetTally', {}),
	// Ends the game of that number early, or puts its result away.
	command('end', {number: whole}),

	// Who plays.
	command('addBot', {level}),
	command('addPerson', {name}),
	command('remove', {name}),
	command('rename', {name, to: name}),
	// Without a level, a bot becomes a person.
	command('setKind', {name, level: v.optional(level)}),
	// Past either end of the order, they come round to the other.
	command('moveSeat', {name, step: v.picklist([1, -1])}),
	command('sit', {name: ownName}),
	command('watch', {name: ownName}),
	command('handOver', {name: ownName}),
	command('dealIn', {name: ownName}),
	command('dealOut', {name: ownName}),
	command('takeOver', {bot: name, name: ownName}),
	// The seat is that of `name`, who is away. The host can also give a bot's.
	command('askForSeat', {name}),
	command('giveSeat', {name, to: name}),
	command('takeHost', {}),
	// Stepping out keeps the seat, and leaving gives it up.
	command('stepOut', {}),
	command('leave', {}),
	// Somebody is at the keyboard, so a host is not idle.
	command('reportActivity', {}),

	// Play.
	command('move', {seat: whole, move: v.string(), at: position}),
	// Turn by turn: that seat does not jump in.
	command('decline', {seat: whole}),
	// Between games there is no position.
	command('ready', {at: v.optional(position)}),
	command('hurry', {at: position}),
	command('nudge', {}),
	command('undo', {}),
	command('redo', {}),
	command('tip', {}),

	// Looking back. Without a number, these mean the game whose result is up, or else the one before.
	// A review fills in in the sender's snapshots. Its player is a seat or a name, by default the sender's.
	command('review', {number: v.optional(whole), player: v.optional(v.union([whole, name]))}),
	command('stopReview', {}),
	// Starts a new game from the position after that many moves.
	command('playFrom', {number: v.optional(whole), length: v.number()}),

	// Puzzles. Each reply waits until the sender's snapshot has the puzzle as it then stands.
	command('dailyPuzzle', {date: v.optional(v.string())}),
	command('freshPuzzle', {game: v.string(), level: v.picklist(usualLevels)}),
	command('dueMistake', {}),
	// That move of the finished game with that number.
	command('reviewMistake', {number: whole, move: whole}),
	command('puzzleMove', {move: v.string()}),
	command('puzzleHint', {}),
	command('retryPuzzle', {}),
	command('stopPuzzle', {}),
]);

export type Command = v.InferOutput<typeof commandSchema>;
export type CommandType = Command['type'];
export type CommandOf<Type extends CommandType> = Extract<Command, {type: Type}>;
