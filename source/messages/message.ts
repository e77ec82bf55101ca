import type {ArgumentsById} from './generated/arguments.js';

/** Something for a player to read, as plain data. Only a client turns it into words, in its own language. */
export type Message = Sentence | List | Piece | OptionName;

/** What can fill a gap in a message. A string is shown as it is, so it must be no prose of Parlor's own. */
export type Value = Message | string | number;

export type MessageId = keyof ArgumentsById<Value>;

/** Empty for a message that has no gaps. */
export type ArgumentsOf<Id extends MessageId> = ArgumentsById<Value>[Id];

export type Argument = Value | boolean | readonly string[];

/** Keeps a sentence from being written as a literal, where nothing would check its arguments. */
declare const checked: unique symbol;

interface Sentence {
	readonly [checked]: true;
	readonly id: MessageId;
	readonly args: Readonly<Record<string, Argument>> | undefined;
}

export type ListKind = 'and' | 'or' | 'commas' | 'sentences' | 'lines';

interface List {
	readonly list: ListKind;
	readonly items: readonly Value[];
}

/** A card, a colour or a cell, which a screen can show in its own colours wherever it stands in a sentence. */
interface Piece {
	/** As the game spells it in a move or a file: `RED 5`, `1 0`. */
	readonly piece: string;
	/** As line mode says it. */
	readonly text: Value;
	/** As the full screen writes it, where that differs: `b1`. */
	readonly label: Value | undefined;
}

/** An option's name is English, so English calls it what is typed for it. Other languages need words. */
interface OptionName {
	readonly typed: string;
	readonly words: Message;
}

/** The catalogues' message with that id. A wrong id or argument does not compile. */
export function msg<Id extends MessageId>(id: Id, ...[args]: ArgumentsOf<Id>): Message {
	return {id, args} as Sentence;
}

/** Text that is the same in every language: a drawing, a command to copy, or the system's own words. */
export function verbatim(text: string): Message {
	return msg('verbatim', {text});
}

export function piece(spelling: string, text: Value = spelling, label?: Value): Message {
	return {piece: spelling, text, label};
}

export function optionName(typed: string, words: Message): Message {
	return {typed, words};
}

/** A list leaves out what is absent, so that an item can be written as `condition && message`. */
type Items = readonly (Value | false | undefined)[];

function listOf(list: ListKind, items: Items): Message {
	return {list, items: items.filter(item => item !== false && item !== undefined)};
}

/** `a, b and c`. */
export const andList = (items: Items): Message => listOf('and', items);

/** `a, b or c`. */
export const orList = (items: Items): Message => listOf('or', items);

/** `a, b, c`. */
export const commaList = (items: Items): Message => listOf('commas', items);

/** Whole sentences, one after another. */
export const sentences = (...items: Items): Message => listOf('sentences', items);

/** Each on a line of its own. */
export const lineList = (...items: Items): Message => listOf('lines', items);
