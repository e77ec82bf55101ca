import {andList, msg, orList} from '../messages/message.js';
import type {Translate} from '../messages/translate.js';
import {excerpt} from '../utils/text.js';
import {fail} from './errors.js';
import type {GameDefinition} from './game-definition.js';
import {allows, kebab, type Preset, type Rule, type Rules, type RuleValue, spell, spellValues} from './rule-book.js';

/** The rules that `--rules` and `--rule` ask for, each checked by itself; `undefined` if they ask for none. */
export function readRules(
	game: GameDefinition,
	preset: string | undefined,
	settings: readonly string[],
): Rules | undefined {
	if (preset === undefined && settings.length === 0) return undefined;
	return {
		...(preset === undefined ? {} : readPreset(game, preset).rules),
		...Object.fromEntries(settings.map(setting => readSetting(game, setting)).map(([{name}, value]) => [name, value])),
	};
}

export function readPreset({title, ruleBook: {presets, rules}}: GameDefinition, wanted: string): Preset {
	const preset = presets.find(({name}) => name === wanted.toLowerCase());
	if (preset) return preset;
	const names = presets.map(({name}) => name);
	if (rules.length === 0) fail(msg('rules.noneToChange', {game: title}));
	fail(msg('rules.unknownPreset', {game: title, text: excerpt(wanted), presets: orList(names)}));
}

export function readSetting({title, ruleBook: {rules}}: GameDefinition, setting: string): [Rule, RuleValue] {
	const [name = '', ...rest] = setting.split('=').map(part => part.trim());
	const rule = rules.find(candidate => kebab(candidate) === name.toLowerCase() || candidate.name === name);
	if (rules.length === 0) fail(msg('rules.noneToChange', {game: title}));
	if (!rule) fail(msg('rules.unknown', {game: title, text: excerpt(name), rules: andList(rules.map(kebab))}));
	const text = rest.join('=').toLowerCase();
	const value = rule.range && /^\d+$/.test(text) ? Number(text) : rule.values.find(each => spell(each) === text);
	if (allows(rule, value)) return [rule, value];
	const allowed = {rule: kebab(rule), values: spellValues(rule)};
	fail(text === '' ? msg('rules.missingValue', allowed) : msg('rules.wrongValue', {...allowed, text: excerpt(text)}));
}

/** A paragraph for `--help`, if the game has rules. */
export function describeRules({ruleBook: {presets, rules}}: GameDefinition, t: Translate): string {
	if (rules.length === 0) return '';
	const width = Math.max(...rules.map(rule => kebab(rule).length)) + 2;
	const presetWidth = Math.max(...presets.map(({name}) => name.length)) + 2;
	const sets = presets.map(({name, summary}) => `  ${name.padEnd(presetWidth)}${t(summary)}`);
	return [
		'',
		...(presets[0] ? [t('rules.help.presets', {preset: presets[0].name}), ...sets, ''] : []),
		t('rules.help.rules'),
		...rules.map(rule => `  ${kebab(rule).padEnd(width)}${t(spellValues(rule))}`),
		'',
	].join('\n');
}
