import * as v from 'valibot';
import {fail} from '../../core/errors.js';
import {type GameDefinition, gameCalled} from '../../core/game-definition.js';
import {msg} from '../../messages/message.js';
import type {Entrant} from '../../table/setup.js';
import {check} from '../json.js';
import {clockSchema, entrantSchema, idSchema, listOf, rulesSchema, timeSchema, wholeNumber} from '../schemas.js';

// Format 1 knew seats and no people. These turn its values into those of format 2, which are then read as usual.

const tallySchema = v.object({wins: listOf(wholeNumber), draws: wholeNumber});
type Tally = v.InferOutput<typeof tallySchema>;

const headerSchema = v.looseObject({
	game: v.string(),
	rules: rulesSchema,
	players: listOf(entrantSchema),
	seed: v.string(),
	started: v.string(),
	tally: tallySchema,
});

const tableSchema = v.looseObject({
	code: v.string(),
	game: v.string(),
	rules: rulesSchema,
	isListed: v.boolean(),
	clock: clockSchema,
	chairs: listOf(v.object({...entrantSchema.entries, owner: v.optional(idSchema), visited: v.optional(timeSchema)})),
	match: v.optional(v.object({id: v.string(), seed: v.string(), tally: tallySchema})),
});

const gamesIn = ({wins, draws}: Tally): number => wins.reduce((sum, count) => sum + count, draws);

function eveningOf(id: string, plan: object, players: readonly (Entrant & {id: string})[], tally: Tally): object {
	const people = players.map((player, seat) => ({...player, role: 'playing', wins: tally.wins[seat] ?? 0}));
	return {id, people, plan, games: gamesIn(tally), draws: tally.draws};
}

function expectMatch({wins}: Tally, players: readonly unknown[]): void {
	if (wins.length !== players.length) fail(msg('damage.tally'));
}

export function upgradeHeader(value: unknown): object {
	const {tally, ...header} = check(headerSchema, value, 'header');
	const {game, rules} = header;
	const players = header.players.map((player, seat) => ({id: `seat-${seat}`, ...player}));
	expectMatch(tally, players);
	const plan = {game, rules: {[game]: rules}, clock: 0, isListed: true};
	const evening = eveningOf(`${header.started} ${gamesIn(tally)}`.slice(0, 100), plan, players, tally);
	return {...header, players, number: gamesIn(tally), evening};
}

export function upgradeTable(value: unknown, games: readonly GameDefinition[]): object {
	const {code, game, rules, isListed, clock, chairs, match} = check(tableSchema, value, 'table');
	if (chairs.some(({owner, bot}) => owner && bot)) fail(msg('damage.playerAndBot'));
	// A seat that was given up kept its name, and a normal bot played it.
	const players = chairs.map(({owner, name, bot = 'normal', visited}, seat) =>
		owner ? {id: owner, name, visited} : {id: `seat-${seat}`, name, bot},
	);
	if (match) gameCalled(game, games).ruleBook.resolve(rules, players.length);
	const tally = match?.tally ?? {wins: players.map(() => 0), draws: 0};
	expectMatch(tally, players);
	const setup = match && {game, rules, players, seed: match.seed, number: gamesIn(tally)};
	return {
		code,
		evening: eveningOf(code, {game, rules: {[game]: rules}, clock, isListed}, players, tally),
		host: chairs.find(({owner}) => owner)?.owner,
		game: match && {id: match.id, setup},
	};
}
