import * as v from 'valibot';
import {IllegalArgumentException} from '../core/errors.js';
import type {GameDefinition} from '../core/game-definition.js';
import {levels} from '../core/levels.js';
import {repairName} from '../core/names.js';
import {quoted} from '../core/words.js';
import type {Entry} from '../table/journal.js';
import type {Log} from '../table/log.js';
import type {Setup} from '../table/setup.js';
import {MEGABYTE} from './files.js';
import {check} from './json.js';

/** Goes up only with a change that an older release could not read. Every older version stays readable. */
const VERSION = 1;

export const MOST_MEGABYTES = 20;
export const LARGEST_FILE = MOST_MEGABYTES * MEGABYTE;

export interface Header {
	readonly setup: Setup;
	readonly started: string;
	/** Not yet checked: a list of games has no need to. */
	readonly opening: readonly unknown[];
}

/** Far above any real count, and far below where sums stop being exact. */
const whole = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e9));

/** Far above any game's seats, so that a game can still say how many it takes. */
const MOST_SEATS = 100;

/** The length is checked first, since repairing a name is slow. */
export function bySeat<Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Item[]> {
	return v.pipe(v.array(v.unknown()), v.maxLength(MOST_SEATS), v.array(item));
}

export const playerSchema = v.object({
	name: v.pipe(v.string(), v.transform(repairName)),
	bot: v.optional(v.picklist(levels)),
});

export const tallySchema = v.object({wins: bySeat(whole), draws: whole});

export const rulesSchema = v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]));

const signatureSchema = v.object({format: v.literal('parlor'), version: v.pipe(whole, v.minValue(1))});

const headerSchema = v.object({
	game: v.string(),
	rules: rulesSchema,
	players: bySeat(playerSchema),
	started: v.pipe(
		v.string(),
		v.check(text => !Number.isNaN(Date.parse(text)), 'Expected a date'),
		v.transform(text => new Date(text).toISOString()),
	),
	seed: v.string(),
	tally: tallySchema,
	opening: v.array(v.unknown()),
});

const position = {moves: whole, winner: v.optional(v.nullable(whole))};

const entrySchema = v.variant('type', [
	v.object({type: v.literal('move'), seat: whole, events: v.pipe(v.array(v.unknown()), v.nonEmpty()), ...position}),
	v.object({type: v.picklist(['undo', 'redo']), ...position}),
]);

export function headerLine({setup: {game, rules, players, seed, tally}, opening}: Log, started: Date): string {
	const header = {format: 'parlor', version: VERSION, game: game.id, rules, players, started, seed, tally, opening};
	return `${JSON.stringify(header)}\n`;
}

export function entryLine({type, moves, winner, ...move}: Entry): string {
	return `${JSON.stringify({type, moves, winner, ...move})}\n`;
}

export function parseHeader(value: unknown, games: readonly GameDefinition[]): Header {
	if (!v.is(signatureSchema, value)) throw new IllegalArgumentException('This is not a game saved by Parlor.');
	if (value.version > VERSION) {
		throw new IllegalArgumentException(
			`It has the newer format ${value.version}, and this Parlor reads format ${VERSION}. Update Parlor to open it.`,
		);
	}
	const {game: id, rules, players, started, seed, tally, opening} = check(headerSchema, value, 'the header');
	const setup = checkSetup({game: gameCalled(id, games), rules, players, seed, tally});
	return {setup, started, opening};
}

export function gameCalled(id: string, games: readonly GameDefinition[]): GameDefinition {
	const game = games.find(candidate => candidate.id === id);
	if (!game) throw new IllegalArgumentException(`This Parlor has no game called ${quoted(id)}.`);
	return game;
}

/** Checks that the parts of a stored set-up fit each other, and fills in its rules. */
export function checkSetup(setup: Setup): Setup {
	const {game, players, tally} = setup;
	const rules = game.ruleBook.resolve(setup.rules, players.length);
	if (tally.wins.length !== players.length) throw new IllegalArgumentException('The tally does not match the players.');
	return {...setup, rules};
}

/** Checks all but the events. */
export function parseEntry(value: unknown): Entry {
	return check(entrySchema, value, 'a move');
}

export function parseEvents(events: readonly unknown[], game: GameDefinition): unknown[] {
	return events.map(event => check(game.eventSchema, event, 'an event'));
}
