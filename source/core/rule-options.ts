import {listed, quoted} from '../utils/text.js';
import {IllegalArgumentException} from './errors.js';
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
	if (rules.length === 0) throw new IllegalArgumentException(`${title} has no rules to change.`);
	const advice = names.length > 0 ? listed(names, 'or') : `--rule with ${listed(rules.map(kebab), 'or')}`;
	throw new IllegalArgumentException(`${title} has no rule set ${quoted(wanted)}. Use ${advice}.`);
}

export function readSetting({title, ruleBook: {rules}}: GameDefinition, setting: string): [Rule, RuleValue] {
	const [name = '', ...rest] = setting.split('=').map(part => part.trim());
	const rule = rules.find(candidate => kebab(candidate) === name.toLowerCase() || candidate.name === name);
	if (rules.length === 0) throw new IllegalArgumentException(`${title} has no rules to change.`);
	if (!rule) {
		throw new IllegalArgumentException(
			`${title} has no rule ${quoted(name)}. Its rules are ${listed(rules.map(kebab), 'and')}.`,
		);
	}
	const text = rest.join('=').toLowerCase();
	const value = rule.range && /^\d+$/.test(text) ? Number(text) : rule.values.find(each => spell(each) === text);
	if (allows(rule, value)) return [rule, value];
	const fault = text === '' ? `: write ${kebab(rule)}=VALUE` : `, not ${quoted(text)}`;
	throw new IllegalArgumentException(`The rule ${kebab(rule)} takes ${spellValues(rule)}${fault}.`);
}

/** A paragraph for `--help`, if the game has rules. */
export function describeRules({ruleBook: {presets, rules}}: GameDefinition): string {
	if (rules.length === 0) return '';
	const width = Math.max(...rules.map(rule => kebab(rule).length)) + 2;
	const sets = presets.map(({name, summary}) => `  ${name.padEnd(10)}${summary}`);
	return [
		'',
		...(presets.length > 0 ? [`Rule sets (--rules PRESET; the default is ${presets[0]?.name}):`, ...sets, ''] : []),
		'Rules (--rule NAME=VALUE):',
		...rules.map(rule => `  ${kebab(rule).padEnd(width)}${spellValues(rule)}`),
		'',
	].join('\n');
}
