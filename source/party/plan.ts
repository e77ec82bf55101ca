import {fail} from '../core/errors.js';
import type {GameDefinition} from '../core/game-definition.js';
import type {Rules} from '../core/rule-book.js';
import {msg} from '../messages/message.js';
import {timeUnits} from '../messages/times.js';
import type {Plan} from './evening.js';

/** A timer would overflow at 25 days. */
export const MAX_CLOCK_SECONDS = 7 * timeUnits.days;
const MIN_CLOCK_SECONDS = 5;

/** Whether people come and go between their moves, and are not expected to be there together. */
export function isSlow({clock}: Pick<Plan, 'clock'>): boolean {
	return clock >= timeUnits.hours;
}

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
	fail(msg('plan.clockRange', {min: MIN_CLOCK_SECONDS, max: MAX_CLOCK_SECONDS / timeUnits.days}));
}
