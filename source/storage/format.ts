import * as v from 'valibot';
import {IllegalArgumentException} from '../core/errors.js';
import type {GameDefinition} from '../core/game-definition.js';
import {levels} from '../core/levels.js';
import {repairName} from '../core/names.js';
import {quoted} from '../core/words.js';
import type {Entry} from '../table/journal.js';
import type {Log} from '../table/log.js';
import type {Setup} from '../table/setup.js';

/** Goes up only with a change that an older release could not read. Every older version stays readable. */
const VERSION = 1;

export const LARGEST_FILE = 20 * 2 ** 20;

export interface Header {
	readonly setup: Setup;
	readonly started: string;
	/** Not yet checked: a list of games has no need to. */
	readonly opening: readonly unknown[];
}

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const playerSchema = v.object({
	name: v.pipe(v.string(), v.transform(repairName)),
	bot: v.optional(v.picklist(levels)),
});

export const tallySchema = v.object({wins: v.array(whole), draws: whole});

export const rulesSchema = v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]));

const signatureSchema = v.object({format: v.literal('parlor'), version: v.pipe(whole, v.minValue(1))});

const headerSchema = v.object({
	game: v.string(),
	rules: rulesSchema,
	players: v.array(playerSchema),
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

function check<Output>(schema: v.GenericSchema<unknown, Output>, value: unknown, what: string): Output {
	const result = v.safeParse(schema, value, {abortEarly: true});
	if (result.success) return result.output;
	const [issue] = result.issues;
	const path = v.getDotPath(issue);
	const fault =
		issue.input === undefined ? 'is missing' : `cannot be ${quoted(JSON.stringify(issue.input).replaceAll('"', ''))}`;
	throw new IllegalArgumentException(path ? `In ${what}, ${quoted(path)} ${fault}.` : `This is not ${what}.`);
}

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
	const game = games.find(candidate => candidate.id === id);
	if (!game) throw new IllegalArgumentException(`This Parlor has no game called ${quoted(id)}.`);
	const setup = {game, rules: game.ruleBook.resolve(rules, players.length), players, seed, tally};
	if (tally.wins.length !== players.length) throw new IllegalArgumentException('The tally does not match the players.');
	return {setup, started, opening};
}

/** Checks all but the events. */
export function parseEntry(value: unknown): Entry {
	return check(entrySchema, value, 'a move');
}

export function parseEvents(events: readonly unknown[], game: GameDefinition): unknown[] {
	return events.map(event => check(game.eventSchema, event, 'an event'));
}
