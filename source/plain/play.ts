import {type Answer, ask, isQuestion, type Lines, performing, type Question} from '../core/dialogue.js';
import type {View} from '../core/game-definition.js';
import {range} from '../core/lists.js';
import {explainRules} from '../core/rule-book.js';
import {resultLine, sentence} from '../core/story.js';
import {namesOf} from '../table/setup.js';
import type {Table} from '../table/table.js';
import {type Command, commandOf} from './commands.js';

/** A move that has been made, or a command that is yet to be obeyed. */
type Reply = Answer | {readonly command: Command; readonly at: Question};

/** One table, a line at a time. Everyone shares the lines, so no hand is hidden from the people. */
export class PlainGame {
	readonly #table: Table;
	readonly #lines: Lines;
	readonly #names: readonly string[];
	/** The moves up to this one have been told; 0 is the opening. */
	#told: number;
	#problem: string | undefined;

	constructor(table: Table, lines: Lines) {
		const {setup, length} = table.log;
		this.#table = table;
		this.#lines = lines;
		this.#names = namesOf(setup.players);
		// A resumed game begins with its last move, as a reminder.
		this.#told = length - 1;
	}

	/** Plays until the game is over, somebody quits or the input ends. */
	async play(): Promise<'over' | 'quit' | 'ended'> {
		const table = this.#table;
		const {game, rules} = table.log.setup;
		this.#print(
			`${game.title}, ${game.ruleBook.summarize(rules).toLowerCase()}: ${this.#names.join(', ')}. Type help for help.`,
		);
		table.run();
		for (;;) {
			this.#tell();
			const {turn, winner} = table.log.standing;
			if (turn === undefined) {
				this.#print(...game.narrator.showEnd(table.log.view(undefined), this.#names), resultLine(winner, this.#names));
				return 'over';
			}
			const outcome = table.botAt(turn) ? await this.#awaitBot() : await this.#takeTurn(turn);
			if (outcome) return outcome;
		}
	}

	#print(...lines: readonly string[]): void {
		for (const line of lines) this.#lines.print(line);
	}

	#tell(): void {
		const {log, journal} = this.#table;
		for (const number of range(this.#told + 1, log.length)) this.#print(...log.tell(number, this.#names).map(sentence));
		this.#told = log.length;
		if (journal?.problem && journal.problem !== this.#problem)
			this.#print(`The game is not saved: ${journal.problem}.`);
		this.#problem = journal?.problem;
	}

	async #awaitBot(): Promise<undefined> {
		const table = this.#table;
		const {game} = table.log.setup;
		const view = table.log.view(undefined);
		if (game.interval?.(view) !== undefined) this.#print(...game.narrator.showEnd(view, this.#names));
		await new Promise<void>(resolve => {
			const unsubscribe = table.subscribe(() => {
				unsubscribe();
				resolve();
			});
			table.proceed();
		});
		return undefined;
	}

	async #takeTurn(seat: number): Promise<'quit' | 'ended' | undefined> {
		const table = this.#table;
		const {log, version} = table;
		const {narrator} = log.setup.game;
		const view = log.view(seat);
		this.#print('', ...narrator.show(view, this.#names));
		// A line can hold several moves, and nobody else can move while this one is read.
		const first = narrator.ask(view, this.#names);
		let question = performing(first, move => table.move(seat, move, table.version));
		for (;;) {
			const reply = await ask(this.#lines, this.#withCommands(question, first));
			if (!reply) return 'ended';
			if ('move' in reply) {
				if (reply.remark) this.#print(reply.remark);
				return undefined;
			}
			if (reply.command === 'quit') return 'quit';
			if (table.version !== version) return undefined;
			await this.#answer(reply.command, seat, view);
			question = reply.at;
		}
	}

	/** Takes the commands at any question, too. An undo or a redo is made at once, so that its refusal is explained. */
	#withCommands(question: Question, first: Question): Question<Reply> {
		return {
			prompt: question.prompt,
			read: line => {
				// Only a further question can be asking for a player.
				const command = commandOf(line, question.prompt === first.prompt ? [] : this.#names);
				if (command === 'undo' || command === 'redo') this.#rewind(command);
				if (command) return {command, at: question};
				const reply = question.read(line);
				return reply && isQuestion(reply) ? this.#withCommands(reply, first) : reply;
			},
		};
	}

	#rewind(direction: 'undo' | 'redo'): void {
		const {log} = this.#table;
		this.#table[direction]();
		this.#print(...log.tellRewind(log.length, this.#names).map(sentence));
		this.#told = Math.min(this.#told, log.length);
	}

	async #answer(command: Command, seat: number, view: View): Promise<void> {
		const {game, rules} = this.#table.log.setup;
		if (command === 'show') this.#print(...game.narrator.show(view, this.#names));
		if (command === 'look') this.#print(...game.narrator.look(view, this.#names));
		if (command === 'tip')
			this.#print(`Tip: ${game.narrator.spell((await this.#table.advise(seat, 'hard')) ?? '', this.#names)}.`);
		if (command === 'help') {
			this.#print(
				...game.ruleBook.basics,
				...explainRules(game.ruleBook, rules),
				...game.narrator.help,
				'Type look to hear the position, tip for advice, undo or redo to change your mind, and quit to leave.',
			);
		}
	}
}
