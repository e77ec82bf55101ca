import {printable, withLigaturesSpelt} from '../utils/text.js';
import {catalogue as englishCatalogue} from './generated/en.js';
import type {Argument, ArgumentsOf, ListKind, Message, MessageId, Value} from './message.js';

/** A stretch of a translated message. One with a `role` filled a gap, and a screen can style it by that. */
export interface Part {
	readonly text: string;
	readonly role?: 'name' | 'key' | 'piece';
	/** The person's whole name, or the piece as its game spells it. */
	readonly subject?: string;
}

/** One language's compiled messages. One with gaps returns its own words and its arguments, in order and maybe nested. */
export type Catalogue = Readonly<Record<string, string | ((args: object) => readonly unknown[])>>;

export interface TranslateOptions {
	/** The catalogue's code. The default is `en`. */
	readonly language?: string;
	/** Whether `æ` is written `ae`. A screen can take an accent off a cell, but cannot make two cells of one. */
	readonly isAscii?: boolean;
	/** Whether pieces are written as on the full screen, and not as they are typed. */
	readonly prefersLabels?: boolean;
	/** Lets a narrow screen shorten people's names. */
	readonly showName?: (name: string) => string;
}

/** Turns messages into words. It is called `t` wherever it is used. */
export interface Translate {
	<Id extends MessageId>(id: Id, ...args: ArgumentsOf<Id>): string;
	(message: Message): string;
	readonly language: string;
	parts(message: Message): Part[];
	/** For a name or typed text that is shown outside any message, in the letters that messages have. */
	spell(text: string): string;
	with(options: TranslateOptions): Translate;
}

/** An argument on its way through a compiled message, which keeps it apart from the message's own words. */
class Gap {
	constructor(
		readonly name: string,
		readonly value: Value | readonly string[],
	) {}
}

export function translator(catalogue: Catalogue, options: TranslateOptions = {}): Translate {
	const {language = 'en', isAscii = false, prefersLabels = false, showName = (name: string): string => name} = options;

	function partsOf(value: Value): Part[] {
		// Whatever somebody typed or a file held, it cannot steer a terminal from here.
		if (typeof value !== 'object') return [{text: printable(String(value))}];
		if ('list' in value) return joined(value.list, value.items.map(partsOf));
		if ('typed' in value) return partsOf(language === 'en' ? value.typed : value.words);
		if ('piece' in value) {
			const text = joinParts(partsOf((prefersLabels && value.label) || value.text));
			return [{text, role: 'piece', subject: value.piece}];
		}
		const gaps: Record<string, Gap | number | boolean> = {};
		for (const [name, argument] of Object.entries(value.args ?? {})) gaps[name] = asGap(name, argument);
		return fill(value.id, gaps);
	}

	function fill(id: MessageId, args: object): Part[] {
		const message = catalogue[id] ?? englishCatalogue[id] ?? id;
		return typeof message === 'string' ? [{text: message}] : collect(message(args), []);
	}

	function collect(item: unknown, parts: Part[]): Part[] {
		if (Array.isArray(item)) for (const each of item) collect(each, parts);
		else if (item instanceof Gap) parts.push(...partsOfGap(item));
		else parts.push(typeof item === 'object' ? (item as Part) : {text: String(item)});
		return parts;
	}

	function partsOfGap({name, value}: Gap): Part[] {
		const person = (subject: string): Part[] => [{text: printable(showName(subject)), role: 'name', subject}];
		if (isNames(value)) return joined('and', value.map(person));
		if (typeof value === 'string' && /^name$|Name$/.test(name)) return person(value);
		return /^key$|Key$/.test(name) ? [{text: joinParts(partsOf(value)), role: 'key'}] : partsOf(value);
	}

	function joined(list: ListKind, items: readonly Part[][]): Part[] {
		const [first = [], ...rest] = items.filter(item => item.length > 0);
		return rest.reduce((start, next, index) => {
			const isBetween = (list === 'and' || list === 'or') && index < rest.length - 1;
			return fill(`list.${isBetween ? 'commas' : list}`, {start, next});
		}, first);
	}

	const spell = (text: string): string => (isAscii ? withLigaturesSpelt(text) : text);
	const parts = (message: Message): Part[] => partsOf(message).map(part => ({...part, text: spell(part.text)}));

	const t = (subject: Message | MessageId, args?: object): string =>
		spell(joinParts(partsOf(typeof subject === 'string' ? ({id: subject, args} as Message) : subject)));

	return Object.assign(t, {
		language,
		parts,
		spell,
		with: (changes: TranslateOptions) => translator(catalogue, {...options, ...changes}),
	}) as Translate;
}

/** Numbers and booleans stay as they are, since a message chooses between its forms by them. */
function asGap(name: string, argument: Argument): Gap | number | boolean {
	return typeof argument === 'number' || typeof argument === 'boolean' ? argument : new Gap(name, argument);
}

function isNames(value: Gap['value']): value is readonly string[] {
	return Array.isArray(value);
}

function joinParts(parts: readonly Part[]): string {
	return parts.reduce((all, {text}) => all + text, '');
}

/** For the library, for logs, and for whoever has chosen no other language. */
export const english: Translate = translator(englishCatalogue);
