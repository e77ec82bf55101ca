import {StaleInputTracker} from '../client/stale-input-tracker.js';
import {isQuestion, type LinePort, readLine} from '../core/dialogue.js';
import {IllegalArgumentException, reasonOf, refuse} from '../core/errors.js';
import {type GameDefinition, gameCalled, type OutOfTurnAnswer} from '../core/game-definition.js';
import {isSameName} from '../core/names.js';
import {explainRules} from '../core/rule-book.js';
import type {Client, Command, Position, Reply} from '../protocol/commands.js';
import type {PartySnapshot, TableSnapshot} from '../protocol/snapshot.js';
import type {Preferences} from '../settings/preferences.js';
import {namesOf} from '../table/setup.js';
import {quoted} from '../utils/text.js';
import {commandOf} from './commands.js';
import {leaderLines} from './leaders.js';
import {lobbyWords, nameWord, talkWords} from './lobby-words.js';
import {commandIn, partyWords} from './party-words.js';
import {receiptFor} from './receipts.js';
import {storyOf} from './replay.js';
import {reviewLines} from './review.js';
import {companyLines, feedSentence, helpLines, peopleLines, planLine, startPrompt, tableLines} from './sentences.js';
import {obeySetting} from './settings-words.js';
import {Teller} from './teller.js';

const LINES_OF_HISTORY = 20;

/** A line that arrives sooner after a change was typed before it could be heard. */
const TYPING_MS = 1500;

/** A party, a line at a time. */
export class LineClient {
	readonly #client: Client;
	readonly #games: readonly GameDefinition[];
	readonly #lines: LinePort;
	readonly #preferences: Preferences;
	readonly #teller: Teller;
	readonly #aim = new StaleInputTracker(TYPING_MS);
	/** Further words, each of which is answered with some lines. */
	readonly #extras: Readonly<Record<string, () => string[]>>;

	constructor(
		client: Client,
		games: readonly GameDefinition[],
		lines: LinePort,
		preferences: Preferences,
		extras: Record<string, () => string[]> = {},
	) {
		this.#client = client;
		this.#games = games;
		this.#lines = lines;
		this.#preferences = preferences;
		this.#teller = new Teller(games, lines, () => preferences.get('bell') !== false && lines.ring?.());
		this.#extras = extras;
	}

	/**
	 * At one keyboard, until a game is over, somebody quits or the input ends. Everyone shares the lines, so no hand is
	 * hidden from the people. A line is read only when it is somebody's turn, so that moves can come down a pipe.
	 */
	async takeTurns(): Promise<'over' | 'quit' | 'ended'> {
		for (;;) {
			this.#catchUp();
			const {table} = this.#party;
			if (table?.outcome) return 'over';
			if (table && !this.#teller.asking) {
				if (table.interval !== undefined && Object.keys(table.views).length > 0) this.#send({type: 'ready', at: table});
				else await this.#change();
				continue;
			}
			const line = await this.#lines.read();
			if (line === null) return 'ended';
			if ((await this.#take(line)) === 'quit') return 'quit';
		}
	}

	/** On a server, until they quit or the input ends. It tells what happens as it happens, and takes a line at any time. */
	async converse(signal: AbortSignal, mayQuit = async (): Promise<boolean> => true): Promise<void> {
		const broken = new Promise<never>((_, reject) => {
			// Not at once: an error in the telling must not reach whoever made the change.
			const tell = (): unknown => signal.aborted || this.#catchUp();
			const unsubscribe = this.#client.subscribe(() => void Promise.resolve().then(tell).catch(reject));
			signal.addEventListener('abort', unsubscribe);
		});
		const listen = async (): Promise<void> => {
			this.#catchUp();
			for (let line = await this.#lines.read(); line !== null && !signal.aborted; line = await this.#lines.read()) {
				if ((await this.#take(line)) === 'quit' && (await mayQuit())) return;
			}
		};
		await Promise.race([broken, listen()]);
	}

	get #party(): PartySnapshot {
		const {party} = this.#client.snapshot();
		if (party) return party;
		throw new IllegalArgumentException('You are not at a table. Type tables, join CODE or new uno.');
	}

	/** The game that is on, or else the next. */
	get #game(): GameDefinition {
		const {table, plan} = this.#party;
		return gameCalled(table?.game ?? plan.game, this.#games);
	}

	#catchUp(): void {
		const snapshot = this.#client.snapshot();
		const table = snapshot.party?.code ? snapshot.party.table : undefined;
		if (table) this.#aim.see(table, Object.keys(table.views).map(Number)[0], performance.now());
		this.#teller.catchUp(snapshot);
	}

	#change(): Promise<void> {
		return new Promise(resolve => {
			const unsubscribe = this.#client.subscribe(() => {
				unsubscribe();
				resolve();
			});
		});
	}

	#send(command: Command): Reply {
		const reply = this.#client.send(command);
		refuse(reply.refusal);
		this.#teller.print(...receiptFor(command, this.#client.snapshot()));
		return reply;
	}

	async #take(text: string): Promise<'quit' | undefined> {
		const teller = this.#teller;
		const {asking} = teller;
		const {party} = this.#client.snapshot();
		const question = asking?.question;
		// Among others, a prompt is repeated only for a move that went wrong, so that talk stays short.
		let isPromptDue = party?.code === undefined;
		try {
			const line = readLine(text);
			// Only a further question can be asking for a player.
			const names = question === asking?.first ? [] : namesOf(party?.table?.seats ?? []);
			const command = commandOf(line, names);
			if (command === 'quit') return 'quit';
			const review = /^review(?: +(.+))?$/i.exec(line);
			if (command === 'tip') await this.#tip();
			else if (review && !names.some(name => isSameName(name, line))) await this.#review(review[1]);
			else if (command) this.#obey(command);
			else if (names.some(name => isSameName(name, line)) || !this.#obeyWord(line)) {
				isPromptDue = true;
				if (!this.#answer(line)) return undefined;
			}
		} catch (error) {
			teller.print(reasonOf(error));
		}
		this.#catchUp();
		if (
			asking &&
			asking === teller.asking &&
			isPromptDue &&
			(asking.kind !== 'aside' || asking.question !== asking.first)
		)
			teller.print(asking.question.prompt);
		return undefined;
	}

	#obeyWord(line: string): boolean {
		const {party, lobby, name} = this.#client.snapshot();
		const isShared = lobby !== undefined || party?.code !== undefined;
		const scene = (): {party: PartySnapshot; game: GameDefinition} => ({
			party: this.#party,
			game: gameCalled(this.#party.plan.game, this.#games),
		});
		const command =
			commandIn(line, isShared ? [...talkWords, ...lobbyWords] : [nameWord], () => undefined) ??
			commandIn(line, partyWords, scene);
		if (command) {
			this.#send(command);
			return true;
		}
		const setting = obeySetting(line, {preferences: this.#preferences, name, isShared});
		const answer = setting ? [setting] : this.#inquire(line.toLowerCase());
		this.#teller.print(...(answer ?? []));
		return answer !== undefined;
	}

	/** The words that only ask. */
	#inquire(word: string): string[] | undefined {
		const {party, lobby, feed} = this.#client.snapshot();
		const asked = /^(?:leaderboard|leaders)(?: (.+))?$/.exec(word);
		const leaders = asked && this.#send({type: 'leaders'}).leaders;
		if (leaders) return leaderLines(leaders, asked[1], this.#games);
		switch (word) {
			case 'who':
			case 'players':
			case 'tally':
				return lobby ? companyLines(lobby) : peopleLines(this.#party);
			case 'tables':
				return tableLines(this.#send({type: 'lookAround'}).lobby?.tables ?? [], this.#games);
			case 'rules':
				return explainRules(this.#game.ruleBook, party?.table?.rules ?? this.#party.plan.rules);
			case 'history':
				return feed.length > 0
					? feed.slice(-LINES_OF_HISTORY).map(line => feedSentence(line, this.#lines))
					: ['Nothing yet.'];
			case 'story':
			case 'replay': {
				const {tale} = this.#send({type: 'story', number: this.#party.table?.number ?? -1});
				return tale && storyOf(this.#game, tale);
			}
			default:
				return Object.hasOwn(this.#extras, word) ? this.#extras[word]?.() : undefined;
		}
	}

	/** Returns false for a line that is to be skipped. */
	#answer(line: string): boolean {
		const {asking} = this.#teller;
		if (!asking) return this.#answerUnasked(line);
		if (asking.kind === 'jump' && /^(|no?|pass)$/i.test(line))
			return Boolean(this.#send({type: 'decline', seat: asking.seat}));
		if (asking.kind === 'aside' && line === '') return false;
		const {table} = this.#party;
		// On their own turn the word means nothing, but it was typed for a chance that somebody else has just ended.
		if (
			asking.kind === 'turn' &&
			/^j(ump\b.*)?$/i.test(line) &&
			table &&
			this.#aim.at(table, performance.now()) !== table
		)
			this.#move(asking.seat, {move: line});
		const isYes = asking.kind === 'jump' && asking.question === asking.first && /^y(es)?$/i.test(line);
		const reply = asking.question.read(isYes ? 'jump' : line);
		if (reply === undefined) return false;
		if (isQuestion(reply)) asking.question = reply;
		else this.#move(asking.seat, reply);
		return true;
	}

	#answerUnasked(line: string): boolean {
		const table = this.#client.snapshot().party?.table;
		const isPaused = table?.interval !== undefined;
		if (isPaused && ['', table.interval].includes(line.toLowerCase()))
			return Boolean(this.#send({type: 'ready', at: table}));
		if (line === '') return false;
		const whose = table?.turn === undefined || isPaused ? undefined : table.seats[table.turn]?.name;
		const talk =
			this.#client.snapshot().party?.code || this.#client.snapshot().lobby ? ' To talk, begin with say.' : '';
		throw new IllegalArgumentException(
			whose ? `It's ${whose}'s turn.${talk}` : `${quoted(line)} is no command here.${talk} Type help for help.`,
		);
	}

	#move(seat: number, {before = [], move, after = [], remark}: OutOfTurnAnswer): void {
		const table = (): TableSnapshot => this.#party.table as TableSnapshot;
		const send = (text: string, at: Position = table()): unknown => this.#send({type: 'move', seat, move: text, at});
		const [first = move, ...rest] = [...before, move];
		const isCall = rest.length === 0 && this.#game.calls?.includes(first);
		// A line is meant for one position, and its later parts follow on from its first.
		send(
			first,
			isCall ? this.#aim.atCall(table(), first, performance.now()) : this.#aim.at(table(), performance.now()),
		);
		for (const text of rest) send(text);
		for (const call of after) if (table().views[seat]?.interruptions.includes(call)) send(call);
		if (remark) this.#teller.print(remark);
	}

	#obey(command: 'help' | 'look' | 'show' | 'undo' | 'redo'): void {
		const {party, lobby} = this.#client.snapshot();
		const teller = this.#teller;
		if (command === 'undo' || command === 'redo') {
			this.#send({type: command});
		} else if (command === 'help') {
			teller.print(...helpLines(party && {party, game: this.#game}, Object.keys(this.#extras)));
		} else if (party?.table) {
			const {views, view, seats} = party.table;
			const own = views[teller.asking?.seat ?? -1] ?? Object.values(views)[0];
			const {narrator} = this.#game;
			teller.print(...narrator[own || narrator.isDrawn ? command : 'look'](own ?? view, namesOf(seats)));
		} else if (party) {
			teller.print(planLine(party, this.#game), startPrompt(party));
		} else if (lobby) {
			teller.print(...tableLines(lobby.tables, this.#games), ...companyLines(lobby));
		}
	}

	async #tip(): Promise<void> {
		const last = this.#party.table?.aids?.tip;
		this.#send({type: 'tip'});
		while (this.#party.table?.aids?.tip === last) await this.#change();
		const {aids, seats = []} = this.#party.table ?? {};
		if (aids?.tip)
			this.#teller.print(`Tip: ${this.#game.narrator.spell(aids.tip.move, namesOf(seats))} ${aids.tip.reason}.`);
	}

	async #review(player: string | undefined): Promise<void> {
		this.#send({type: 'review', player});
		this.#teller.print('Reviewing the game.');
		while ((this.#client.snapshot().review?.progress ?? 1) < 1) await this.#change();
		const {review} = this.#client.snapshot();
		if (review) this.#teller.print(...reviewLines(gameCalled(review.game, this.#games), review));
	}
}
