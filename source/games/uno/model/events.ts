import type {ColorName, Side} from './color.js';
import type {Move} from './move.js';

/** The evidence for a challenge, fixed as the wild is played. Only a challenge makes it known. */
export interface Suspect {
	readonly seat: number;
	readonly bluff: boolean;
	readonly hand: readonly string[];
	/** The wild's face, unless it is a +4. */
	readonly card?: string;
}

/** Cards to take. With `until`, the first of them is a run of cards that ends with one of that colour. */
export interface Penalty {
	readonly count: number;
	readonly until?: ColorName | undefined;
}

/** Why a colour is asked for, unless it is for a wild that opens a turn. Naming it ends the turn. */
export type ColorReason = 'flip' | 'roulette';

/**
 * Outcomes, with cards as texts. Saved games consist of these, so a name or a meaning never changes:
 * add a new event instead. A card that is `taken` or `played` is put down by a later event of the same move.
 */
export type UnoEvent =
	/** Hands are emptied, a full deck becomes the pile, and order is forward. Round 1 also clears the scores. */
	| {readonly type: 'roundStarted'; readonly round: number; readonly seat: number}
	/** The pile is now in this order, top first. Two-sided cards with one face differ by their `backs`. */
	| {readonly type: 'shuffled'; readonly pile: readonly string[]; readonly backs?: readonly string[]}
	/** The played cards, but for the top one, and any that were set aside went into the pile. */
	| {readonly type: 'gathered'}
	/** `forced` marks a move that was made with no choice, once the pile had run out. `stop` is a pass after a card. */
	| {
			readonly type: 'moved';
			readonly seat: number;
			readonly kind: Exclude<Move['kind'], 'deal'> | 'stop';
			readonly forced?: true;
	  }
	| {readonly type: 'taken'; readonly card: string}
	| {readonly type: 'played'; readonly seat: number; readonly card: string}
	| {readonly type: 'dealt'; readonly seat: number; readonly card: string}
	| {readonly type: 'drew'; readonly seat: number; readonly card: string}
	| {readonly type: 'placed'; readonly card: string}
	/** The card went under the pile. */
	| {readonly type: 'buried'; readonly card: string}
	| {readonly type: 'colorAsked'; readonly reason?: ColorReason}
	/** For the wild that is being played, or else the one on top. */
	| {readonly type: 'colorNamed'; readonly color: ColorName}
	/** The player to move may now play this drawn card, or pass. */
	| {readonly type: 'offered'; readonly card: string}
	| {readonly type: 'turnPassed'; readonly seat: number}
	| {readonly type: 'skipped'; readonly seat: number}
	| {readonly type: 'reversed'; readonly forward: boolean}
	/** The seat must answer a penalty of this many cards in all. */
	| ({readonly type: 'penaltyRaised'; readonly seat: number; readonly suspect?: Suspect} & Penalty)
	/** No penalty waits any longer. The cards follow as `drew`. */
	| {readonly type: 'penaltyTaken'; readonly seat: number}
	| {readonly type: 'challenged'; readonly seat: number; readonly suspect: Suspect}
	| {readonly type: 'handsSwapped'; readonly seat: number; readonly partner: number}
	/** Every hand in the circle went one seat on, in the present direction. */
	| {readonly type: 'handsPassed'}
	| {readonly type: 'unoCalled'; readonly seat: number}
	| {readonly type: 'exposed'; readonly seat: number}
	| {readonly type: 'exposureEnded'}
	| {readonly type: 'caught'; readonly seat: number; readonly by: number}
	/** `lastLeft` marks a winner who still holds cards, but has no opponent in the round. */
	| {readonly type: 'roundWon'; readonly seat: number; readonly points: number; readonly lastLeft?: true}
	/** In place of `roundWon`: play went in a circle, and the seat wins the round with the hand worth least. */
	| {readonly type: 'roundBlocked'; readonly seat: number; readonly points: number}
	| {readonly type: 'gameWon'; readonly seat: number}
	/** In place of `moved`: the seat takes the turn, and with it any call made in that turn. Its card follows as `played`. */
	| {readonly type: 'jumpedIn'; readonly seat: number}
	/** The exposed seat called out of turn, and is safe. */
	| {readonly type: 'calledLate'; readonly seat: number}
	/** UNO was called for the seat, which has come to one card. */
	| {readonly type: 'calledFor'; readonly seat: number}
	/** The seat scores, takes a place counted from 1, and is passed over for the rest of the round. */
	| {readonly type: 'wentOut'; readonly seat: number; readonly place: number; readonly points: number}
	/** In place of `roundWon` and `roundBlocked`: the round is won by a seat that went out, and scored, earlier. */
	| {readonly type: 'roundPlayedOut'; readonly seat: number; readonly blocked?: true}
	/** The seat scores with the winner of the round, and shares the win. */
	| {readonly type: 'partnerScored'; readonly seat: number; readonly points: number}
	/** There is a new last seat. Its cards follow as `dealt`. */
	| {readonly type: 'joined'; readonly seat: number; readonly name: string; readonly score: number}
	/** The seat's hand went under the pile, and it is passed over for good. Its penalty lapses, and its +4 can't be challenged. */
	| {readonly type: 'left'; readonly seat: number}
	/** In place of `gameWon`: everybody else has left. */
	| {readonly type: 'walkover'; readonly seat: number}
	/** The player to move may play another card of this number, or pass. */
	| {readonly type: 'turnKept'; readonly number: number}
	/** The seat will begin a new turn when this one ends. */
	| {readonly type: 'allSkipped'; readonly seat: number}
	/** These cards went from the seat's hand onto the played ones, without effect. */
	| {readonly type: 'discarded'; readonly seat: number; readonly cards: readonly string[]}
	/** The seat called UNO, and then played a card that left it more than one. */
	| {readonly type: 'callLapsed'; readonly seat: number}
	/** Everybody saw the cards that the player to move has just taken. */
	| {readonly type: 'turnedUp'; readonly cards: readonly string[]}
	/** The seat's hand is set aside, and it is passed over for the rest of the round. */
	| {readonly type: 'putOut'; readonly seat: number}
	/** The pile, the played cards and every hand were turned over. */
	| {readonly type: 'flipped'; readonly side: Side; readonly top: string};
