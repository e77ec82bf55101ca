import {IllegalArgumentException} from '../core/errors.js';
import type {GameDefinition} from '../core/game-definition.js';
import {type Rules, showValue, valueIn} from '../core/rule-book.js';
import type {Plan} from './evening.js';

/** The turn clocks that a menu offers, in seconds. */
export const clocks = [0, 10, 20, 30, 60, 120];

/** An hour. A timer overflows at 25 days. */
export const MAX_CLOCK_SECONDS = 3600;
const MIN_CLOCK_SECONDS = 5;

export function newPlan(game: GameDefinition, rules: Rules = suggestedRules(game)): Plan {
	return {game: game.id, rules: {[game.id]: game.ruleBook.resolve(rules)}, clock: 0, isListed: true, hasCurtain: true};
}

function suggestedRules({ruleBook}: GameDefinition): Rules {
	return ruleBook.resolve(ruleBook.suggested ?? {});
}

export function rulesIn(plan: Plan, game: GameDefinition): Rules {
	return plan.rules[game.id] ?? suggestedRules(game);
}

/** Rules are checked against each other here, and against the number of players only when a game is to start. */
export function withRules(plan: Plan, game: GameDefinition, rules: Rules): Plan {
	return {...plan, rules: {...plan.rules, [game.id]: game.ruleBook.resolve(rules)}};
}

export function withClock(plan: Plan, clock: number): Plan {
	if (clock === 0 || (Number.isInteger(clock) && clock >= MIN_CLOCK_SECONDS && clock <= MAX_CLOCK_SECONDS))
		return {...plan, clock};
	throw new IllegalArgumentException(`The clock is off, or from ${MIN_CLOCK_SECONDS} to ${MAX_CLOCK_SECONDS} seconds.`);
}

export function showClock(seconds: number): string {
	return seconds === 0 ? 'off' : `${seconds} s`;
}

/** `UNO, party + jump-in, one round`. */
export function describePlan({title, ruleBook}: GameDefinition, rules: Rules): string {
	const beside = ruleBook.presets.length > 0 ? ruleBook.rules.filter(({prominent}) => prominent) : [];
	const values = beside.map(rule => showValue(rule, valueIn(rules, rule)));
	return [title, ruleBook.summarize(rules).toLowerCase(), ...values].join(', ');
}
