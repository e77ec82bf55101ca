import {basename} from 'node:path';
import * as v from 'valibot';
import {fail} from '../../core/errors.js';
import type {GameDefinition} from '../../core/game-definition.js';
import {msg} from '../../messages/message.js';
import type {Evening} from '../../party/evening.js';
import type {Entry} from '../../table/journal.js';
import type {ReadonlyLog} from '../../table/log.js';
import type {Setup} from '../../table/setup.js';
import {MEGABYTE} from '../files.js';
import {check} from '../json.js';
import {listOf, seatsSchema, setupFrom, setupSchema, storedSetup, wholeNumber} from '../schemas.js';
import {upgradeHeader} from './format-1.js';

/** Goes up only with a change that an older release could not read. Every older version stays readable. */
export const VERSION = 3;

export const EXTENSION = '.jsonl';

/** A game's id is its file's name. */
export function gameIdOf(file: string): string {
	return basename(file, EXTENSION);
}

export const MAX_MEGABYTES = 20;
export const MAX_FILE_BYTES = MAX_MEGABYTES * MEGABYTE;

export interface Header {
	readonly version: number;
	readonly setup: Setup;
	readonly started: string;
	/** `evening` and `opening` are left unchecked here, since a list of games does not need them. */
	readonly evening: unknown;
	readonly opening: readonly unknown[];
}

const signatureSchema = v.object({format: v.literal('parlor'), version: v.pipe(wholeNumber, v.minValue(1))});

const dateSchema = v.pipe(
	v.string(),
	v.check(text => !Number.isNaN(Date.parse(text)), 'Expected a date'),
	v.transform(text => new Date(text).toISOString()),
);

const headerSchema = v.object({
	...setupSchema.entries,
	started: dateSchema,
	evening: v.unknown(),
	opening: v.array(v.unknown()),
});

const position = {
	moves: wholeNumber,
	players: v.optional(seatsSchema),
	winner: v.optional(v.nullable(wholeNumber)),
	places: v.optional(listOf(listOf(wholeNumber))),
	undid: v.optional(listOf(wholeNumber)),
	tipped: v.optional(listOf(wholeNumber)),
	isAided: v.optional(v.literal(true)),
	ended: v.optional(dateSchema),
};

const move = {seat: wholeNumber, events: v.pipe(v.array(v.unknown()), v.nonEmpty()), ...position};

const entrySchema = v.variant('type', [
	v.object({
		type: v.literal('move'),
		...move,
		move: v.optional(v.pipe(v.string(), v.maxLength(100))),
		isByBot: v.optional(v.literal(true)),
	}),
	v.object({type: v.picklist(['join', 'leave']), ...move, players: seatsSchema}),
	v.object({type: v.picklist(['undo', 'redo', 'tip', 'aid']), ...position}),
	v.object({type: v.literal('seats'), ...position, players: seatsSchema}),
]);

export function headerLine({setup, opening}: ReadonlyLog, evening: Evening, started: string): string {
	return `${JSON.stringify({format: 'parlor', version: VERSION, ...storedSetup(setup), started, evening, opening})}\n`;
}

export function entryLine({type, moves, winner, ...rest}: Entry): string {
	return `${JSON.stringify({type, moves, winner, ...rest})}\n`;
}

/** Throws unless this Parlor can read a file that says it has that format. */
export function expectKnown(version: number): void {
	if (version <= VERSION) return;
	fail(msg('damage.newerFormat', {version, max: VERSION}));
}

export function parseHeader(value: unknown, games: readonly GameDefinition[]): Header {
	if (!v.is(signatureSchema, value)) fail(msg('damage.notAGame'));
	const {version} = value;
	expectKnown(version);
	const {started, evening, opening, ...setup} = check(
		headerSchema,
		version === 1 ? upgradeHeader(value) : value,
		'header',
	);
	return {version, setup: setupFrom(setup, games), started, evening, opening};
}

/** Checks all but the events. */
export function parseEntry(value: unknown): Entry {
	return check(entrySchema, value, 'move');
}

export function parseEvents(events: readonly unknown[], game: GameDefinition): unknown[] {
	return events.map(event => check(game.eventSchema, event, 'event'));
}
