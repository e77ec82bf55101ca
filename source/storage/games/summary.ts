import {closeSync, openSync, readSync} from 'node:fs';
import type {GameDefinition} from '../../core/game-definition.js';
import type {Places} from '../../core/standing.js';
import type {Entry} from '../../table/journal.js';
import type {Seat, Setup} from '../../table/setup.js';
import {retryWhileBusy} from '../busy-files.js';
import {ifPossible} from '../errors.js';
import {parseJson} from '../json.js';
import {type Header, MAX_FILE_BYTES, parseEntry, parseHeader} from './format.js';
import {readGame} from './read-game.js';

/** What a list of games shows. */
export interface Summary {
	readonly setup: Setup;
	readonly started: string;
	readonly moves: number;
	/** Who held the seats last. */
	readonly players: readonly Seat[];
	readonly outcome: Places | undefined;
}

/** Longer than any line that Parlor writes. */
const SKIMMED_BYTES = 16 * 1024;

/**
 * Reads only the first line and the last, which is what keeps a list of a thousand games quick. Anything unusual
 * about them sends it to the full reader, which copes or throws the exact reason.
 */
export function summarize(file: string, size: number, games: readonly GameDefinition[]): Summary {
	// Anything but a regular file is given size 0, and is not skimmed because reading a pipe would block.
	const skimmed = size > 0 && size <= MAX_FILE_BYTES ? ifPossible(() => skim(file, size, games)) : undefined;
	if (skimmed) return skimmed;
	const {log, started} = readGame(file, games);
	return {setup: log.setup, started, moves: log.length, players: log.seats, outcome: log.standing.outcome};
}

/** A file's first and last lines, from its first bytes and its last. Throws if either is not as it should be. */
export function parseFirstAndLastLine(
	head: Buffer,
	tail: Buffer,
	games: readonly GameDefinition[],
): {header: Header; last: Entry} {
	return {
		header: parseHeader(parseJson(head.toString('utf8', 0, head.indexOf('\n'))), games),
		last: parseEntry(parseJson(tail.toString('utf8', tail.lastIndexOf('\n', -2) + 1))),
	};
}

function skim(file: string, size: number, games: readonly GameDefinition[]): Summary | undefined {
	const descriptor = retryWhileBusy(() => openSync(file, 'r'));
	try {
		const read = (position: number): Buffer => {
			const bytes = Buffer.allocUnsafe(SKIMMED_BYTES);
			return bytes.subarray(0, readSync(descriptor, bytes, 0, SKIMMED_BYTES, position));
		};
		const head = read(0);
		const tail = size > SKIMMED_BYTES ? read(size - SKIMMED_BYTES) : head;
		const {header, last} = parseFirstAndLastLine(head, tail, games);
		const {setup, started} = header;
		const {moves, winner, places, players = setup.players} = last;
		const seats = [...players.keys()];
		// Format 1 names only the winner.
		const byWinner = typeof winner === 'number' ? [[winner], seats.filter(seat => seat !== winner)] : [seats];
		const outcome = winner === undefined ? undefined : (places ?? byWinner);
		return outcome?.flat().some(seat => seat >= seats.length) ? undefined : {setup, started, moves, players, outcome};
	} finally {
		closeSync(descriptor);
	}
}
