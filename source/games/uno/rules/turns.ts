import type {RuleContext} from '../model/rule-context.js';
import {isRoundOver} from '../model/state.js';
import {goOut} from './scoring.js';

/** Where a player who is out of cards wins only at their next turn, this is that moment. */
export function beginTurn(round: RuleContext): void {
	if (round.state.rules.win === 'next-turn') checkForWin(round);
}

export function endTurn(round: RuleContext): void {
	round.game.nextPlayer();
	beginTurn(round);
}

/** The player to move is passed over. No turn begins yet. */
export function skipPlayer(round: RuleContext): void {
	round.emit({type: 'skipped', seat: round.state.actualPlayer});
	round.game.nextPlayer();
}

export function loseTurn(round: RuleContext): void {
	skipPlayer(round);
	beginTurn(round);
}

export function checkForWin(round: RuleContext): void {
	const {state, game} = round;
	if (state.phase.kind !== 'turn' || !game.getActualPlayer().hasWon()) return;
	goOut(round, game.actualPlayer);
	if (!isRoundOver(state)) endTurn(round);
}
