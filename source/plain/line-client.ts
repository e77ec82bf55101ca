import {type Answer, isQuestion, type Lines, type Question, readLine} from '../core/dialogue.js';
import {IllegalArgumentException, reasonOf, refuse} from '../core/errors.js';
import {type GameDefinition, gameCalled} from '../core/game-definition.js';
import {isSameName} from '../core/names.js';
import {explainRules} from '../core/rule-book.js';
import {resultLine} from '../core/standing.js';
import {sentence} from '../core/story.js';
import {quoted} from '../core/words.js';
import type {Client, Command} from '../party/commands.js';
import type {PartySnapshot, TableSnapshot} from '../party/snapshot.js';
import {namesOf} from '../table/setup.js';
import {commandOf} from './commands.js';
import {commandIn, hostsWords, keyboardWords, playersWords, sharedHostsWords, sharedWords} from './party-words.js';
import {titleLine} from './replay.js';
import {helpLines, peopleLines, planLine, startPrompt} from './sentences.js';

const words = [...playersWords, ...sharedWords, ...hostsWords, ...sharedHostsWords, ...keyboardWords];

/** A move that is being asked for. */
interface Asking {
	readonly seat: number;
	readonly first: Question;
	/** The first, or a further one: for a wild's colour, say. */
	readonly question: Question;
}

/**
 * A party, a line at a time. At one keyboard everyone shares the lines, so no hand is hidden from the people, and a
 * line is read only when it is somebody's turn, so that moves can come down a pipe.
 */
export class LineClient {
	readonly #client: Client;
	readonly #games: readonly GameDefinition[];
	readonly #lines: Lines;
	/** The id of the last line of the feed that has been printed. */
	#told = 0;
	/** What has been introduced, and what has been prompted for. */
	#scene: string | undefined;
	#situation: string | undefined;
	#problem: string | undefined;
	#asking: Asking | undefined;

	constructor(client: Client, games: readonly GameDefinition[], lines: Lines) {
		this.#client = client;
		this.#games = games;
		this.#lines = lines;
	}

	/** Goes on until a game is over, somebody quits or the input ends. */
	async run(): Promise<'over' | 'quit' | 'ended'> {
		for (;;) {
			this.#catchUp();
			const {table} = this.#party;
			if (table?.outcome) return 'over';
			if (table && !this.#asking) {
				if (table.interval !== undefined && Object.keys(table.views).length > 0) this.#send({type: 'ready', at: table});
				else await this.#change();
				continue;
			}
			const line = await this.#lines.read();
			if (line === null) return 'ended';
			if ((await this.#take(line)) === 'quit') return 'quit';
		}
	}

	get #party(): PartySnapshot {
		const {party} = this.#client.snapshot();
		if (party) return party;
		throw new IllegalArgumentException('You are not at a table.');
	}

	/** The game that is on, or else the next. */
	get #game(): GameDefinition {
		const {table, plan} = this.#party;
		return gameCalled(table?.game ?? plan.game, this.#games);
	}

	#change(): Promise<void> {
		return new Promise(resolve => {
			const unsubscribe = this.#client.subscribe(() => {
				unsubscribe();
				resolve();
			});
		});
	}

	#print(...lines: readonly string[]): void {
		for (const line of lines) this.#lines.print(line);
	}

	#send(command: Command): void {
		refuse(this.#client.send(command).refusal);
	}

	/** Tells what has happened, and prompts if there is something new to do. */
	#catchUp(): void {
		const party = this.#party;
		const {table} = party;
		const unread = this.#client.snapshot().feed.filter(({id}) => id > this.#told);
		this.#told = unread.at(-1)?.id ?? this.#told;
		const scene = `${table?.number}`;
		// What was said before a game began comes before its title.
		const moves = scene === this.#scene ? 0 : unread.findIndex(({kind}) => kind === 'move');
		const texts = unread.map(line => (line.kind === 'move' ? sentence(line) : line.text));
		const title = table && scene !== this.#scene ? [`${titleLine(this.#game, table)} Type help for help.`] : [];
		this.#print(...texts.toSpliced(moves < 0 ? texts.length : moves, 0, ...title));
		this.#scene = scene;

		const problem = table?.saving?.problem;
		if (problem && problem !== this.#problem) this.#print(`The game is not saved: ${problem}.`);
		this.#problem = problem;

		const situation = table ? `${scene} ${table.version} ${Object.keys(table.views)}` : planLine(party, this.#game);
		if (situation === this.#situation) return;
		this.#situation = situation;
		this.#asking = undefined;
		if (table) this.#prompt(table);
		else this.#print(situation, startPrompt(party));
	}

	#prompt({turn, views, view, seats, outcome, interval}: TableSnapshot): void {
		const {narrator} = this.#game;
		const names = namesOf(seats);
		const own = turn === undefined ? undefined : views[turn];
		if (own && turn !== undefined) {
			const first = narrator.ask(own, names);
			this.#asking = {seat: turn, first, question: first};
			this.#print('', ...narrator.show(own, names), first.prompt);
		} else if (outcome || interval !== undefined) {
			this.#print(...narrator.showEnd(view, names), ...(outcome ? [resultLine(outcome, names)] : []));
		}
	}

	async #take(text: string): Promise<'quit' | undefined> {
		const situation = this.#situation;
		try {
			const line = readLine(text);
			const asking = this.#asking;
			// Only a further question can be asking for a player.
			const names = asking && asking.question !== asking.first ? namesOf(this.#party.table?.seats ?? []) : [];
			const command = commandOf(line, names);
			if (command === 'quit') return 'quit';
			if (command === 'tip') await this.#tip();
			else if (command) this.#obey(command);
			else if ((names.some(name => isSameName(name, line)) || !this.#obeyWord(line)) && !this.#answer(line))
				return undefined;
		} catch (error) {
			this.#print(reasonOf(error));
		}
		this.#catchUp();
		if (this.#asking && situation === this.#situation) this.#print(this.#asking.question.prompt);
		return undefined;
	}

	#obeyWord(line: string): boolean {
		const party = this.#party;
		const game = gameCalled(party.plan.game, this.#games);
		const command = commandIn(line, words, {party, game});
		if (command) this.#send(command);
		else if (/^(who|players|tally)$/i.test(line)) this.#print(...peopleLines(party));
		else if (/^rules$/i.test(line))
			this.#print(...explainRules(this.#game.ruleBook, party.table?.rules ?? party.plan.rules));
		else return false;
		return true;
	}

	/** Returns false for a line that is to be skipped. */
	#answer(line: string): boolean {
		const asking = this.#asking;
		if (!asking && line === '') return false;
		if (!asking) throw new IllegalArgumentException(`${quoted(line)} is no command here. Type help for help.`);
		const reply = asking.question.read(line);
		if (reply === undefined) return false;
		if (isQuestion(reply)) this.#asking = {...asking, question: reply};
		else this.#move(asking.seat, reply);
		return true;
	}

	#move(seat: number, {before = [], move, remark}: Answer): void {
		for (const text of [...before, move])
			this.#send({type: 'move', seat, move: text, at: this.#party.table as TableSnapshot});
		if (remark) this.#print(remark);
	}

	#obey(command: 'help' | 'look' | 'show' | 'undo' | 'redo'): void {
		const party = this.#party;
		const {table} = party;
		if (command === 'undo' || command === 'redo') {
			this.#send({type: command});
		} else if (command === 'help') {
			this.#print(...helpLines(party, this.#game));
		} else if (table) {
			const view = table.views[this.#asking?.seat ?? -1] ?? Object.values(table.views)[0] ?? table.view;
			this.#print(...this.#game.narrator[command](view, namesOf(table.seats)));
		} else {
			this.#print(planLine(party, this.#game), startPrompt(party));
		}
	}

	async #tip(): Promise<void> {
		const tipNow = () => this.#party.table?.aids?.tip;
		const last = tipNow();
		this.#send({type: 'tip'});
		while (tipNow() === last) await this.#change();
		this.#print(`Tip: ${this.#game.narrator.spell(tipNow()?.move ?? '', namesOf(this.#party.table?.seats ?? []))}.`);
	}
}
