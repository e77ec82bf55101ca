import type {SeatAids} from '../../core/aids.js';
import {expectFunction, expectRecord} from '../../core/arguments.js';
import {consoleLines} from '../../core/dialogue.js';
import {IllegalArgumentException, refuse} from '../../core/errors.js';
import {orList} from '../../messages/message.js';
import {english} from '../../messages/translate.js';
import {readStandardInput} from '../../utils/line-reader.js';
import {type Random, shuffle} from '../../utils/random.js';
import {quoted} from '../../utils/text.js';
import {Card} from './model/cards.js';
import {type Color, nameOn} from './model/color.js';
import {classicDeck} from './model/decks/classic.js';
import {deckOf} from './model/decks/decks.js';
import {type Move, moveText} from './model/move.js';
import type {Player} from './model/player.js';
import {RuleContext, type Shuffle} from './model/rule-context.js';
import type {PublishedRules} from './model/rules.js';
import {countIn, seatAfter} from './model/seats.js';
import {type MutableState, newState, playerAt} from './model/state.js';
import {deal} from './rules/dealing.js';
import {takeFromPile} from './rules/drawing.js';
import {discardAll, flip, skipAll, startRoulette} from './rules/effects.js';
import {interruptionsOf, judgeInterruption} from './rules/interruptions.js';
import {legalMoves} from './rules/legal-moves.js';
import {makeInterruption, makeMove} from './rules/moves.js';
import {raisePenalty} from './rules/penalties.js';
import {judge} from './rules/referee.js';
import {unoRuleBook} from './rules/rule-book.js';
import {join, leave, whyNotJoin, whyNotLeave} from './rules/seating.js';
import {playOnConsole} from './text/console.js';
import {type PublishedView, publishedView} from './view/view.js';
import {viewOf} from './view/view-of.js';

interface GameOptions {
	/** What this leaves out comes from `unoPresets.simple`. */
	readonly rules?: Partial<PublishedRules>;
	/** Reorders the cards in place, index 0 being the top of the pile. */
	readonly shuffle?: (cards: Card[]) => void;
}

/** What a `Game` starts from. The class is not exported, so a program can only start from names. */
class Start {
	readonly state: MutableState;
	readonly shuffle: Shuffle;
	readonly aids: SeatAids;

	constructor(state: MutableState, shuffle: Shuffle, aids: SeatAids = []) {
		this.state = state;
		this.shuffle = shuffle;
		this.aids = aids;
	}
}

let hasWarned = false;

/** Unknown options only get a warning, so that a program which passes them keeps running. Only `null` is refused. */
function checkOptions(options: GameOptions): void {
	if (options === null) expectRecord('options', options);
	expectFunction('options.shuffle', options.shuffle ?? shuffle);
	const unknown = Object.keys(options).filter(key => key !== 'rules' && key !== 'shuffle');
	if (hasWarned || unknown.length === 0) return;
	hasWarned = true;
	const what = typeof options === 'string' ? `the options ${quoted(options)}` : `the option ${quoted(unknown[0])}`;
	process.emitWarning(`Game ignores ${what}. Rules are given as in new Game(names, {rules: unoPresets.official}).`);
}

function freshStart(names: readonly string[], options: GameOptions): Start {
	if (!Array.isArray(names)) throw new IllegalArgumentException(`UNO takes a list of names, not ${quoted(names)}.`);
	checkOptions(options);
	const rules = unoRuleBook.resolve(options.rules ?? {}, names.length);
	const shuffleCards: Shuffle = options.shuffle ?? shuffle;
	const deck = deckOf(rules).cardsForGame();
	shuffleCards(deck);
	return new Start(newState(names, rules, deck), shuffleCards);
}

/** A `Game` that plays on from a state and changes it in place: a table's state, or one that a bot has imagined. */
export function resumeGame(state: MutableState, random: Random, aids?: SeatAids): Game {
	return new Game(new Start(state, cards => shuffle(cards, random), aids));
}

/** Like `resumeGame`, but `stack` orders the pile in place of a shuffle. */
export function stackedGame(state: MutableState, stack: Shuffle): Game {
	return new Game(new Start(state, stack));
}

/**
 * UNO for 2 to 10 players. In turn, each plays a card that matches the top card by colour, number or symbol,
 * or draws. Whoever is rid of their cards first wins the round. The rules record settles the rest.
 */
export class Game {
	readonly #context: RuleContext<Game>;

	constructor(names: readonly string[], options?: GameOptions);
	/** @internal For `resumeGame` and `stackedGame`. */
	constructor(start: Start);
	constructor(from: readonly string[] | Start, options: GameOptions = {}) {
		const start = from instanceof Start ? from : freshStart(from, options);
		this.#context = new RuleContext(start.state, start.shuffle, this, start.aids);
	}

	/** The 108 cards of the classic deck, all new. */
	static getAllCards(): Card[] {
		return classicDeck.newCards();
	}

	get players(): readonly Player[] {
		return [...this.#context.state.players];
	}

	/** The seat to move, from 0. */
	get actualPlayer(): number {
		return this.#context.state.actualPlayer;
	}

	/** The top card is first. */
	get pile(): readonly Card[] {
		return this.#context.state.piles.pile;
	}

	/** In the order of play: the top card is last. */
	get played(): readonly Card[] {
		return [...this.#context.state.piles.played];
	}

	get forwardOrder(): boolean {
		return this.#context.state.forwardOrder;
	}

	getActualPlayer(): Player {
		return playerAt(this.#context.state, this.actualPlayer);
	}

	nextPlayer(): void {
		this.#context.emit({type: 'turnPassed', seat: seatAfter(this.#context.state, this.actualPlayer)});
	}

	reverseOrder(): void {
		this.#context.emit({type: 'reversed', forward: !this.forwardOrder});
	}

	putOnTop(card: Card): void {
		if (!(card instanceof Card)) throw new IllegalArgumentException(`${quoted(card)} is not a card.`);
		this.#context.emit({type: 'placed', card: card.toString()}, [card]);
	}

	/** Takes the pile's top card, refilling an empty pile from the played cards. `null` if no card is left. */
	nextCard(): Card | null {
		return takeFromPile(this.#context);
	}

	/** The player to move draws for the +2 or +4 of the player before, or is asked first if they can answer it. */
	givePenalty(cards: 2 | 4): void;
	/** @internal No Mercy and Flip have other penalties. */
	givePenalty(cards: number): void;
	givePenalty(cards: number): void {
		const {penalties} = deckOf(this.#context.state.rules);
		if (cards !== 2 && cards !== 4 && !penalties.includes(cards))
			throw new IllegalArgumentException(`A penalty is ${english(orList(penalties))}, not ${quoted(cards)}.`);
		raisePenalty(this.#context, {count: cards});
	}

	/** @internal Like `givePenalty`, for cards until one of this colour comes. */
	giveColorPenalty(color: Color): void {
		raisePenalty(this.#context, {count: 1, until: nameOn(this.#context.state.side, color)});
	}

	/** @internal How many players are still in the round. */
	get playersIn(): number {
		return countIn(this.#context.state);
	}

	/** @internal The player to move will move again. */
	skipAll(): void {
		skipAll(this.#context);
	}

	/** @internal The player to move puts down their cards of this colour, without effect. */
	discardAll(color: Color): void {
		discardAll(this.#context, color);
	}

	/** @internal The player to move must name a colour, and take cards until it comes. */
	startRoulette(): void {
		startRoulette(this.#context);
	}

	/** @internal Turns every card over. */
	flip(): void {
		flip(this.#context);
	}

	/** Starts afresh, scores too. Whoever has left stays away. */
	startGame(): void {
		const {players, gone} = this.#context.state;
		if (players.length - gone.length === 1)
			throw new IllegalArgumentException('Only one player is left, so there is no game to start.');
		deal(this.#context, 1);
	}

	/** The legal moves of the player to move. */
	moves(): string[] {
		return legalMoves(this.#context.state).map(moveText);
	}

	/** Makes a move. An illegal one throws `IllegalArgumentException` with the reason, and changes nothing. */
	perform(text: string): void {
		this.makeLegalMove(judge(this.#context.state, text));
	}

	/** @internal For a bot's play-outs, which have taken the move from the legal ones. */
	makeLegalMove(move: Move): void {
		makeMove(this.#context, this.actualPlayer, move);
	}

	/** What a seat that is not to move may do now: call, catch or jump in. */
	interruptions(seat: number): string[] {
		return interruptionsOf(this.#context.state, seat).map(moveText);
	}

	/** Makes one of a seat's interruptions. Any other throws `IllegalArgumentException`, and changes nothing. */
	interrupt(seat: number, text: string): void {
		makeInterruption(this.#context, seat, judgeInterruption(this.#context.state, seat, text));
	}

	/** Deals a newcomer in, with the lowest score at the table, and returns their seat: a new last one. */
	addPlayer(name: string): number {
		refuse(whyNotJoin(viewOf(this.#context.state)));
		return join(this.#context, name);
	}

	/** Puts the seat's hand under the pile. The seat keeps its number, and is passed over from now on. */
	removePlayer(seat: number): void {
		refuse(whyNotLeave(viewOf(this.#context.state), seat));
		leave(this.#context, seat);
	}

	/** What a seat may know; without a seat, what a spectator may. */
	view(seat?: number): PublishedView {
		return publishedView(viewOf(this.#context.state, seat));
	}

	/** Plays on the console to the end, without dealing first, and resolves to the winner's name. */
	async play(): Promise<string> {
		const lines = consoleLines(() => this.readLine());
		return playOnConsole(this.#context, lines);
	}

	/** The only way that `play()` reads. `null` is the end of the input. */
	protected readLine(): string | null | Promise<string | null> {
		return readStandardInput();
	}
}
