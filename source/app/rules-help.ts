import type {GameDefinition} from '../core/game-definition.js';
import {explainRules, type Rules} from '../core/rule-book.js';
import {capitalized} from '../utils/text.js';
import type {Section} from '../widgets/surroundings.js';

/** The rules of one very game. */
export function rulesInForce({title, ruleBook}: GameDefinition, rules: Rules): Section[] {
	const chosen = {heading: `At this table: ${ruleBook.summarize(rules)}`, paragraphs: explainRules(ruleBook, rules)};
	return [...(ruleBook.rules.length > 0 ? [chosen] : []), {heading: title, paragraphs: ruleBook.basics}];
}

export function howToPlay(games: readonly GameDefinition[]): Section[] {
	const everywhere = [
		'The arrows and Enter are enough for everything. The bottom line lists the keys that work now, Esc goes back, and ? explains the screen and the rules in force.',
		'Play against bots, or pass one keyboard round: a curtain hides each hand until its owner lifts it.',
	];
	return [
		{heading: 'Everywhere', paragraphs: everywhere},
		...games.map(({title, ruleBook}) => ({
			heading: title,
			paragraphs: [
				...ruleBook.basics,
				...ruleBook.presets.map(({name, summary}) => `${capitalized(name)} rules. ${summary}`),
			],
		})),
	];
}
