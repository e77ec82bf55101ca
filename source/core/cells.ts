import {type Message, msg, piece, verbatim} from '../messages/message.js';
import {numberTerms, numberWords, termsInEnglish} from '../messages/spellings.js';
import {english, type Translate} from '../messages/translate.js';
import {itemAt} from '../utils/lists.js';
import {columnLetter, excerpt} from '../utils/text.js';
import {fail} from './errors.js';
import {nameMessage} from './names.js';
import type {StoryLine} from './story.js';

/** By seat, in games that are played by marking cells. */
export const seatMarks = ['x', 'o'] as const;

/** `Ann (x)`, or `x` for a player who has no other name. */
export function nameAndMark(names: readonly string[], seat: number): Message {
	const [name, mark] = [itemAt(names, seat), itemAt(seatMarks, seat)];
	return name === mark ? nameMessage(name) : msg('cell.player', {name, mark});
}

/** `Ann's turn (x).`, or `x's turn.` */
export function turnOfMark(names: readonly string[], seat: number): Message {
	const [name, mark] = [itemAt(names, seat), itemAt(seatMarks, seat)];
	return name === mark ? msg('game.turn', {name}) : msg('cell.turn', {name, mark});
}

export function refuseOffBoard(move: string, size: number): never {
	fail(msg('cell.outOfRange', {text: excerpt(move), max: size - 1}));
}

/** The text of the move that marks a cell. */
export function moveAt(index: number, size: number): string {
	return `${index % size} ${Math.floor(index / size)}`;
}

/** A move as the full screen writes it: `1 0` is `b1`. */
export function cellName(move: string): string {
	const {x, y} = parseMove(move);
	return `${columnLetter(x)}${y + 1}`;
}

/** The cell that a move marks, for a message. */
export function cellPiece(move: string): Message {
	return piece(move, move, cellName(move));
}

/** For words that depend on whether the reader's cells are called `1 0` or `b1`. */
export function byNotation(numbered: Message, lettered: Message): Message {
	return piece('', numbered, lettered);
}

/** The name of a board's bottom-right cell. */
export function lastCellName(size: number): string {
	return `${columnLetter(size - 1)}${size}`;
}

export function markLine(names: readonly string[], seat: number, move: string): StoryLine {
	return {
		message: msg('story.marked', {name: itemAt(names, seat), cell: cellPiece(move)}),
		cue: {kind: 'mark', seat, piece: move},
	};
}

/** Reads `x y` as people type it: also `1,2`, `(1, 2)` and `1;2`. */
export function parseMove(text: string): {x: number; y: number} {
	return pairIn(text) ?? refusePosition(text);
}

function pairIn(text: string): {x: number; y: number} | undefined {
	const [, x, y] = /^[\s(["]*(-?\d+)(?:"?\s*[,;]\s*"?|\s+)(-?\d+)[\s)\]"]*$/.exec(text.normalize('NFKC')) ?? [];
	return x && y ? {x: Number(x), y: Number(y)} : undefined;
}

function refusePosition(text: string): never {
	const typed = {text: excerpt(text)};
	fail(byNotation(msg('cell.malformed', typed), msg('cell.malformedLettered', typed)));
}

/** A word that is no number stays as it is. */
function digitsFor(word: string): string {
	const number = (numberWords as readonly string[]).indexOf(word);
	return number < 0 ? word : `${number}`;
}

/** The move for a typed line, which may also name a cell as on a chessboard, but from the top: `b1` is `1 0`. */
export function readMove(line: string, size: number, t: Translate = english): string {
	const text = termsInEnglish(line, numberTerms, t)
		.normalize('NFKC')
		.toLowerCase()
		.replace(/^(?:play|mark)\s+|[.!]$/g, '')
		.replace(/[a-z]{3,}/g, digitsFor);
	const cell = text.replace(/[\s()[\]",;]+/g, ' ').trim();
	const last = lastCellName(size);
	if (/^\d+$/.test(cell)) {
		// Keypads count cells from the bottom, telephones from the top, and programmers from 0.
		const typed = {text: excerpt(line), last};
		fail(byNotation(msg('cell.oneNumber', typed), msg('cell.oneNumberLettered', typed)));
	}
	if (!/^(?:[a-z] ?\d+|\d+ ?[a-z])$/.test(cell)) {
		const {x, y} = pairIn(text) ?? refusePosition(line);
		return `${x} ${y}`;
	}
	const x = cell.replace(/[\d ]/g, '').charCodeAt(0) - 'a'.charCodeAt(0);
	const y = Number(cell.replace(/\D/g, '')) - 1;
	if (x < size && y >= 0 && y < size) return `${x} ${y}`;
	fail(msg('cell.offBoard', {text: excerpt(line), last}));
}

/** What the puzzles of games on a grid say. */
export const gridPuzzleWords = {
	name: (length: number): Message => msg('cell.puzzle.name', {length}),
	task: (length: number): Message => msg('cell.puzzle.task', {length}),
	hint(move: string): Message {
		const {x} = parseMove(move);
		return msg('cell.puzzle.hint', {column: byNotation(verbatim(`${x}`), verbatim(columnLetter(x)))});
	},
};
