import {isUtf8} from 'node:buffer';
import {fail, reasonOf, SaveError} from '../../core/errors.js';
import type {GameDefinition} from '../../core/game-definition.js';
import {type Message, msg} from '../../messages/message.js';
import type {Evening} from '../../party/evening.js';
import {type Entry, winnerEntryOf} from '../../table/journal.js';
import {Log, type ReadonlyLog} from '../../table/log.js';
import type {Seat} from '../../table/setup.js';
import {atOnce, type Work} from '../../utils/slices.js';
import {causeOf} from '../errors.js';
import {readStored} from '../files.js';
import {isTooLong, parseJson} from '../json.js';
import {expectDistinct, parseEvening} from '../schemas.js';
import {MAX_MEGABYTES, parseEntry, parseEvents, parseHeader} from './format.js';

/** Where a file's whole lines end, which is where a journal goes on. */
export interface Ending {
	readonly fileSize: number;
	/** Less than `fileSize` if the last line is torn. */
	readonly wholeSize: number;
	readonly hasNewline: boolean;
}

interface Beginning {
	readonly log: Log;
	readonly evening: Evening;
	readonly started: string;
	readonly version: number;
	/** Where the header ends. */
	readonly headerSize: number;
}

export interface OpenedGame extends Beginning {
	readonly ending: Ending;
	/** For the player, if the last line was torn. */
	readonly notice: Message | undefined;
}

const NEWLINE = 0x0a;

/** Only a file of blank lines can have this many, and skipping them all would take seconds. */
const MAX_LINES = 1e6;

/**
 * Reads and checks a whole saved game, without changing the file. Throws `SaveError`, naming the line.
 * Format 1 does not say whose the seats are, so a party that knows gives them as `players`.
 */
export function readGame(file: string, games: readonly GameDefinition[], players?: readonly Seat[]): OpenedGame {
	return atOnce(readGameInSteps(file, games, {players}));
}

interface ReadOptions {
	readonly players?: readonly Seat[] | undefined;
	/** Called after each line that leaves the game finished, with when it ended, or else when it began. */
	readonly onResult?: (log: ReadonlyLog, time: string) => void;
}

/** Like `readGame`, but it yields after each line, so that a caller can stay responsive. */
export function* readGameInSteps(
	file: string,
	games: readonly GameDefinition[],
	{players, onResult}: ReadOptions = {},
): Work<OpenedGame> {
	const bytes = readBytes(file);
	let last: Entry | undefined;
	let game: Beginning | undefined;
	let wholeSize = 0;
	let number = 1;
	try {
		for (; wholeSize < bytes.length; number++) {
			if (number > MAX_LINES) fail(msg('damage.tooManyLines'));
			const end = bytes.indexOf(NEWLINE, wholeSize) + 1 || bytes.length;
			const line = bytes.subarray(wholeSize, end);
			const text = line.toString().trim();
			if (text !== '') {
				const value = parseJson(text);
				// A write that was cut short leaves the start of a line, which is never whole JSON.
				if (value === undefined && game && line.at(-1) !== NEWLINE) break;
				if (value === undefined) fail(whyNotJson(text, game === undefined));
				if (!isUtf8(line)) fail(msg('damage.notUtf8'));
				if (game) {
					last = parseEntry(value);
					applyEntry(game.log, last);
				} else {
					game = {...begin(value, games, players), headerSize: end};
				}
				game.log.expectSeatsToMatch();
				if (game.log.standing.outcome) onResult?.(game.log, last?.ended ?? game.started);
			}
			wholeSize = end;
			yield;
		}
	} catch (error) {
		throw new SaveError(msg('damage.atLine', {file, line: number, reason: reasonOf(error)}));
	}
	if (!game) throw new SaveError(msg('damage.atLine', {file, line: 1, reason: msg('damage.empty')}));

	const ending = {fileSize: bytes.length, wholeSize, hasNewline: bytes[wholeSize - 1] === NEWLINE};
	const notice = msg('damage.cutShort', {move: game.log.length});
	return {...game, ending, notice: wholeSize < bytes.length ? notice : undefined};
}

function whyNotJson(text: string, isHeader: boolean): Message {
	if (isTooLong(text)) return msg('damage.longLine');
	if (!isHeader) return msg('damage.notJson');
	if (text.includes('{\0"\0')) return msg('damage.utf16');
	return text.startsWith('{"') ? msg('damage.header') : msg('damage.notAGame');
}

function readBytes(file: string): Buffer {
	try {
		return readStored(file, MAX_MEGABYTES);
	} catch (error) {
		throw new SaveError(msg('file.cannotOpen', {file, cause: causeOf(error)}));
	}
}

function begin(
	value: unknown,
	games: readonly GameDefinition[],
	players?: readonly Seat[],
): Omit<Beginning, 'headerSize'> {
	const {version, setup, started, evening, opening} = parseHeader(value, games);
	const isKnown = version === 1 && players?.length === setup.players.length;
	const log = new Log(isKnown ? {...setup, players} : setup, parseEvents(opening, setup.game));
	return {log, evening: parseEvening(evening, games), started, version};
}

function checkedSeats(seats: readonly Seat[] | undefined, count: number): readonly Seat[] {
	if (seats?.length !== count) fail(msg('damage.seatCount'));
	expectDistinct(seats);
	return seats;
}

function applyEntry(log: Log, entry: Entry): void {
	const isNext = entry.moves === log.length + 1;
	const expected = {
		move: isNext,
		join: isNext,
		leave: isNext,
		seats: entry.moves === log.length,
		tip: entry.moves === log.length,
		aid: entry.moves === log.length,
		undo: entry.moves < log.length,
		redo: entry.moves > log.length,
	};
	if (!expected[entry.type]) {
		fail(msg('damage.outOfOrder', {from: log.length, to: entry.moves}));
	}
	if (entry.type === 'seats') {
		log.reseat(checkedSeats(entry.players, log.seats.length));
	} else if ('events' in entry) {
		const {type, seat, move, events, players, isByBot} = entry;
		const seats = type === 'move' ? log.seats : checkedSeats(players, log.seats.length + (type === 'join' ? 1 : 0));
		if (seat >= seats.length) fail(msg('damage.noSuchSeat', {seat}));
		const hasLeft = seats[seat]?.isGone && !log.seats[seat]?.isGone;
		if (type === 'join' && seat !== log.seats.length) fail(msg('damage.wrongJoiner', {seat}));
		if (type === 'leave' && !hasLeft) fail(msg('damage.wrongLeaver', {seat}));
		log.append({type, seat, move, events: parseEvents(events, log.setup.game), isByBot}, seats);
	} else if (entry.type === 'undo' || entry.type === 'redo') {
		log.rewind(entry.moves);
	}
	for (const seat of entry.tipped ?? []) log.noteTip(seat);
	if (entry.isAided) log.noteAid();
	if (entry.winner !== winnerEntryOf(log.standing.outcome)) fail(msg('damage.winner'));
}
