import {ticTacToe} from '../../source/games/tic-tac-toe/definition.js';
import {TicTacToeBoard} from '../../source/games/tic-tac-toe/ui/board.js';
import {uno} from '../../source/games/uno/definition.js';
import {UnoBoard} from '../../source/games/uno/ui/board.js';
import {defineGame} from '../../source/widgets/board.js';

defineGame(uno, UnoBoard);
defineGame(ticTacToe, TicTacToeBoard);
// @ts-expect-error This board cannot draw UNO's view.
defineGame(uno, TicTacToeBoard);
// @ts-expect-error This board cannot draw tic-tac-toe's view.
defineGame(ticTacToe, UnoBoard);
