import type {Mistake} from '../core/coach.js';
import {fail} from '../core/errors.js';
import {type Message, msg, sentences} from '../messages/message.js';
import {appraise} from '../review/appraise.js';
import type {Decision} from '../review/decisions.js';
import type {ReadonlyLog} from '../table/log.js';
import {replayMoment} from '../table/moment.js';
import {itemAt} from '../utils/lists.js';
import {excerpt} from '../utils/text.js';
import type {Exercise, PuzzleView} from './exercise.js';

/** A mistake of a finished game, with one try to do better. Any move that the coach finds no fault with is right. */
export class BetterMove implements Exercise {
	readonly #log: ReadonlyLog;
	readonly #decision: Decision;
	readonly #mistake: Mistake;
	#stage: PuzzleView['stage'] = 'open';
	#text: Message;
	#found: string | undefined;

	constructor(log: ReadonlyLog, decision: Decision, mistake: Mistake) {
		this.#log = log;
		this.#decision = decision;
		this.#mistake = mistake;
		const chosen = {name: itemAt(log.names, decision.seat), move: this.#spell(decision.move), verdict: mistake.verdict};
		this.#text = sentences(msg('puzzle.findBetter'), msg('review.chose', chosen));
	}

	get view(): PuzzleView {
		const {number, seat, move} = this.#decision;
		return {
			gameTitle: this.#log.setup.game.title,
			name: msg('puzzle.move', {number}),
			moment: replayMoment(this.#log, number - 1, seat),
			seat,
			stage: this.#stage,
			text: this.#text,
			news: [],
			isHintSpent: true,
			lesson: this.#stage === 'open' ? undefined : {played: move, better: this.#found ?? this.#mistake.better.move},
		};
	}

	async play(move: string): Promise<void> {
		const {number, seat} = this.#decision;
		const {better} = this.#mistake;
		// The rules say best why a move is not legal.
		this.#log.decide(seat, move, number - 1);
		if (!this.view.moment.view.moves.includes(move)) fail(msg('game.cannotPlay', {text: excerpt(move)}));
		if (move !== better.move && this.#log.setup.game.calls?.includes(move)) fail(msg('puzzle.noCall'));

		const {mistake} = move === better.move ? {} : await appraise(this.#log, {number, seat, move});
		if (mistake) return this.#miss(msg('puzzle.notBetter', {move: this.#spell(move)}));
		this.#stage = 'solved';
		this.#found = move;
		this.#text =
			move === better.move
				? sentences(msg('puzzle.right'), better.reason)
				: msg('puzzle.asGood', {move: this.#spell(move)});
	}

	async hint(): Promise<void> {
		this.#miss(undefined);
	}

	#miss(opening: Message | undefined): void {
		this.#stage = 'missed';
		this.#text = sentences(opening, this.#mistake.better.reason);
	}

	#spell(move: string): Message {
		return this.#log.setup.game.narrator.spell(move, this.#log.names);
	}
}
