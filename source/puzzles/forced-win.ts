import {type Avatar, freeAvatar} from '../core/avatar.js';
import {freeName} from '../core/names.js';
import {reduce} from '../core/reducer.js';
import {winnersOf} from '../core/standing.js';
import {storySentence} from '../core/story.js';
import {type Message, msg} from '../messages/message.js';
import {ladderTitle, opponents} from '../table/ladder.js';
import {Log} from '../table/log.js';
import {momentOf} from '../table/moment.js';
import type {Seat} from '../table/setup.js';
import {itemAt} from '../utils/lists.js';
import {inSlices} from '../utils/slices.js';
import type {Puzzle, Turn} from './compose.js';
import {bestReply, winsWithin} from './defence.js';
import type {Exercise, PuzzleView} from './exercise.js';

export interface Solver {
	readonly name: string;
	readonly avatar: Avatar;
}

/** A composed puzzle. Any move that keeps the win in reach is right, and the other side defends as well as can be. */
export class ForcedWin implements Exercise {
	readonly #puzzle: Puzzle;
	readonly #seats: readonly Seat[];
	readonly #seat: number;
	/** The moves since the puzzle's position. */
	#turns: readonly Turn[] = [];
	/** How many of `#turns` kept the win in reach. A retry goes back to there. */
	#soundTurns = 0;
	#log: Log;
	/** For the search, since a log shows only views. */
	#state: unknown;
	#stage: PuzzleView['stage'] = 'open';
	#text: Message;
	#news: readonly Message[] = [];
	#hints = 0;
	#tip: PuzzleView['tip'];

	constructor(puzzle: Puzzle, solver: Solver) {
		const last = puzzle.turns.at(-1);
		const name = freeName(opponents.hard.name, [solver.name]);
		const avatar = freeAvatar(name, [solver.avatar]);
		const color = solver.avatar.color === opponents.hard.color ? avatar.color : opponents.hard.color;
		const rival: Seat = {id: 'rival', name, bot: 'hard', avatar: {...avatar, color}};
		this.#puzzle = puzzle;
		this.#seat = last ? 1 - last.seat : 0;
		this.#seats = [rival].toSpliced(this.#seat, 0, {id: 'solver', ...solver});
		this.#log = this.#newLog();
		this.#replay();
		this.#text = this.#task;
	}

	get view(): PuzzleView {
		const log = this.#log;
		const {game, length} = this.#puzzle;
		return {
			gameTitle: ladderTitle(game),
			name: game.puzzler.name(length),
			moment: {...momentOf(log), view: log.view(this.#seat)},
			seat: this.#seat,
			openViews: game.secrets && {0: log.view(0), 1: log.view(1)},
			stage: this.#stage,
			text: this.#text,
			news: this.#news,
			isHintSpent: this.#hints > 0,
			tip: this.#tip,
		};
	}

	async play(move: string): Promise<void> {
		const {game} = this.#puzzle;
		const [log, seat, before] = [this.#log, this.#seat, this.#log.length];
		this.#add({seat, move});
		while (log.standing.turn === 1 - seat) {
			this.#add({
				seat: 1 - seat,
				move: await inSlices(bestReply(game, this.#state, seat, Math.max(1, this.#movesLeft))),
			});
		}
		const isSound = await inSlices(winsWithin(game, this.#state, seat, this.#movesLeft));
		if (isSound) this.#soundTurns = this.#turns.length;
		this.#news = log.linesBetween(before, log.length).map(storySentence);
		this.#forgetHints();

		// A wrong move is played out until the board shows why it fails.
		const isPlain = log.standing.outcome || (game.puzzler.isPlainlyLost?.(this.#state, this.#movesLeft) ?? true);
		if (winnersOf(log.standing.outcome ?? []).includes(seat)) this.#setStage('solved', msg('puzzle.solved'));
		else if (!isSound && isPlain) this.#refute();
		else this.#text = game.secrets ? this.#task : msg('puzzle.goOn', {length: this.#movesLeft});
	}

	async hint(): Promise<void> {
		const {puzzler, narrator} = this.#puzzle.game;
		const [move] = await inSlices(puzzler.winningMoves(this.#state, this.#movesLeft));
		this.#news = [];
		if (move === undefined) this.#setStage('refuted', msg('puzzle.noWayLeft'));
		else if (this.#hints++ === 0) this.#text = puzzler.hint(move);
		else {
			this.#text = msg('puzzle.theMove', {move: narrator.spell(move, this.#log.names)});
			this.#tip = {move};
		}
	}

	retry(): void {
		this.#turns = this.#turns.slice(0, this.#soundTurns);
		this.#log = this.#newLog();
		this.#replay();
		this.#news = [];
		this.#forgetHints();
		this.#setStage('open', this.#task);
	}

	get #task(): Message {
		return this.#puzzle.game.puzzler.task(this.#movesLeft, this.#rival);
	}

	get #rival(): string {
		return itemAt(this.#seats, 1 - this.#seat).name;
	}

	get #movesLeft(): number {
		return this.#puzzle.length - this.#turns.filter(({seat}) => seat === this.#seat).length;
	}

	#refute(): void {
		const name = this.#rival;
		const verdict =
			this.#log.standing.outcome || this.#puzzle.game.secrets
				? msg('puzzle.refuted', {name})
				: msg('puzzle.tooSlow', {name, length: this.#movesLeft});
		this.#setStage('refuted', verdict);
	}

	#setStage(stage: PuzzleView['stage'], text: Message): void {
		this.#stage = stage;
		this.#text = text;
	}

	#forgetHints(): void {
		this.#hints = 0;
		this.#tip = undefined;
	}

	#add(turn: Turn): void {
		this.#append(turn);
		this.#turns = [...this.#turns, turn];
	}

	#append({seat, move}: Turn): void {
		const events = this.#log.decide(seat, move);
		this.#log.append({type: 'move', seat, move, events});
		this.#state = reduce(this.#puzzle.game, this.#state, events);
	}

	#newLog(): Log {
		const {game, rules, opening} = this.#puzzle;
		return new Log({game, rules, players: this.#seats, seed: 'puzzle', number: 0}, opening);
	}

	/** Brings a new log, and the state, up to the present position. */
	#replay(): void {
		const {game, rules, opening, turns} = this.#puzzle;
		this.#state = reduce(game, game.create(this.#log.names, rules), opening);
		for (const turn of [...turns, ...this.#turns]) this.#append(turn);
	}
}
