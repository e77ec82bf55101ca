import {andList, type Message, msg, optionName, orList, type Value, verbatim} from '../messages/message.js';
import {best, itemAt} from '../utils/lists.js';
import {isRecord} from '../utils/records.js';
import {excerpt} from '../utils/text.js';
import {fail} from './errors.js';

export type RuleValue = string | number | boolean;
export type Rules = Readonly<Record<string, RuleValue>>;

/** One rule, described well enough for the command line, the party's screen and the help to offer it. */
export interface Rule {
	readonly name: string;
	readonly label: Message;
	/** The values that the party's screen steps through. Beside those in its `range`, they are the only valid ones. */
	readonly values: readonly RuleValue[];
	readonly range?: {readonly least: number; readonly most: number};
	/** Shown on the party's screen itself, not one step further in. */
	readonly prominent?: boolean;
	/** For a prominent rule: whether a preset sets it all the same. */
	readonly isSetByPreset?: boolean;
	/** Whether it stays as it is when another preset is chosen, as a prominent rule does. */
	readonly outlastsPreset?: boolean;
	/** Whether it is left unexplained while it has its first value, with which the game is as everybody knows it. */
	readonly isExtra?: boolean;
	/** Whether a value says enough by itself, as `teams` does. */
	readonly isNamedByValue?: boolean;
	/** A rule whose default depends on this one, and which returns to it when this one changes. */
	readonly resets?: string;
	/** For a rule whose values each come with rules of their own, as a deck does: that preset's name. */
	presetFor?(value: RuleValue): string;
	/** A value as the party's screen shows it. Only a rule whose values are plain numbers, or on and off, needs none. */
	show?(value: RuleValue): Message;
	/** What a value means for the players beside the other rules, in a sentence. */
	explain(value: RuleValue, rules: Rules): Message;
}

export interface Preset {
	/** As it is typed. */
	readonly name: string;
	readonly label: Message;
	readonly summary: Message;
	readonly rules: Rules;
}

export interface RuleBook<GameRules extends Rules = Rules> {
	/** How the game is played, a paragraph each. Without `rules`, with the usual pieces. */
	basics(rules?: GameRules): readonly Message[];
	readonly rules: readonly Rule[];
	/** The first is the default. */
	readonly presets: readonly Preset[];
	/** What the party's screen starts with, where that is not the default. */
	readonly suggested?: Rules;
	/** Fills in what `changes` leaves out. Throws if the result is not playable, by that many or at all. */
	resolve(changes: Readonly<Record<string, unknown>>, seats?: number): GameRules;
	/** A few words for a list or the middle of a sentence: `official rules`. */
	summarize(rules: GameRules): Message;
	/** What players should know before they start under these rules, if anything. */
	remarkOn?(rules: GameRules): Message | undefined;
}

/** A value as it is typed on the command line. */
export function spell(value: RuleValue): string {
	if (typeof value === 'boolean') return value ? 'on' : 'off';
	return String(value);
}

export function spellValues({range, values}: Rule, spelling: (value: RuleValue) => string = spell): Message {
	if (!range) return orList(values.map(spelling));
	const below = values.filter(value => Number(value) < range.least);
	return orList([...below.map(spelling), msg('rules.range', {min: range.least, max: range.most})]);
}

export function showValue(rule: Rule, value: RuleValue): Message {
	if (rule.show) return rule.show(value);
	return typeof value === 'boolean' ? msg(value ? 'common.on' : 'common.off') : verbatim(spell(value));
}

export function allows({range, values}: Rule, value: unknown): value is RuleValue {
	if (values.some(allowed => allowed === value)) return true;
	return (
		range !== undefined &&
		typeof value === 'number' &&
		Number.isInteger(value) &&
		value >= range.least &&
		value <= range.most
	);
}

export function checkSeats(
	game: Message,
	{least, most}: {least: number; most: number},
	count: number | undefined,
): void {
	if (count === undefined || (count >= least && count <= most)) return;
	if (least === most) fail(msg('rules.exactSeats', {game, seats: least, count}));
	fail(msg('rules.seatRange', {game, min: least, max: most, count}));
}

/** Checks each rule by itself, and drops those that are `undefined`. Only a program or a file can fail this. */
export function checkRules(rules: readonly Rule[], changes: unknown): Rules {
	if (!isRecord(changes)) fail(msg('rules.notRecord', {text: excerpt(changes)}));
	const checked: Record<string, RuleValue> = {};
	for (const [name, value] of Object.entries(changes)) {
		const rule = rules.find(candidate => candidate.name === name);
		if (!rule) {
			const text = excerpt(name);
			if (rules.length === 0) fail(msg('rules.noSuchRuleAtAll', {text}));
			fail(msg('rules.noSuchRule', {text, rules: andList(rules.map(known => known.name))}));
		}
		if (value === undefined) continue;
		if (!allows(rule, value))
			fail(msg('rules.wrongValue', {rule: name, values: spellValues(rule, String), text: excerpt(value)}));
		checked[name] = value;
	}
	return checked;
}

/** A rule's name as it is typed: `hand-size`. */
export function kebab({name}: Rule): string {
	return name.replace(/[A-Z]/g, letter => `-${letter.toLowerCase()}`);
}

type Presets = Pick<RuleBook, 'rules' | 'presets'>;

/** Whether it is no part of any preset, as the length of a match is not. */
export function isChosenApart({prominent, isSetByPreset}: Rule): boolean {
	return Boolean(prominent && !isSetByPreset);
}

/** The preset that these rules are closest to, and the rules that differ from it. */
export function nearestPreset(book: Presets, rules: Rules): {readonly preset: Preset; readonly changed: Rule[]} {
	const measured = book.presets.map(preset => ({
		preset,
		changed: book.rules.filter(rule => !isChosenApart(rule) && preset.rules[rule.name] !== rules[rule.name]),
	}));
	return itemAt(
		best(measured, ({changed}) => -changed.length),
		0,
	);
}

const MAX_CHANGES_NAMED = 2;

/** `party`, `party + jump-in`, `official + no call-uno + hand-size 5`, `simple + 3 changes`. */
export function titleOf(book: Presets, rules: Rules): Message {
	const {preset, changed} = nearestPreset(book, rules);
	if (changed.length > MAX_CHANGES_NAMED)
		return msg('rules.changeCount', {preset: preset.label, count: changed.length});
	const nameOf = (rule: Rule): Value => {
		const value = valueIn(rules, rule);
		const name = optionName(kebab(rule), rule.label);
		if (value === true) return name;
		if (rule.isNamedByValue) return showValue(rule, value);
		if (spell(value) === 'off') return msg('rules.without', {rule: name});
		return msg('rules.withValue', {rule: name, value: optionName(spell(value), showValue(rule, value))});
	};
	return changed.reduce((start, rule) => msg('rules.plus', {start, change: nameOf(rule)}), preset.label);
}

/** A preset, with the rules that are chosen beside it left as they were. */
export function withPreset(book: Presets, rules: Rules, preset: Preset): Rules {
	const kept = book.rules
		.filter(rule => isChosenApart(rule) || rule.outlastsPreset)
		.map(rule => [rule.name, valueIn(rules, rule)]);
	return {...preset.rules, ...Object.fromEntries(kept)};
}

/** Throws if the other rules do not allow that value. */
export function withValue(book: RuleBook, rules: Rules, rule: Rule, value: RuleValue): Rules {
	return book.resolve({...rules, [rule.name]: value, ...(rule.resets && {[rule.resets]: undefined})});
}

/** The rules in force, a sentence each. */
export function explainRules(book: RuleBook, rules: Rules): Message[] {
	if (book.rules.length === 0) return [msg('rules.noneToExplain')];
	const inForce = book.rules.filter(rule => !rule.isExtra || valueIn(rules, rule) !== rule.values[0]);
	return inForce.map(rule => rule.explain(valueIn(rules, rule), rules));
}

export function valueIn(rules: Rules, rule: Rule): RuleValue {
	const value = rules[rule.name];
	if (value === undefined) throw new RangeError(`The rules lack ${rule.name}.`);
	return value;
}
