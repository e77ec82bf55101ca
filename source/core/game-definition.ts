import type {GenericSchema} from 'valibot';
import {andList, type Message, msg} from '../messages/message.js';
import type {Random} from '../utils/random.js';
import {excerpt} from '../utils/text.js';
import type {PersonalAids, SeatAids} from './aids.js';
import type {Coach, Puzzler} from './coach.js';
import type {Answer, Question} from './dialogue.js';
import {fail} from './errors.js';
import type {Ladder, Level} from './levels.js';
import type {RuleBook, Rules} from './rule-book.js';
import type {Standing} from './standing.js';
import type {StoryLine} from './story.js';
import type {View, ViewInPlay} from './view.js';

export interface OutOfTurnAnswer extends Answer {
	/** Calls on the same line that can only follow `move`. Each is made if it is an interruption by then. */
	readonly after?: readonly string[];
}

/** How a game reads and writes in plain mode. */
export interface Narrator<GameView extends View> {
	/** How moves are typed. */
	help(rules: Rules): readonly Message[];
	/** Whether `show` and `showEnd` draw with characters, which is no use to a screen reader. */
	readonly isDrawn: boolean;
	/** The position, before a move is asked for. Each message here and below is one line. */
	show(view: GameView, names: readonly string[]): Message[];
	/** For a game whose `show` leaves its cells to be counted: the same with their numbers. */
	showNumbered?(view: GameView): Message[];
	/** The position at the end of the game, or in an interval. */
	showEnd(view: GameView, names: readonly string[]): Message[];
	/** The position in sentences, for a screen reader. */
	look(view: GameView, names: readonly string[]): Message[];
	/** Who is ahead, in a sentence, for a game that is ended early. */
	standings(view: GameView, names: readonly string[]): Message;
	ask(view: ViewInPlay<GameView>, names: readonly string[]): Question;
	/** For a seat that is not to move. The prompt is empty if there is nothing to offer, and never reveals a missed call. */
	askOutOfTurn?(view: GameView, names: readonly string[]): Question<OutOfTurnAnswer>;
	/** A move as a person would type it. As a piece, it can also have a label for the full screen. */
	spell(move: string, names: readonly string[]): Message;
}

/** When people who share a screen must take turns to look. */
interface Secrets<GameView extends View> {
	/** Whether the seats have anything to hide from each other now. */
	areKept(view: GameView): boolean;
	/** Whether this seat's last move showed it something that it should have time to read. */
	wereLearned(view: GameView): boolean;
	/** What the view's seat holds, as a line for all to hear where hands are open. */
	reveal(view: GameView, names: readonly string[]): Message[];
	/** A seat's view for a screen that the others see too, without what they may not know of their own hands. */
	shared(view: GameView): GameView;
}

/** Coming and going while a game is on. The views are a spectator's, and the events count as one move's. */
interface Seating<State, Event, GameView extends View> {
	/** For each seat that there has been, whether its player has left. */
	vacancies(state: State): boolean[];
	whyNotJoin(view: GameView): Message | undefined;
	whyNotLeave(view: GameView, seat: number): Message | undefined;
	/** Adds a last seat, in place. Throws the reason that `whyNotJoin` gives. */
	join(state: State, name: string, random: Random, aids?: SeatAids): Event[];
	/** The seat keeps its number. Throws the reason that `whyNotLeave` gives. */
	leave(state: State, seat: number, random: Random): Event[];
}

/** How a game is made easier for small children. */
interface Aiding<GameRules extends Rules> {
	/** The call that is made for whoever has `isUnoCalled`. */
	readonly call: string;
	/** Those of somebody's aids that make a difference under these rules. */
	usable(aids: PersonalAids, rules: GameRules): PersonalAids | undefined;
}

/** All that the table, the menus, saving and SSH need of a game. The conformance tests hold every game to it. */
export interface GameDefinition<
	State = unknown,
	Event = unknown,
	GameView extends View = View,
	GameRules extends Rules = Rules,
> {
	/** The command's name. Saved games carry it, so it never changes. */
	readonly id: string;
	readonly aliases: readonly string[];
	/** The English title in lower case. It can be typed in place of the id, whatever the language. */
	readonly typedTitle: string;
	readonly title: Message;
	readonly summary: Message;
	/** `names` stand in when plain mode is given none. */
	readonly seats: {readonly least: number; readonly most: number; readonly names?: readonly string[]};
	readonly ruleBook: RuleBook<GameRules>;
	/** What can follow the game's id on the command line, for its help. */
	readonly examples: readonly string[];
	/** The stored form of every event that any release has written. */
	readonly eventSchema: GenericSchema<unknown, Event>;
	readonly narrator: Narrator<GameView>;
	readonly coach: Coach<GameView>;
	readonly ladder: Ladder<GameRules>;
	readonly puzzler: Puzzler<State, Event, GameRules>;
	readonly secrets?: Secrets<GameView>;
	readonly seating?: Seating<State, Event, GameView>;
	readonly aiding?: Aiding<GameRules>;
	/** The moves that change neither whose turn it is nor what it waits for. */
	readonly calls?: readonly string[];

	/** The seat that plays together with this one, if any does. */
	partnerOf?(seat: number, seats: number, rules: GameRules): number | undefined;

	/** The state before any event. Seat 0 moves first. */
	create(names: readonly string[], rules: GameRules): State;
	clone(state: State): State;
	/** Sets the game up, in place, and returns what happened. */
	start(state: State, random: Random, aids?: SeatAids): Event[];
	/**
	 * Makes a move in place, and returns what happened. For a seat that is not to move it is an interruption.
	 * An illegal one throws `IllegalArgumentException`.
	 */
	perform(state: State, seat: number, move: string, random: Random, aids?: SeatAids): Event[];
	/** Applies one move's events in place, consulting no rule. Impossible ones throw `IllegalArgumentException`. */
	apply(state: State, events: readonly Event[]): void;
	standing(state: State): Standing;
	/** Without a seat, what a spectator may know. */
	view(state: State, seat?: number): GameView;
	/** One move's events, as anybody at the table may hear them. */
	tell(events: readonly Event[], names: readonly string[]): StoryLine[];
	/** One of the view's moves. It depends on the view and `random` alone, and may give up once `signal` aborts. */
	think(level: Level, view: ViewInPlay<GameView>, random: Random, signal?: AbortSignal): string | Promise<string>;
	/** One of the view's interruptions, or none: a bot can miss its chance, and does so less at higher levels. */
	react?(level: Level, view: ViewInPlay<GameView>, random: Random): string | undefined;
}

export function gameCalled(name: string, games: readonly GameDefinition[]): GameDefinition {
	const game = games.find(({id, aliases, typedTitle}) => [id, ...aliases, typedTitle].includes(name.toLowerCase()));
	if (game) return game;
	fail(msg('game.unknown', {text: excerpt(name), games: andList(games.map(({id}) => id))}));
}
