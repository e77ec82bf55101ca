import {defineGame, type PlayableGame} from '../widgets/board.js';
import {ticTacToe} from './tic-tac-toe/definition.js';
import {TicTacToeBoard} from './tic-tac-toe/ui/board.js';
import {ultimate} from './ultimate/definition.js';
import {UltimateBoard} from './ultimate/ui/board.js';
import {uno} from './uno/definition.js';
import {UnoBoard} from './uno/ui/board.js';

/** In the order of the menus. A line here gives a game its command, menus, saving, replay and SSH tables. */
export const games: readonly PlayableGame[] = [
	defineGame(uno, UnoBoard),
	defineGame(ticTacToe, TicTacToeBoard),
	defineGame(ultimate, UltimateBoard),
];
