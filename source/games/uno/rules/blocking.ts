import {best, itemAt} from '../../../utils/lists.js';
import {positionOf} from '../model/position.js';
import type {RuleContext} from '../model/rule-context.js';
import {playingOrder} from '../model/seats.js';
import {actualHand, type UnoState} from '../model/state.js';
import {mayPlay, maySay} from './legal-moves.js';
import {endBlockedRound, worthOf} from './scoring.js';

const TIMES_TO_BLOCK = 3;

/** What a player can do in place of playing a card. Calls are not among them, since the turn stays as it was. */
const alternatives = ['draw', 'pass', 'accept', 'challenge'] as const;

/**
 * Whether the player has only one option, so that the move counts towards a block. No position can repeat before the
 * pile has run out, so until then nothing counts. A card is one option whatever colour or partner goes with it.
 * Otherwise, players who always made the same choice there could keep the round going for ever.
 */
export function isForced(state: UnoState): boolean {
	if (!state.wasRefilled && state.piles.pileSize > 0) return false;
	if (state.phase.kind === 'color') return true;
	let options = alternatives.filter(word => maySay(state, word)).length;
	let previous: string | undefined;
	for (const card of actualHand(state)) {
		if (card.face !== previous && mayPlay(state, card) && ++options > 1) return false;
		previous = card.face;
	}
	return options === 1;
}

/** Ends a round whose position has come round a third time with no choice in between. */
export function checkForBlock(context: RuleContext): void {
	const {state} = context;
	if (!state.forcedTurns?.before || state.phase.kind !== 'turn') return;
	const position = positionOf(state);
	let times = 1;
	for (let turn: UnoState['forcedTurns'] = state.forcedTurns; turn; turn = turn.before) {
		if (turn.position === position) times++;
	}
	if (times < TIMES_TO_BLOCK) return;
	const cheapest = best(playingOrder(state, state.actualPlayer), seat => -worthOf(state, seat));
	endBlockedRound(context, itemAt(cheapest, 0));
}
