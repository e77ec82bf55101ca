import {consoleLines} from '../../core/dialogue.js';
import {IllegalArgumentException} from '../../core/errors.js';
import {readStandardInput} from '../../core/line-reader.js';
import {shuffle} from '../../core/random.js';
import {quoted} from '../../core/words.js';
import {apply} from './model/apply.js';
import {Card, ReverseCard} from './model/cards.js';
import {fullDeck, newDeck} from './model/deck.js';
import {isCall, type Play} from './model/move.js';
import type {Player} from './model/player.js';
import type {UnoRules} from './model/rules.js';
import {newState, playerAt, seatAfter, type UnoState} from './model/state.js';
import {checkForBlock, isForced} from './rules/blocking.js';
import {dealHands, firstSeat, openPlayedCards} from './rules/dealing.js';
import {drawCard, skipTurn, takePenalty} from './rules/drawing.js';
import {legalMoves, mayPlay} from './rules/legal-moves.js';
import {isStacking, suspectOf} from './rules/penalties.js';
import {judge} from './rules/referee.js';
import {unoRuleBook} from './rules/rule-book.js';
import {endRound} from './rules/scoring.js';
import {handMovement, moveHands} from './rules/seven-zero.js';
import {catchExposed, endExposure, expose, owesCall} from './rules/uno-call.js';
import {playStep, printEnd} from './text/console.js';
import {type UnoView, viewOf} from './view/view.js';

interface GameOptions {
	/** What this leaves out comes from `unoPresets.simple`. */
	readonly rules?: Partial<UnoRules>;
	/** Reorders the cards in place, index 0 being the top of the pile. */
	readonly shuffle?: (cards: Card[]) => void;
	/** @internal Goes on from this state, in place, instead of making a new one. */
	readonly state?: UnoState;
}

/**
 * UNO for 2 to 10 players. In turn, each plays a card that matches the top card by colour, number or symbol,
 * or draws. Whoever is rid of their cards first wins the round. The rules record settles the rest.
 */
export class Game {
	readonly #state: UnoState;
	readonly #shuffle: (cards: Card[]) => void;

	constructor(names: readonly string[], options: GameOptions = {}) {
		if (!Array.isArray(names)) throw new IllegalArgumentException(`UNO takes a list of names, not ${quoted(names)}.`);
		this.#shuffle = options.shuffle ?? shuffle;
		this.#state =
			options.state ?? newState(names, unoRuleBook.resolve(options.rules ?? {}, names.length), this.#shuffledDeck());
	}

	/** The 108 cards, all new. */
	static getAllCards(): Card[] {
		return newDeck();
	}

	get players(): readonly Player[] {
		return [...this.#state.players];
	}

	/** The seat to move, from 0. */
	get actualPlayer(): number {
		return this.#state.actualPlayer;
	}

	/** The top card is first. */
	get pile(): readonly Card[] {
		return this.#state.piles.pile;
	}

	/** In the order of play: the top card is last. */
	get played(): readonly Card[] {
		return [...this.#state.piles.played];
	}

	get forwardOrder(): boolean {
		return this.#state.forwardOrder;
	}

	getActualPlayer(): Player {
		return playerAt(this.#state, this.actualPlayer);
	}

	nextPlayer(): void {
		apply(this.#state, {type: 'turnPassed', seat: seatAfter(this.#state, this.actualPlayer)});
	}

	reverseOrder(): void {
		apply(this.#state, {type: 'reversed', forward: !this.forwardOrder});
	}

	putOnTop(card: Card): void {
		if (!(card instanceof Card)) throw new IllegalArgumentException(`${quoted(card)} is not a card.`);
		apply(this.#state, {type: 'placed', card: card.toString()}, [card]);
	}

	/** Takes the pile's top card, refilling an empty pile from the played cards. `null` if no card is left. */
	nextCard(): Card | null {
		const {piles} = this.#state;
		if (piles.pileSize === 0 && piles.played.length > 1) {
			apply(this.#state, {type: 'gathered'});
			this.#shufflePile();
		}
		const card = piles.next;
		if (card) apply(this.#state, {type: 'taken', card: card.face});
		return card ?? null;
	}

	/** The player to move draws for the +2 or +4 of the player before, or is asked first if they can answer it. */
	givePenalty(cards: 2 | 4): void {
		if (cards !== 2 && cards !== 4) throw new IllegalArgumentException(`A penalty is 2 or 4, not ${quoted(cards)}.`);
		const state = this.#state;
		const seat = state.actualPlayer;
		const giver = seatAfter(state, seat, -1);
		const count = cards + (state.phase.kind === 'penalty' ? state.phase.count : 0);
		const suspect = cards === 4 ? suspectOf(state, giver) : undefined;
		const endsRound = state.piles.inPlay !== undefined && this.#winsAtOnce(giver);
		if (!endsRound && (suspect || isStacking(state))) apply(state, {type: 'penaltyRaised', seat, count, suspect});
		else takePenalty(this, state, seat, count);
	}

	/** Starts afresh, scores too. */
	startGame(): void {
		this.#deal(1);
	}

	/** The legal moves of the player to move. */
	moves(): string[] {
		return legalMoves(this.#state);
	}

	/** Makes a move. An illegal one throws `IllegalArgumentException` with the reason, and changes nothing. */
	perform(text: string): void {
		const state = this.#state;
		const move = judge(state, text);
		const seat = state.actualPlayer;
		if (move.kind !== 'deal') {
			const {kind} = move;
			const forced = !isCall(kind) && isForced(state);
			apply(state, forced ? {type: 'moved', seat, kind, forced} : {type: 'moved', seat, kind});
		}
		if (!isCall(move.kind)) endExposure(state);
		switch (move.kind) {
			case 'play':
				this.#play(move);
				break;
			case 'draw':
				this.#draw();
				break;
			case 'pass':
				this.#endTurn();
				break;
			case 'accept':
			case 'challenge':
				this.#answerPenalty(move.kind);
				break;
			case 'color':
				apply(state, {type: 'colorNamed', color: move.color});
				break;
			case 'uno':
				apply(state, {type: 'unoCalled', seat});
				break;
			case 'catch':
				catchExposed(this, state);
				break;
			case 'deal':
				this.#deal(state.round + 1);
		}
		checkForBlock(state);
	}

	/** What a seat may know; without a seat, what a spectator may. */
	view(seat?: number): UnoView {
		return viewOf(this.#state, seat);
	}

	/** Plays on the console to the end, without dealing first, and resolves to the winner's name. */
	async play(): Promise<string> {
		const lines = consoleLines(() => this.readLine());
		for (;;) {
			this.#checkForWin();
			const {phase} = this.#state;
			if (phase.kind === 'gameOver') {
				printEnd(this, lines);
				return playerAt(this.#state, phase.winner).getName();
			}
			await playStep(this, this.#state, lines);
		}
	}

	/** The only way that `play()` reads. `null` is the end of the input. */
	protected readLine(): string | null | Promise<string | null> {
		return readStandardInput();
	}

	#deal(round: number): void {
		apply(this.#state, {type: 'roundStarted', round, seat: firstSeat(this.#state, round)});
		this.#shufflePile();
		dealHands(this, this.#state);
		openPlayedCards(this, this.#state);
	}

	#shuffledDeck(): Card[] {
		const deck = fullDeck();
		this.#shuffle(deck);
		return deck;
	}

	#shufflePile(): void {
		const cards = this.#state.piles.pile;
		this.#shuffle(cards);
		apply(this.#state, {type: 'shuffled', pile: cards.map(card => card.face)}, cards);
	}

	#play({card: like, color, partner}: Play): void {
		const state = this.#state;
		const seat = state.actualPlayer;
		const movesHands = handMovement(state, like) !== undefined;
		const forgetsToCall = owesCall(state) && !movesHands;

		apply(state, {type: 'played', seat, card: like.face});
		const card = state.piles.inPlay as Card;
		if (color) apply(state, {type: 'colorNamed', color});
		card.effect(this);
		this.putOnTop(card);

		if (this.#winsAtOnce(seat)) {
			endRound(state, seat);
			return;
		}
		if (movesHands) moveHands(state, seat, partner);
		if (this.#reverseSkips(card)) this.nextPlayer();
		if (state.actualPlayer === seat) this.#endTurn();
		else if (state.phase.kind !== 'penalty') this.#loseTurn();
		if (forgetsToCall) expose(state, seat);
	}

	#reverseSkips(card: Card): boolean {
		const {rules, players} = this.#state;
		return rules.twoPlayerReverse === 'skip' && players.length === 2 && card instanceof ReverseCard;
	}

	#draw(): void {
		const state = this.#state;
		const rule = state.rules.draw;
		let card = drawCard(this, state, state.actualPlayer);
		while (card && rule === 'until-playable' && !mayPlay(state, card)) {
			const next = drawCard(this, state, state.actualPlayer);
			if (!next) break;
			card = next;
		}
		// The player is asked even when the card does not fit, so that nobody learns which it was.
		if (card && rule !== 'end-turn') apply(state, {type: 'offered', card: card.face});
		else this.#endTurn();
	}

	#answerPenalty(answer: 'accept' | 'challenge'): void {
		const state = this.#state;
		const {phase, actualPlayer: seat} = state;
		if (phase.kind !== 'penalty') return;
		const suspect = answer === 'challenge' ? phase.suspect : undefined;
		if (suspect) apply(state, {type: 'challenged', seat, suspect});
		if (suspect?.bluff) {
			takePenalty(this, state, suspect.seat, phase.count);
			this.#beginTurn();
		} else {
			takePenalty(this, state, seat, phase.count + (suspect ? 2 : 0));
			this.#loseTurn();
		}
	}

	#endTurn(): void {
		this.nextPlayer();
		this.#beginTurn();
	}

	#loseTurn(): void {
		skipTurn(this, this.#state);
		this.#beginTurn();
	}

	#beginTurn(): void {
		if (this.#state.rules.win === 'next-turn') this.#checkForWin();
	}

	#checkForWin(): void {
		if (this.#state.phase.kind === 'turn' && this.getActualPlayer().hasWon()) endRound(this.#state, this.actualPlayer);
	}

	#winsAtOnce(seat: number): boolean {
		return this.#state.rules.win === 'at-once' && playerAt(this.#state, seat).hasWon();
	}
}
