import {refusalOf} from '../core/errors.js';
import type {GameDefinition} from '../core/game-definition.js';
import {itemAt, stepFrom} from '../core/lists.js';
import {presetOf, type Rule, type Rules, type RuleValue, showValue, valueIn} from '../core/rule-book.js';
import {type MenuItem, stepping} from '../widgets/menu-page.js';

/** Rules being chosen for a number of seats. */
export interface RuleEditor {
	readonly game: GameDefinition;
	readonly rules: Rules;
	readonly seats: number;
	onChange(rules: Rules): void;
}

/** The rule set, the prominent rules, and the way to the others. */
export function mainRuleItems(editor: RuleEditor, openSingleRules: () => void): MenuItem[] {
	const {rules, presets} = editor.game.ruleBook;
	const more: MenuItem = {
		label: 'Single rules…',
		explanation: 'Change the rules one by one.',
		hint: 'open',
		choose: openSingleRules,
	};
	const items = [
		...(presets.length > 0 ? [presetItem(editor)] : []),
		...rules.filter(rule => rule.prominent).map(rule => ruleItem(editor, rule)),
		...(rules.some(rule => !rule.prominent) ? [more] : []),
	];
	return items.map((item, index) => ({...item, startsGroup: index === 0}));
}

export function singleRuleItems(editor: RuleEditor, onDone: () => void): MenuItem[] {
	const items = editor.game.ruleBook.rules.filter(rule => !rule.prominent).map(rule => ruleItem(editor, rule));
	return [...items, {label: 'Done', startsGroup: true, hint: 'back', choose: onDone}];
}

function presetItem({game: {ruleBook}, rules, onChange}: RuleEditor): MenuItem {
	const {presets} = ruleBook;
	const preset = presetOf(ruleBook, rules);
	const adjust = (step: number): void =>
		onChange((preset ? stepFrom(presets, preset, step) : itemAt(presets, 0)).rules);
	return {
		label: 'Rules',
		value: preset?.name ?? 'house',
		explanation: preset?.summary ?? 'Your own mix of the single rules.',
		...stepping(adjust),
	};
}

/** It steps only through values that make a valid game. */
function ruleItem({game: {ruleBook}, rules, seats, onChange}: RuleEditor, rule: Rule): MenuItem {
	const value = valueIn(rules, rule);
	const resolve = (next: RuleValue): Rules =>
		ruleBook.resolve({...rules, [rule.name]: next, ...(rule.resets && {[rule.resets]: undefined})}, seats);
	const adjust = (step: number): void => {
		const offered = rule.values.includes(value)
			? rule.values
			: [...rule.values, value].sort((one, other) => Number(one) - Number(other));
		const valid = offered.filter(next => !refusalOf(() => resolve(next)));
		onChange(resolve(stepFrom(valid, value, step)));
	};
	return {
		label: rule.label,
		value: showValue(rule, value),
		explanation: rule.explain(value),
		...stepping(adjust),
	};
}
