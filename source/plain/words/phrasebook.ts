import {animals, personColors} from '../../core/avatar.js';
import type {GameDefinition} from '../../core/game-definition.js';
import {levels} from '../../core/levels.js';
import {catalogue} from '../../messages/generated/en.js';
import {type Message, msg} from '../../messages/message.js';
import {folded, replaceWords, spellingsOf, type Term, termsInEnglish} from '../../messages/spellings.js';
import {english, type Translate} from '../../messages/translate.js';
import {speeds} from '../../settings/preferences.js';
import {getOrAdd} from '../../utils/maps.js';

// Line mode's words are matched in English. Each `typed.line` message is one of them, with gaps for what goes with it.

const GAP = /\{(\w+)\}/g;
const unfilled = {name: '{name}', otherName: '{otherName}', text: '{text}', value: '{value}'};
const forms = Object.keys(catalogue)
	.filter(id => id.startsWith('typed.line.'))
	.map(id => msg(id as 'typed.line.giveSeat', unfilled));

const placeholders = [
	'NAME',
	'MOVE',
	'PRESET',
	'VALUE',
	'LEVEL',
	'BOT',
	'NUMBER',
	'TEXT',
	'GAME',
	'CODE',
	'DATE',
	'COLOUR',
	'ANIMAL',
	'LANGUAGE',
] as const;

/** What can fill a `value`. Any other gap is a name or somebody's own words, and stays as it is. */
function termsFor(games: readonly GameDefinition[]): Term[] {
	return [
		...(['on', 'off'] as const).map((word): Term => [word, msg(`common.${word}`)]),
		...(['up', 'down', 'human', 'mistakes', 's', 'm', 'h', 'd'] as const).map(
			(word): Term => [word, msg(`typed.term.${word}`)],
		),
		...levels.map((word): Term => [word, msg(`level.${word}`)]),
		...speeds.map((word): Term => [word, msg(`speed.${word}`)]),
		...personColors.map((word): Term => [word, msg(`color.${word}`)]),
		...animals.map((word): Term => [word, msg(`animal.${word}`)]),
		...games.map(({id, title}): Term => [id, title]),
		...games.flatMap(({ruleBook}) => ruleBook.presets.map(({name, label}): Term => [name, label])),
	];
}

export function valueInEnglish(text: string, games: readonly GameDefinition[], t: Translate): string {
	return termsInEnglish(text, termsFor(games), t);
}

type Gaps = Partial<Record<string, string>>;

/** What fills each gap, if the words fit the form. A gap takes one word or more, and an earlier one all that it can. */
function gapsIn(words: readonly string[], [part, ...rest]: readonly string[]): Gaps | undefined {
	const [word] = words;
	if (part === undefined || word === undefined) return part === word ? {} : undefined;
	if (!part.startsWith('{')) {
		const isSame = folded(words.length === 1 ? word.replace(/[.!]$/, '') : word) === folded(part);
		return isSame ? gapsIn(words.slice(1), rest) : undefined;
	}
	for (let count = words.length - rest.length; count > 0; count--) {
		const gaps = gapsIn(words.slice(count), rest);
		if (gaps) return {...gaps, [part.slice(1, -1)]: words.slice(0, count).join(' ')};
	}
	return undefined;
}

type Pairs = readonly (readonly [from: string, to: string])[];

/** One language's forms beside the English ones, in the order in which they are tried. */
interface Phrasebook {
	/** It has the English forms too, since they can be typed in any language. */
	readonly toEnglish: Pairs;
	readonly fromEnglish: Pairs;
	/** For the help: what it shows in a gap, from English. */
	readonly gapWords: Pairs;
}

const phrasebooks = new WeakMap<Translate, Phrasebook>();

function phrasebookOf(t: Translate): Phrasebook {
	return getOrAdd(phrasebooks, t, () => newPhrasebook(t));
}

function newPhrasebook(t: Translate): Phrasebook {
	const first = (message: Message): string => spellingsOf(message, t)[0] ?? '';
	const gapTerms = [...placeholders.map((word): Term => [word, msg(`typed.gap.${word}`)]), ...termsFor([])];
	return {
		toEnglish: mostSpecificFirst(
			forms.flatMap(form => [...spellingsOf(form, t), english(form)].map(from => [from, english(form)] as const)),
		),
		fromEnglish: mostSpecificFirst(forms.map(form => [english(form), first(form)])),
		gapWords: gapTerms.map(([word, local]) => [word, local ? first(local) : word]),
	};
}

/** A gap takes any words, so the forms with most text outside their gaps must be tried first. */
function mostSpecificFirst(pairs: Pairs): Pairs {
	const sizeOf = (form: string): number => form.replace(GAP, '').length;
	return pairs.toSorted(([one], [other]) => sizeOf(other) - sizeOf(one));
}

/** By the first pair whose `from` fits the line, if any does. */
function rewritten(line: string, pairs: Pairs, fill: (text: string, gap: string) => string): string | undefined {
	const words = line.split(' ');
	for (const [from, to] of pairs) {
		// A form's only gap can be left out, if it is at the end.
		const gaps = gapsIn(words, from.split(' ')) ?? gapsIn(words, from.replace(/^([^{]*) \{\w+\}$/, '$1').split(' '));
		if (gaps) return to.replace(GAP, (_, gap: string) => fill(gaps[gap] ?? '', gap)).trim();
	}
	return undefined;
}

/** A line that is none of line mode's words, such as a move, comes back as it is. */
export function lineInEnglish(line: string, t: Translate, games: readonly GameDefinition[] = []): string {
	if (t.language === 'en') return line;
	const fill = (text: string, gap: string): string => (gap === 'value' ? valueInEnglish(text, games, t) : text);
	return rewritten(line.replace(/\s+/g, ' '), phrasebookOf(t).toEnglish, fill) ?? line;
}

/** How the help shows `bell on|off` or `mute NAME, unmute NAME` to that reader. */
export function usageIn(t: Translate, usage: string): string {
	if (t.language === 'en') return usage;
	const {fromEnglish, gapWords} = phrasebookOf(t);
	const fill = (text: string): string => replaceWords(text, gapWords);
	return usage
		.split(', ')
		.map(line => rewritten(line, fromEnglish, fill) ?? line)
		.join(', ');
}
