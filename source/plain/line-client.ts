import {StaleInputTracker} from '../client/stale-input-tracker.js';
import {ownLanguageOf, positionOf, seatsOf} from '../client/table.js';
import {isQuestion, type LinePort, tidyLine} from '../core/dialogue.js';
import {fail, reasonOf, refuse} from '../core/errors.js';
import type {GameDefinition, OutOfTurnAnswer} from '../core/game-definition.js';
import {isSameName} from '../core/names.js';
import {loadLanguage} from '../messages/languages.js';
import {msg, sentences} from '../messages/message.js';
import type {Translate} from '../messages/translate.js';
import type {Client} from '../protocol/client.js';
import type {Command} from '../protocol/commands.js';
import type {TableSnapshot} from '../protocol/snapshot.js';
import type {Preferences} from '../settings/preferences.js';
import {namesOf} from '../table/setup.js';
import {itemAt} from '../utils/lists.js';
import {excerpt} from '../utils/text.js';
import {solvePuzzle} from './puzzles.js';
import {receiptFor} from './receipts.js';
import {type Asking, Teller} from './teller.js';
import {usageFor} from './words/help.js';
import {lineInEnglish} from './words/phrasebook.js';
import {words} from './words/table.js';
import {findWord, gameIn, onServer, partyIn, tableIn, type Word, type WordContext} from './words/word.js';

/** A line that arrives sooner after a change was typed before it could be heard. */
const TYPING_MS = 1500;

/** A host who steps through the choices is quicker than this, so only the one that they stop at is told. */
const SETTLING_MS = 1500;

interface LineClientOptions {
	readonly client: Client;
	readonly games: readonly GameDefinition[];
	readonly port: LinePort;
	readonly preferences: Preferences;
	/** The language to begin in. From then on it follows the preferences. */
	readonly t: Translate;
	/** Whether somebody who has a language of their own at one keyboard gets it on their turn. */
	readonly heedsOwnLanguages?: boolean;
	/** Words that only this conversation has, such as a host's `invite`. */
	readonly extraWords?: readonly Word[];
}

/** A party, a line at a time. */
export class LineClient {
	readonly #options: LineClientOptions;
	readonly #client: Client;
	readonly #words: readonly Word[];
	readonly #teller: Teller;
	readonly #staleInput = new StaleInputTracker(TYPING_MS);
	/** While a line is being carried out, news waits, so that it comes after the line's own answer. */
	#isAnswering = false;

	constructor(options: LineClientOptions) {
		const {client, games, port, preferences, t, extraWords = []} = options;
		this.#options = options;
		this.#client = client;
		this.#words = [...words, ...extraWords];
		// On a server, cells are called what the others at the table see on their screens.
		const spoken = t.with({prefersLabels: onServer(client.snapshot())});
		this.#teller = new Teller(games, port, spoken, () => preferences.get('bell') !== false && port.ring?.());
	}

	/**
	 * At one keyboard, until a game is over, somebody quits or the input ends. Everyone shares the lines, so no hand is
	 * hidden from the people. A line is read only when it is somebody's turn, so that moves can come down a pipe.
	 */
	async takeTurns(): Promise<'over' | 'quit' | 'ended'> {
		for (;;) {
			await this.#followLanguage();
			this.#catchUp();
			const {table} = partyIn(this.#client.snapshot());
			if (table?.outcome) return 'over';
			if (table && !this.#teller.asking) {
				const isOursToDeal = table.interval !== undefined && seatsOf(table).length > 0;
				await (isOursToDeal ? this.#send({type: 'ready', at: positionOf(table)}) : this.#nextSnapshot());
				continue;
			}
			const line = await this.#options.port.read();
			if (line === null) return 'ended';
			if ((await this.#take(line)) === 'quit') return 'quit';
		}
	}

	/** On a server, until they quit or the input ends. It tells what happens as it happens, and takes a line at any time. */
	async converse(signal: AbortSignal, mayQuit = async (): Promise<boolean> => true): Promise<void> {
		const {port} = this.#options;
		const broken = new Promise<never>((_, reject) => {
			const tell = async (): Promise<unknown> => signal.aborted || this.#isAnswering || this.#catchUp();
			let pause: NodeJS.Timeout | undefined;
			const onChange = async (): Promise<void> => {
				clearTimeout(pause);
				if (!this.#teller.isOnlyPlanNew(this.#client.snapshot())) await tell();
				else pause = setTimeout(() => tell().catch(reject), SETTLING_MS).unref();
			};
			// Not at once: an error in the telling must not reach whoever made the change.
			const unsubscribe = this.#client.subscribe(() => void Promise.resolve().then(onChange).catch(reject));
			signal.addEventListener('abort', unsubscribe);
		});
		const listen = async (): Promise<void> => {
			this.#catchUp();
			for (let line = await port.read(); line !== null && !signal.aborted; line = await port.read()) {
				if ((await this.#take(line)) === 'quit' && (await mayQuit())) return;
			}
		};
		await Promise.race([broken, listen()]);
	}

	get #table(): TableSnapshot {
		return tableIn(this.#client.snapshot());
	}

	async #followLanguage(): Promise<void> {
		const {preferences, heedsOwnLanguages} = this.#options;
		const snapshot = this.#client.snapshot();
		const {party} = snapshot;
		const asked = typeof party?.table?.jumper === 'number' ? party.table.jumper : party?.table?.turn;
		const language = (heedsOwnLanguages && party && ownLanguageOf(party, asked)) || preferences.language;
		if (language === this.#teller.t.language) return;
		this.#teller.t = (await loadLanguage(language)).with({prefersLabels: onServer(snapshot)});
	}

	#catchUp(): void {
		const snapshot = this.#client.snapshot();
		const table = snapshot.party?.kind === 'shared' ? snapshot.party.table : undefined;
		if (table) this.#staleInput.see(table, seatsOf(table)[0], performance.now(), snapshot.roundTrip);
		this.#teller.catchUp(snapshot);
	}

	#nextSnapshot(): Promise<void> {
		return new Promise(resolve => {
			const unsubscribe = this.#client.subscribe(() => {
				unsubscribe();
				resolve();
			});
		});
	}

	/** A refusal throws. */
	async #send(command: Command): Promise<void> {
		refuse((await this.#client.send(command)).refusal);
		this.#teller.print(...receiptFor(command, this.#client.snapshot()));
	}

	async #take(text: string): Promise<'quit' | undefined> {
		const teller = this.#teller;
		if (teller.isOnlyPlanNew(this.#client.snapshot())) this.#catchUp();
		const {asking} = teller;
		const {party, venue} = this.#client.snapshot();
		// Among others, a prompt is repeated only for a move that went wrong, so that talk stays short.
		let isPromptDue = venue === 'keyboard';
		this.#isAnswering = true;
		try {
			const line = tidyLine(text);
			// Only a further question can be asking for a player.
			const names = asking?.question === asking?.first ? [] : namesOf(party?.table?.seats ?? []);
			const isAnswer = asking?.question.letters?.some(letter => isSameName(teller.t(letter), line));
			const inEnglish = names.some(name => isSameName(name, line)) ? line : this.#inEnglish(line);
			const found = !isAnswer && findWord(inEnglish, this.#words, names);
			if (found) {
				if ((await this.#obey(found.word, found.groups)) === 'quit') return 'quit';
			} else {
				// This stands if answering throws a refusal.
				isPromptDue = true;
				isPromptDue = await (asking ? this.#answer(asking, line) : this.#answerUnasked(line));
			}
		} catch (error) {
			teller.print(reasonOf(error));
		} finally {
			this.#isAnswering = false;
		}
		await this.#followLanguage();
		this.#catchUp();
		const isStillAsked =
			asking && asking === teller.asking && (asking.kind !== 'aside' || asking.question !== asking.first);
		if (isStillAsked && isPromptDue) teller.print(asking.question.prompt);
		return undefined;
	}

	#inEnglish(line: string): string {
		return lineInEnglish(line, this.#teller.t, this.#options.games);
	}

	async #obey(word: Word, groups: readonly (string | undefined)[]): Promise<'quit' | undefined> {
		const context = this.#context();
		const outcome = await word.read(groups, context);
		if (outcome === 'quit') return outcome;
		if ('type' in outcome) {
			if (word.topic === 'players' || word.topic === 'nextGame') partyIn(context.snapshot);
			await this.#send(outcome);
		} else {
			// The answer to a change of language is in the new one.
			await this.#followLanguage();
			this.#teller.print(...outcome);
		}
		return undefined;
	}

	#context(): WordContext {
		const {games, preferences} = this.#options;
		const teller = this.#teller;
		return {
			snapshot: this.#client.snapshot(),
			games,
			preferences,
			t: teller.t,
			words: this.#words,
			askedSeat: teller.asking?.seat,
			send: command => this.#send(command),
			query: async query => {
				const reply = await this.#client.query(query);
				return reply.refusal === undefined ? reply.answer : fail(reply.refusal);
			},
			waitFor: async find => {
				// This can take seconds, in which the others' talk must still be heard.
				this.#isAnswering = false;
				for (;;) {
					const found = find(this.#client.snapshot());
					if (found !== undefined) return found;
					await this.#nextSnapshot();
				}
			},
			solve: command => {
				// The others' talk is still heard meanwhile.
				this.#isAnswering = false;
				return solvePuzzle(command, {...this.#options, t: teller.t});
			},
			print: message => teller.print(message),
			printFeed: lines => teller.printFeed(lines),
		};
	}

	/** This and `#answerUnasked` resolve to false for a line that is to be skipped. */
	async #answer(asking: Asking, line: string): Promise<boolean> {
		const {seat, kind, question, first} = asking;
		const word = this.#inEnglish(line);
		if (kind === 'jump' && /^(|no?|pass)$/i.test(word)) {
			await this.#send({type: 'decline', seat});
			return true;
		}
		if (kind === 'aside' && line === '') return false;
		// A late `jump` is sent for the earlier position, so that it is refused as late and not as an unknown word.
		const isLate = this.#staleInput.at(this.#table, performance.now()).version !== this.#table.version;
		if (kind === 'turn' && isLate && /^j(ump\b.*)?$/i.test(word)) await this.#move(seat, {move: word});
		const isYes = kind === 'jump' && question === first && /^y(es)?$/i.test(word);
		const reply = question.read(isYes ? 'jump' : line, this.#teller.t);
		if (reply === undefined) return false;
		if (isQuestion(reply)) asking.question = reply;
		else await this.#move(seat, reply);
		return true;
	}

	async #answerUnasked(line: string): Promise<boolean> {
		const {party, venue} = this.#client.snapshot();
		const table = party?.table;
		const word = this.#inEnglish(line);
		if (table?.interval !== undefined && ['', table.interval].includes(word.toLowerCase())) {
			await this.#send({type: 'ready', at: positionOf(table)});
			return true;
		}
		if (line === '') return false;
		const talk = venue === 'server' && msg('line.howToTalk');
		if (table && !table.outcome && table.interval === undefined) {
			fail(sentences(msg('game.notYourTurn', {name: itemAt(table.seats, table.turn).name}), talk));
		}
		fail(
			usageFor(word, this.#words, this.#teller.t) ??
				sentences(msg('line.noCommand', {text: excerpt(line)}), talk, msg('line.typeHelp')),
		);
	}

	async #move(seat: number, {before = [], move, after = [], remark}: OutOfTurnAnswer): Promise<void> {
		const send = (text: string, at = positionOf(this.#table)): Promise<void> =>
			this.#send({type: 'move', seat, move: text, at});
		const [first = move, ...rest] = [...before, move];
		const {calls = []} = gameIn(this.#client.snapshot(), this.#options.games);
		const isCall = rest.length === 0 && calls.includes(first);
		const [table, now] = [this.#table, performance.now()];
		// Calls are typed by name, so no other line was meant for a position that offered nothing else.
		await send(first, isCall ? this.#staleInput.atCall(table, first, now) : this.#staleInput.at(table, now, calls));
		// What comes before the move is only calls, which leave the position good. So the move is still meant for this
		// one, and is refused as late if somebody else has got in between.
		for (const text of rest) await send(text, positionOf(table));
		for (const call of after) if (this.#table.views[seat]?.interruptions.includes(call)) await send(call);
		if (remark) this.#teller.print(remark);
	}
}
