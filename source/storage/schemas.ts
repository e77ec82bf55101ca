import * as v from 'valibot';
import {MAX_AIDED_HAND, tidyAids} from '../core/aids.js';
import {animals, personColors} from '../core/avatar.js';
import {fail} from '../core/errors.js';
import {type GameDefinition, gameCalled} from '../core/game-definition.js';
import {levels} from '../core/levels.js';
import {repairName} from '../core/names.js';
import {msg} from '../messages/message.js';
import type {Evening} from '../party/evening.js';
import {MAX_NUMBER} from '../party/numbers.js';
import {MAX_CLOCK_SECONDS} from '../party/plan.js';
import type {Seat, Setup} from '../table/setup.js';
import {check} from './json.js';

/** Far above any real count, and far below where sums stop being exact. */
export const wholeNumber = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e9));

/** Far above any game's limit, so that too many players are refused by the game, with its clearer message. */
const MAX_SEATS = 100;

/** A party's players, and a server's worth of people who watch. */
const MAX_PEOPLE = 2000;

/** The length is checked first, since repairing a name is slow. */
export function listOf<Item>(item: v.GenericSchema<unknown, Item>, most = MAX_SEATS): v.GenericSchema<unknown, Item[]> {
	return v.pipe(v.array(v.unknown()), v.maxLength(most), v.array(item));
}

export const idSchema = v.pipe(v.string(), v.nonEmpty(), v.maxLength(100));
export const timeSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const clockSchema = v.pipe(wholeNumber, v.maxValue(MAX_CLOCK_SECONDS));
export const rulesSchema = v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]));

/** People edit these by hand in the settings. */
const typedWord = v.pipe(v.string(), v.trim(), v.toLowerCase());

export const avatarSchema = v.object({
	color: v.pipe(typedWord, v.picklist(personColors)),
	animal: v.pipe(typedWord, v.picklist(animals)),
});

const aidsSchema = v.pipe(
	v.object({
		isUnoCalled: v.optional(v.boolean()),
		handSize: v.optional(v.pipe(wholeNumber, v.minValue(1), v.maxValue(MAX_AIDED_HAND))),
	}),
	v.transform(tidyAids),
);

const nameSchema = v.pipe(v.string(), v.transform(repairName));

export const entrantSchema = v.object({
	name: nameSchema,
	bot: v.optional(v.picklist(levels)),
	aids: v.optional(aidsSchema),
});

export const seatsSchema = listOf(
	v.object({
		id: idSchema,
		...entrantSchema.entries,
		isStandIn: v.optional(v.boolean()),
		isGone: v.optional(v.boolean()),
		avatar: v.optional(avatarSchema),
	}),
);

export const setupSchema = v.object({
	game: v.string(),
	rules: rulesSchema,
	players: seatsSchema,
	seed: v.string(),
	number: wholeNumber,
	from: v.optional(wholeNumber),
});

const personSchema = v.object({
	id: idSchema,
	...entrantSchema.entries,
	role: v.picklist(['playing', 'watching', 'gone']),
	wins: wholeNumber,
	key: v.optional(idSchema),
	visited: v.optional(timeSchema),
	seen: v.optional(v.object({game: idSchema, moves: wholeNumber, clock: clockSchema})),
	missedResult: v.optional(v.object({game: v.string(), winners: listOf(nameSchema), isUnearned: v.boolean()})),
	avatar: v.optional(avatarSchema),
	number: v.optional(v.pipe(wholeNumber, v.minValue(1), v.maxValue(MAX_NUMBER))),
});

const eveningSchema = v.object({
	id: idSchema,
	people: listOf(personSchema, MAX_PEOPLE),
	plan: v.object({
		game: v.string(),
		rules: v.record(v.string(), rulesSchema),
		clock: clockSchema,
		isListed: v.boolean(),
		isClosed: v.optional(v.boolean()),
		hasCurtain: v.optional(v.boolean(), true),
		hasOpenHands: v.optional(v.boolean()),
		isLadder: v.optional(v.boolean()),
	}),
	games: wholeNumber,
	draws: wholeNumber,
});

export function expectDistinct(people: readonly Pick<Seat, 'id'>[]): void {
	if (new Set(people.map(({id}) => id)).size < people.length) fail(msg('damage.twoSeats'));
}

/** Checks that the parts of a stored set-up fit each other, and fills in its rules. */
export function setupFrom(stored: v.InferOutput<typeof setupSchema>, games: readonly GameDefinition[]): Setup {
	const {players, seed, number, from} = stored;
	const game = gameCalled(stored.game, games);
	const rules = game.ruleBook.resolve(stored.rules, players.length);
	expectDistinct(players);
	return {game, rules, players, seed, number, from};
}

export function storedSetup({game, rules, players, seed, number, from}: Setup): object {
	return {game: game.id, rules, players, seed, number, from};
}

export function parseEvening(value: unknown, games: readonly GameDefinition[]): Evening {
	const evening = check(eveningSchema, value, 'party');
	const {plan} = evening;
	gameCalled(plan.game, games);
	for (const {missedResult} of evening.people) if (missedResult) gameCalled(missedResult.game, games);
	expectDistinct(evening.people);
	const rules = games.flatMap(({id, ruleBook}) => {
		const stored = plan.rules[id];
		return stored ? [[id, ruleBook.resolve(stored)] as const] : [];
	});
	return {...evening, plan: {...plan, rules: Object.fromEntries(rules)}};
}
