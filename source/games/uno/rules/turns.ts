import type {RuleContext} from '../model/rule-context.js';
import {isIn} from '../model/seats.js';
import {isRoundOver} from '../model/state.js';
import {checkForLastLeft, goOut} from './scoring.js';

/** Under `win: next-turn`, a player with no cards wins as their turn begins. */
export function beginTurn(context: RuleContext): void {
	checkForLastLeft(context);
	if (context.state.rules.win === 'next-turn') checkForWin(context);
}

export function endTurn(context: RuleContext): void {
	const {movesAgain, actualPlayer} = context.state;
	if (movesAgain) context.emit({type: 'turnPassed', seat: actualPlayer});
	else context.game.nextPlayer();
	beginTurn(context);
}

/** The player to move is passed over. No turn begins yet. */
export function skipPlayer(context: RuleContext): void {
	const {state} = context;
	if (isIn(state, state.actualPlayer)) context.emit({type: 'skipped', seat: state.actualPlayer});
	context.game.nextPlayer();
}

export function loseTurn(context: RuleContext): void {
	skipPlayer(context);
	beginTurn(context);
}

export function checkForWin(context: RuleContext): void {
	const {state, game} = context;
	if (state.phase.kind !== 'turn' || !game.getActualPlayer().hasWon()) return;
	goOut(context, game.actualPlayer);
	if (!isRoundOver(state)) endTurn(context);
}
