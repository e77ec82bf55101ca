import type {GameDefinition} from '../core/game-definition.js';
import {explainRules, type Rules} from '../core/rule-book.js';
import {msg} from '../messages/message.js';
import type {Translate} from '../messages/translate.js';
import {capitalized} from '../utils/text.js';
import type {KeyFor} from '../widgets/keys/key-names.js';
import type {Section} from '../widgets/page/surroundings.js';
/** The rules of one very game. */
export function rulesInForce({title, ruleBook}: GameDefinition, rules: Rules, t: Translate): Section[] {
	const chosen = {
		heading: msg('rules.atThisTable', {rules: capitalized(t(ruleBook.summarize(rules)))}),
		paragraphs: explainRules(ruleBook, rules),
	};
	return [...(ruleBook.rules.length > 0 ? [chosen] : []), {heading: title, paragraphs: ruleBook.basics(rules)}];
}

export function howToPlay(games: readonly GameDefinition[], keyFor: KeyFor, t: Translate): Section[] {
	const everywhere = [
		msg('howTo.keys', {chooseKey: keyFor('choose'), backKey: keyFor('back'), helpKey: keyFor('help')}),
		msg('howTo.company'),
	];
	return [
		{heading: msg('howTo.everywhere'), paragraphs: everywhere},
		...games.map(({title, ruleBook}) => ({
			heading: title,
			paragraphs: [
				...ruleBook.basics(),
				...ruleBook.presets.map(({label, summary}) => msg('howTo.preset', {preset: capitalized(t(label)), summary})),
			],
		})),
	];
}
