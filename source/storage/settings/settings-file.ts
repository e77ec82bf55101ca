import JSON5 from 'json5';
import * as v from 'valibot';
import type {Avatar} from '../../core/avatar.js';
import {ExplainedError} from '../../core/errors.js';
import {type GameDefinition, gameCalled} from '../../core/game-definition.js';
import {checkName, nameKey} from '../../core/names.js';
import type {Language} from '../../messages/languages.js';
import {andList, type Message, msg, sentences} from '../../messages/message.js';
import type {Plan} from '../../party/evening.js';
import type {PreferenceValues} from '../../settings/preferences.js';
import type {Clash} from '../../settings/rebinding.js';
import {type Choices, namesOf} from '../../table/setup.js';
import {isRecord} from '../../utils/records.js';
import {excerpt} from '../../utils/text.js';
import {ignoredFileWarning} from '../backup.js';
import {ifPossible} from '../errors.js';
import {isPresent, readStored} from '../files.js';
import {parseJson} from '../json.js';
import {avatarSchema, entrantSchema, listOf, rulesSchema} from '../schemas.js';
import {languageSchema, readPreferences} from './read-preferences.js';

/** A game's last set-up. */
export type LastSetup = Choices & Partial<Pick<Plan, 'hasCurtain' | 'hasOpenHands'>>;

/** What `settings.json` holds. */
export interface StoredSettings {
	/** By game. */
	readonly setups: Readonly<Record<string, LastSetup>>;
	readonly preferences: PreferenceValues;
	/** By the `nameKey` of a person at this keyboard. */
	readonly avatars: Readonly<Record<string, Avatar>>;
	/** Likewise. One that has been taken back is `undefined`. */
	readonly languages: Readonly<Record<string, Language | undefined>>;
}

interface Reading extends StoredSettings {
	/** Names what could not be read. */
	readonly problem: Message | undefined;
	/** Whether writing the settings back would lose anything, if only a comment. */
	readonly needsCopy: boolean;
}

const MAX_MEGABYTES = 1;
const MAX_NAMED = 5;
const choicesSchema = v.object({
	players: listOf(entrantSchema),
	rules: rulesSchema,
	hasCurtain: v.optional(v.boolean()),
	hasOpenHands: v.optional(v.boolean()),
});
export const noSettings: StoredSettings = {setups: {}, preferences: {}, avatars: {}, languages: {}};

/** People edit this file, so it is read as JSON5, which has comments and trailing commas. It never throws. */
export function readSettings(file: string, games: readonly GameDefinition[]): Reading {
	if (!isPresent(file)) return {...noSettings, problem: undefined, needsCopy: false};
	try {
		const text = readStored(file, MAX_MEGABYTES).toString().trim() || '{}';
		const strict = parseJson(text);
		const {invalid, clashes, ...settings} = settingsIn(strict ?? parseLoosely(text), games);
		const isWhole = invalid.length + clashes.length === 0;
		return {
			...settings,
			problem: isWhole ? undefined : warningAbout(file, invalid, clashes),
			needsCopy: !isWhole || strict === undefined,
		};
	} catch (error) {
		return {...noSettings, problem: ignoredFileWarning(file, error), needsCopy: true};
	}
}

function warningAbout(file: string, paths: readonly string[], clashes: readonly Clash[]): Message {
	const named = paths.slice(0, MAX_NAMED).map(path => msg('settingsFile.path', {path: excerpt(path)}));
	const settings = andList([...named, paths.length > MAX_NAMED && msg('settingsFile.more')]);
	const [clash] = clashes;
	return sentences(
		paths.length > 0 && msg('settingsFile.invalid', {settings, file}),
		clash && msg('settingsFile.clash', {file, key: clash.key, one: clash.intents[0], other: clash.intents[1]}),
		msg('file.copyIsKept'),
	);
}

function parseLoosely(text: string): unknown {
	if (text.includes('\0')) throw new ExplainedError(msg('cause.notUtf8'));
	try {
		return JSON5.parse(text);
	} catch (error) {
		const {lineNumber: line, columnNumber: column} = error as {lineNumber: number; columnNumber: number};
		throw new ExplainedError(msg('cause.notJsonAt', {line, column}));
	}
}

/** `invalid` has the path of each part that makes no sense. */
function settingsIn(
	value: unknown,
	games: readonly GameDefinition[],
): StoredSettings & {readonly invalid: string[]; readonly clashes: Clash[]} {
	if (!isRecord(value)) throw new ExplainedError(msg('cause.notSettings'));
	const {setups = {}, preferences = {}, avatars = {}, languages = {}, ...topLevel} = value;
	// A setting that was written outside "preferences" is accepted, since its meaning is clear.
	const outside = readPreferences(topLevel);
	const inside = readPreferences(isRecord(preferences) ? preferences : {});
	const invalid = [
		...outside.invalid,
		...(isRecord(preferences) ? inside.invalid.map(name => `preferences.${name}`) : ['preferences']),
		...(isRecord(setups) ? [] : ['setups']),
	];
	const read = Object.entries(isRecord(setups) ? setups : {}).flatMap(([id, stored]) => {
		const choices = ifPossible(() => choicesIn(stored, gameCalled(id, games)));
		if (!choices) invalid.push(`setups.${id}`);
		return choices ? [[gameCalled(id, games).id, choices] as const] : [];
	});
	function byPerson<Value>(path: string, all: unknown, schema: v.GenericSchema<unknown, Value>): Record<string, Value> {
		if (!isRecord(all)) invalid.push(path);
		const entries = Object.entries(isRecord(all) ? all : {}).flatMap(([name, stored]) => {
			const result = v.safeParse(schema, stored);
			if (!result.success) invalid.push(`${path}.${name}`);
			return result.success ? [[nameKey(name), result.output] as const] : [];
		});
		return Object.fromEntries(entries);
	}
	return {
		setups: Object.fromEntries(read),
		preferences: {...outside.values, ...inside.values},
		avatars: byPerson('avatars', avatars, avatarSchema),
		languages: byPerson('languages', languages, languageSchema),
		invalid,
		clashes: [...outside.clashes, ...inside.clashes],
	};
}

/** Throws unless a game could start with them. */
function choicesIn(stored: unknown, {ruleBook}: GameDefinition): LastSetup {
	const {players, rules, ...plan} = v.parse(choicesSchema, stored);
	for (const [seat, {name}] of players.entries()) checkName(name, namesOf(players.slice(0, seat)));
	return {players, rules: ruleBook.resolve(rules, players.length), ...plan};
}
