import {StringDecoder} from 'node:string_decoder';
import {printable} from '../../utils/text.js';
import {type Answer, readAnswer} from './answers.js';
import {type Edit, editingKeys} from './edits.js';

export type Input =
	/** One key, in the one spelling that Ink is known to read correctly. */
	| {readonly kind: 'key'; readonly sequence: string}
	| {readonly kind: 'edit'; readonly edit: Edit}
	| {readonly kind: 'interrupt' | 'suspend' | 'repaint'}
	| Answer;

const ESC = '\x1b';
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;
const MAX_PASTE_LENGTH = 1000;
const MAX_SEQUENCE_LENGTH = 40;

const key = (sequence: string): Input => ({kind: 'key', sequence});

/** Ink holds a bare ESC back in case more follows. This spelling it takes at once. */
const escapeKey = key(`${ESC}[27u`);

const known = new Map<string, Input>([
	...[...'ABCDHF'].flatMap(letter =>
		['[', 'O', '[1'].map((lead): [string, Input] => [ESC + lead + letter, key(`${ESC}[${letter}`)]),
	),
	...Object.entries({'[1~': '[H', '[7~': '[H', '[4~': '[F', '[8~': '[F', '[5~': '[5~', '[6~': '[6~', '[Z': '[Z'}).map(
		([sent, spelling]): [string, Input] => [ESC + sent, key(ESC + spelling)],
	),
	[`${ESC}OM`, key('\r')],
	['\r', key('\r')],
	['\n', key('\r')],
	['\t', key('\t')],
	['\b', key('\b')],
	['\x7f', key('\b')],
	[`${ESC}[3~`, key(`${ESC}[3~`)],
	...[...editingKeys].map(([sent, edit]): [string, Input] => [sent, {kind: 'edit', edit}]),
	['\x03', {kind: 'interrupt'}],
	['\x1a', {kind: 'suspend'}],
	['\x0c', {kind: 'repaint'}],
]);

/** What may follow ESC: the Linux console's function keys, a control sequence, or a keypad key. */
const wholeSequence = /^(?:\[\[[A-E]|\[[0-?]*[ -#%-/]*[$@-Z\\-~]|O\d*[@-~])/;
const unfinishedSequence = /^(?:\[\[|\[[0-?]*[ -/]*|O\d*)/;

/** What Alt does not turn into another key, so that an Esc just before it is an Esc. */
const standsAlone = [ESC, '\x03', '\x1a', '\x0c'];

/** The length of the key that a text begins with; `undefined` if more of it is yet to come. */
function lengthOfKey(text: string): number | undefined {
	if (!text.startsWith(ESC)) return (text.codePointAt(0) ?? 0) > 0xffff ? 2 : 1;
	const rest = text.slice(1, MAX_SEQUENCE_LENGTH);
	const whole = wholeSequence.exec(rest)?.[0];
	if (whole) return 1 + whole.length;
	const length = 1 + (unfinishedSequence.exec(rest)?.[0].length ?? 0);
	return length === text.length ? undefined : length;
}

/** The same, where ESC before a key is that key with Alt. */
function lengthWithAlt(text: string): number | undefined {
	const length = lengthOfKey(text);
	if (length !== 1 || !text.startsWith(ESC)) return length;
	const rest = text.slice(1, MAX_SEQUENCE_LENGTH + 1);
	if (readAnswer(rest)) return 1;
	const more = lengthOfKey(rest);
	if (more === undefined) return undefined;
	return [...standsAlone, PASTE_START].includes(rest.slice(0, more)) ? 1 : 1 + more;
}

/** Splits what a terminal sends into single keys and its answers, however it is cut into reads. Unknown keys are dropped. */
export class KeyDecoder {
	readonly #utf8 = new StringDecoder('utf8');
	#text = '';
	#paste: string | undefined;
	#isAfterReturn = false;
	/** What was last given up on. It may yet turn out to have begun an answer. */
	#stem = '';

	/** What it is in the middle of. If nothing more comes for a while, call `giveUp()`. */
	get unfinished(): 'key' | 'paste' | undefined {
		if (this.#paste !== undefined) return 'paste';
		// No key begins like an answer, so there is no hurry to tell them apart.
		return this.#text === '' || readAnswer(this.#text) ? undefined : 'key';
	}

	push(bytes: Buffer): Input[] {
		const text = this.#utf8.write(bytes);
		this.#text += readAnswer(this.#stem + text) ? this.#stem + text : text;
		this.#stem = '';
		const inputs: Input[] = [];
		while (this.#text !== '' && (this.#paste === undefined ? this.#takeKey(inputs) : this.#takePaste(inputs)));
		return inputs;
	}

	/** An ESC that stayed alone was the Esc key. Anything else that never ended is dropped. */
	giveUp(): Input[] {
		const isEscape = this.#paste === undefined && [ESC, ESC + ESC].includes(this.#text);
		const inputs = isEscape ? [...this.#text].map(() => escapeKey) : [];
		this.#stem = [ESC, `${ESC}[`].find(stem => this.#text.endsWith(stem)) ?? '';
		this.#text = '';
		this.#paste = undefined;
		return inputs;
	}

	/** Returns false if it needs more text. */
	#takeKey(inputs: Input[]): boolean {
		const read = readAnswer(this.#text);
		if (read === 'unfinished') return false;
		if (read) {
			this.#text = this.#text.slice(read.length);
			if (read.answer) inputs.push(read.answer);
			return true;
		}
		const length = lengthWithAlt(this.#text);
		if (length === undefined) return false;
		const sent = this.#text.slice(0, length);
		this.#text = this.#text.slice(length);
		const isRepeatedEnter = sent === '\n' && this.#isAfterReturn;
		this.#isAfterReturn = sent === '\r';

		const isCharacter = printable(sent) === sent && sent !== '\uFFFD';
		const input = sent === ESC ? escapeKey : isCharacter ? key(sent) : known.get(sent);
		if (sent === PASTE_START) this.#paste = '';
		else if (input && !isRepeatedEnter) inputs.push(input);
		return true;
	}

	#takePaste(inputs: Input[]): boolean {
		const end = this.#text.indexOf(PASTE_END);
		// The end's marker may itself be cut in two.
		const taken = end >= 0 ? end : Math.max(0, this.#text.length - PASTE_END.length);
		const text = (this.#paste + this.#text.slice(0, taken)).slice(0, MAX_PASTE_LENGTH);
		this.#text = this.#text.slice(end >= 0 ? end + PASTE_END.length : taken);
		this.#paste = end >= 0 ? undefined : text;
		if (end >= 0) inputs.push({kind: 'edit', edit: {kind: 'paste', text}});
		return end >= 0;
	}
}
