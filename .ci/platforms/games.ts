import {pick, seededRandom} from '../../source/utils/random.js';
import {KEY} from '../../test/support/screen.js';

export const X_WINS = '0 0\n1 0\n1 1\n2 0\n2 2\n';

/** A hard bot searches in the worker thread, and UNO's rules use the most of the language. */
export const BOTS_PLAY_UNO = ['uno', 'bot:hard', 'bot', '--rule', 'hand-size=3', '--seed', 'platforms', '--pace', '0'];

/** Wanders over a tic-tac-toe board and marks what it can, until the game is over. It reads nothing on the screen. */
export async function playTicTacToe(screen, isOver) {
	const arrows = [KEY.right, KEY.down, KEY.left, KEY.up];
	const random = seededRandom('platforms');
	await screen.until(() => isOver() || screen.send(pick(arrows, random), KEY.enter));
}
