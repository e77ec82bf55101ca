import {type Message, msg} from '../messages/message.js';
import {english, type Translate} from '../messages/translate.js';
import {MAX_LINE_LENGTH} from '../utils/line-reader.js';
import {printable, withoutDirectionMarks} from '../utils/text.js';
import {fail, reasonOf} from './errors.js';

/** A move, with a remark for the player if it is not quite what they asked for. */
export interface Answer {
	readonly move: string;
	/** Moves on the same line that come first and keep the turn, such as a call. They, and then `move`, are legal. */
	readonly before?: readonly string[];
	readonly remark?: Message;
}

export interface Question<Result = Answer> {
	readonly prompt: Message;
	/** Answers that are so short that they could pass for a word of line mode. */
	readonly letters?: readonly Message[];
	/**
	 * Reads a trimmed line: the result, a further question, or `undefined` for a line to skip.
	 * A line that makes no sense throws `IllegalArgumentException`. It is in English, or in the language of `t`.
	 */
	read(line: string, t?: Translate): Result | Question<Result> | undefined;
}

/** The two ends of a conversation held in lines. */
export interface LinePort {
	/** `null` at the end of the input. */
	read(): string | null | Promise<string | null>;
	print(line: string): void;
	/** Where the other end is a terminal: a text as rows that it will not break again, and its bell. */
	fold?(text: string): string;
	ring?(): void;
}

/** Lines on the console, with the caller's way of reading. */
export function consoleLines(read: LinePort['read']): LinePort {
	return {read, print: text => console.log(text.split('\n').map(printable).join('\n'))};
}

export function printAll(port: LinePort, t: Translate, messages: readonly Message[]): void {
	for (const message of messages) port.print(t(message));
}

/** A line without spare spaces. One that is too long throws `IllegalArgumentException`. */
export function tidyLine(line: string): string {
	if (line.length > MAX_LINE_LENGTH) fail(msg('line.tooLong'));
	return withoutDirectionMarks(line).trim();
}

/** Asks until a line makes sense, explaining each that does not. Resolves to `null` if the input ends first. */
export async function ask<Result extends object>(
	port: LinePort,
	t: Translate,
	first: Question<Result>,
): Promise<Result | null> {
	let question = first;
	port.print(t(question.prompt));
	for (;;) {
		const line = await port.read();
		if (typeof line !== 'string') return null;
		try {
			const reply = question.read(tidyLine(line), t);
			if (reply === undefined) continue;
			if (!isQuestion(reply)) return reply;
			question = reply;
		} catch (error) {
			port.print(t(reasonOf(error)));
		}
		port.print(t(question.prompt));
	}
}

export function isQuestion<Result extends object>(reply: Result | Question<Result>): reply is Question<Result> {
	return 'prompt' in reply;
}

/** Makes the move that answers a question. If that is refused, the reason is given and the question stands. */
export function performing(question: Question, perform: (move: string) => void): Question {
	return {
		prompt: question.prompt,
		read(line) {
			const reply = question.read(line);
			if (reply === undefined) return undefined;
			if (isQuestion(reply)) return performing(reply, perform);
			for (const move of [...(reply.before ?? []), reply.move]) perform(move);
			return reply;
		},
	};
}

/** One move of a console game that has no way to go on without its input. */
export async function askAndPerform(
	port: LinePort,
	question: Question,
	perform: (move: string) => void,
): Promise<void> {
	const answer = await ask(port, english, performing(question, perform));
	if (!answer) throw new Error('The input ended before the game did.');
	if (answer.remark) port.print(english(answer.remark));
}
