import {fail} from '../core/errors.js';
import type {GameDefinition} from '../core/game-definition.js';
import type {Rules} from '../core/rule-book.js';
import {msg} from '../messages/message.js';
import type {Plan} from './evening.js';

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
	fail(msg('plan.clockRange', {min: MIN_CLOCK_SECONDS, max: MAX_CLOCK_SECONDS}));
}
