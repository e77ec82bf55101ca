import type {View} from '../core/view.js';
import type {Message} from '../messages/message.js';
import type {Moment} from '../table/moment.js';

/** A puzzle as it stands, as plain data. */
export interface PuzzleView {
	readonly gameTitle: Message;
	/** `win in 3`. */
	readonly name: Message;
	/** With the solver's view. */
	readonly moment: Moment;
	readonly seat: number;
	/** By seat, where the hands are open. */
	readonly openViews?: Readonly<Record<number, View>> | undefined;
	/** After a `refuted` move it can be tried again, while a `missed` one has been given away. */
	readonly stage: 'open' | 'solved' | 'refuted' | 'missed';
	/** What there is to do, or what has come of it. */
	readonly text: Message;
	/** What the last move and the answers to it did. */
	readonly news: readonly Message[];
	/** Whether asking for help now would give the move away. */
	readonly isHintSpent: boolean;
	/** The move, once it has been given away. */
	readonly tip?: {readonly move: string} | undefined;
	/** Once a mistake has been answered: the move that was made, and a better one. */
	readonly lesson?: {readonly played: string; readonly better: string} | undefined;
}

/** Something to solve. A move that is not legal throws, and changes nothing. */
export interface Exercise {
	readonly view: PuzzleView;
	play(move: string): Promise<void>;
	/** The first time a nudge, and then the move. */
	hint(): Promise<void>;
	/** Goes back to before the move that was refuted. */
	retry?(): void;
}
