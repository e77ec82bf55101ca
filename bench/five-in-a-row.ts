import {pathToFileURL} from 'node:url';
import {perform} from '../source/games/tic-tac-toe/move.js';
import {TicTacToe, ticTacToeBot} from '../source/index.js';
import {seededRandom} from '../source/utils/random.js';
import {releaseFile, releases} from './release.js';
import {cpuMs, meanScore, median, ms, progress, row} from './report.js';

const GAMES = 200;
const MIDDLE = 7;

/** Each opening of two random marks in the middle 7 × 7 is played twice, so that each bot has each side of it. */
async function match(label: string, size: number, games: number, formerBot: typeof ticTacToeBot): Promise<void> {
	const scores: number[] = [];
	const times: [number[], number[]] = [[], []];
	for (let number = 0; number < games; number++) {
		const random = seededRandom('five-in-a-row', Math.floor(number / 2));
		const bots = [ticTacToeBot('hard', random), formerBot('hard', random)] as const;
		const mark = number % 2 === 0 ? 'x' : 'o';
		const board = new TicTacToe({size});
		const inner = (): number => (size - MIDDLE) / 2 + Math.floor(random() * MIDDLE);
		while (board.cells.filter(cell => cell !== ' ').length < 2) board.play(inner(), inner());
		while (!board.isFinished()) {
			const side = board.getCurrentPlayer() === mark ? 0 : 1;
			const start = cpuMs();
			perform(board, await bots[side](board));
			times[side].push(cpuMs() - start);
		}
		scores.push(board.hasWinner() ? Number(board.isWinner(mark)) : 0.5);
		progress(label, number + 1, games);
	}
	const count = (score: number): number => scores.filter(each => each === score).length;
	row(`${label} (${games})`, meanScore(scores).text, `won ${count(1)}, drew ${count(0.5)}, lost ${count(0)}`);
	row('', ...times.map(each => `median ${ms(median(each))}, worst ${ms(Math.max(...each))}`));
}

/** The release's bot reads any board that it is given, and so plays a size that the release did not have. */
export async function benchFiveInARow(share: number, wanted: RegExp): Promise<void> {
	const former = await import(pathToFileURL(releaseFile(releases.second, 'index.js')).href);
	for (const size of [9, 15]) {
		const label = `${size} x ${size} hard v ${releases.second}'s`;
		if (wanted.test(label)) await match(label, size, Math.ceil(GAMES * share), former.ticTacToeBot);
	}
}
