import {IllegalArgumentException} from './errors.js';
import {listed, quoted} from './words.js';

export type RuleValue = string | number | boolean;
export type Rules = Readonly<Record<string, RuleValue>>;

/** One rule, described well enough for the command line, the set-up screen and the help to offer it. */
export interface Rule {
	readonly name: string;
	readonly label: string;
	/** The values that the set-up screen steps through. Without a `range`, they are the only valid ones. */
	readonly values: readonly RuleValue[];
	readonly range?: {readonly least: number; readonly most: number};
	/** Shown on the set-up screen itself, not one step further in. */
	readonly prominent?: boolean;
	/** A rule whose default depends on this one, and which returns to it when this one changes. */
	readonly resets?: string;
	/** A value as the set-up screen shows it, where its spelling on the command line would not do. */
	show?(value: RuleValue): string;
	/** What a value means for the players, in a sentence. */
	explain(value: RuleValue): string;
}

export interface Preset {
	readonly name: string;
	readonly summary: string;
	readonly rules: Rules;
}

export interface RuleBook<GameRules extends Rules = Rules> {
	/** How the game is played under any rules, a paragraph each. */
	readonly basics: readonly string[];
	readonly rules: readonly Rule[];
	/** The first is the default. */
	readonly presets: readonly Preset[];
	/** Fills in what `changes` leaves out. Throws if the result is not playable by that many. */
	resolve(changes: Readonly<Record<string, unknown>>, seats: number): GameRules;
	/** A few words for a title or a list. */
	summarize(rules: GameRules): string;
}

/** A value as it is typed on the command line. */
export function spell(value: RuleValue): string {
	if (typeof value === 'boolean') return value ? 'on' : 'off';
	return String(value);
}

export function spellValues({range, values}: Rule, spelling: (value: RuleValue) => string = spell): string {
	return range ? `a whole number from ${range.least} to ${range.most}` : listed(values.map(spelling), 'or');
}

export function showValue(rule: Rule, value: RuleValue): string {
	return rule.show?.(value) ?? spell(value).replaceAll('-', ' ');
}

export function allows({range, values}: Rule, value: unknown): value is RuleValue {
	if (!range) return values.some(allowed => allowed === value);
	return typeof value === 'number' && Number.isInteger(value) && value >= range.least && value <= range.most;
}

export function checkSeats(title: string, {least, most}: {least: number; most: number}, count: number): void {
	if (count >= least && count <= most) return;
	throw new IllegalArgumentException(
		`${title} takes ${least === most ? least : `${least} to ${most}`} players, not ${count}.`,
	);
}

/** Checks each rule by itself, and drops those that are `undefined`. */
export function checkRules(rules: readonly Rule[], changes: unknown): Rules {
	if (typeof changes !== 'object' || changes === null || Array.isArray(changes)) {
		throw new IllegalArgumentException(`Rules are given as a record of names and values, not ${quoted(changes)}.`);
	}
	const checked: Record<string, RuleValue> = {};
	for (const [name, value] of Object.entries(changes)) {
		const rule = rules.find(candidate => candidate.name === name);
		if (!rule) {
			const names = rules.map(candidate => candidate.name);
			throw new IllegalArgumentException(`There is no rule ${quoted(name)}. The rules are ${listed(names, 'and')}.`);
		}
		if (value === undefined) continue;
		if (!allows(rule, value)) {
			throw new IllegalArgumentException(`The rule ${name} takes ${spellValues(rule, String)}, not ${quoted(value)}.`);
		}
		checked[name] = value;
	}
	return checked;
}

/** The preset that these rules are. Prominent rules, such as the length, are chosen beside a preset and do not count. */
export function presetOf(book: Pick<RuleBook, 'rules' | 'presets'>, rules: Rules): Preset | undefined {
	return book.presets.find(preset =>
		book.rules.every(({name, prominent}) => prominent || preset.rules[name] === rules[name]),
	);
}

/** The rules in force, a sentence each. */
export function explainRules(book: RuleBook, rules: Rules): string[] {
	return book.rules.map(rule => rule.explain(valueIn(rules, rule)));
}

export function valueIn(rules: Rules, rule: Rule): RuleValue {
	const value = rules[rule.name];
	if (value === undefined) throw new RangeError(`The rules lack ${rule.name}.`);
	return value;
}
