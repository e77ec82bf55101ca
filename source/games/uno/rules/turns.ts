import type {Round} from '../model/round.js';
import {isRoundOver} from '../model/state.js';
import {goOut} from './scoring.js';

/** Where a player who is out of cards wins only at their next turn, this is that moment. */
export function beginTurn(round: Round): void {
	if (round.state.rules.win === 'next-turn') checkForWin(round);
}

export function endTurn(round: Round): void {
	round.game.nextPlayer();
	beginTurn(round);
}

/** The player to move is passed over. No turn begins yet. */
export function skipPlayer(round: Round): void {
	round.emit({type: 'skipped', seat: round.state.actualPlayer});
	round.game.nextPlayer();
}

export function loseTurn(round: Round): void {
	skipPlayer(round);
	beginTurn(round);
}

export function checkForWin(round: Round): void {
	const {state, game} = round;
	if (state.phase.kind !== 'turn' || !game.getActualPlayer().hasWon()) return;
	goOut(round, game.actualPlayer);
	if (!isRoundOver(state)) endTurn(round);
}
