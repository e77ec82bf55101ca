import {fail} from '../../core/errors.js';
import {type GameDefinition, gameCalled} from '../../core/game-definition.js';
import {isSameName} from '../../core/names.js';
import {type Message, msg, type Value} from '../../messages/message.js';
import type {Translate} from '../../messages/translate.js';
import type {Command} from '../../protocol/commands.js';
import type {Answers, Query} from '../../protocol/queries.js';
import type {FeedLine, PartySnapshot, Snapshot, TableSnapshot} from '../../protocol/snapshot.js';
import type {Preferences} from '../../settings/preferences.js';

/** The line of the help that lists a word. */
export type Topic =
	'players' | 'nextGame' | 'talk' | 'tables' | 'leaders' | 'puzzles' | 'settings' | 'admin' | 'basics';

/** What a word comes to: a command to send, lines to print, or the end of the conversation. */
export type Outcome = Command | readonly Message[] | 'quit';

/** Something that can be typed in line mode, other than a move. */
export interface Word {
	readonly topic: Topic;
	/** As the help shows it. A word without one is a further way to say another. */
	readonly usage?: Value;
	/** Whether the help lists it now. It is understood either way, so that a refusal can say why it is of no use. */
	readonly isListed?: (snapshot: Snapshot) => boolean;
	/** For a whole line, with single spaces. */
	readonly pattern: RegExp;
	/** Typed exactly so, it is this word even where a player of that name is being asked for. */
	readonly keyword?: string;
	/** `groups` are the pattern's. A line that makes no sense throws `IllegalArgumentException`. */
	read(groups: readonly (string | undefined)[], context: WordContext): Outcome | Promise<Outcome>;
}

/** What a word can see and do. */
export interface WordContext {
	readonly snapshot: Snapshot;
	readonly games: readonly GameDefinition[];
	readonly preferences: Preferences;
	readonly t: Translate;
	/** All the words of this conversation. */
	readonly words: readonly Word[];
	/** The seat that is being asked for a move. */
	readonly askedSeat: number | undefined;
	/** This and `query` throw a refusal. */
	send(command: Command): Promise<void>;
	query<Asked extends Query>(query: Asked): Promise<Answers[Asked['type']]>;
	/** Resolves with what `find` finds, once a snapshot has it. */
	waitFor<Found>(find: (snapshot: Snapshot) => Found | undefined): Promise<Found>;
	/** Takes the lines that follow, until the puzzle that the command sets is over. */
	solve(command: Command): Promise<unknown>;
	print(message: Message): void;
	printFeed(lines: readonly FeedLine[]): void;
}

export const onServer = ({venue}: Snapshot): boolean => venue === 'server';
export const atKeyboard = ({venue}: Snapshot): boolean => venue === 'keyboard';

export function partyIn({party}: Snapshot): PartySnapshot {
	return party ?? fail(msg('words.notAtTable'));
}

export function tableIn(snapshot: Snapshot): TableSnapshot {
	return partyIn(snapshot).table ?? fail(msg('party.noGame'));
}

/** The game that is on, or else the next. */
export function gameIn(snapshot: Snapshot, games: readonly GameDefinition[]): GameDefinition {
	const {table, plan} = partyIn(snapshot);
	return gameCalled(table?.game ?? plan.game, games);
}

/** The word on a line, with its groups. A line that is one of `names` is no word, but for a keyword. */
export function findWord(
	line: string,
	words: readonly Word[],
	names: readonly string[] = [],
): {readonly word: Word; readonly groups: readonly (string | undefined)[]} | undefined {
	const isName = names.some(name => isSameName(name, line));
	const tidy = line.replace(/\s+/g, ' ');
	for (const word of words) {
		if (isName && word.keyword !== line.toLowerCase()) continue;
		// A keyword has no free text after it, so nothing is lost by reading wide letters as ordinary ones.
		const match = word.pattern.exec(word.keyword ? tidy.normalize('NFKC') : tidy);
		if (match) return {word, groups: match.slice(1)};
	}
	return undefined;
}

/** For a word that is also understood by other spellings, in quotation marks, and with a stop after it. */
export function keyword(word: string, ...others: readonly string[]): Pick<Word, 'keyword' | 'pattern'> {
	return {keyword: word, pattern: new RegExp(`^["']?(?:${[word, ...others].join('|')})[.!,;"']*$`, 'i')};
}
