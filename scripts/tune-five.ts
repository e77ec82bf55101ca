// `tune-five GAMES` has the five-in-a-row search play itself, and fits weights.json so that a position's lead predicts
// who won. Its seeds begin with "tune", and the benchmark's never do.
import {writeFileSync} from 'node:fs';
import {progress} from '../bench/report.js';
import {LEAD_UNIT, shapesOf, termsOf} from '../source/games/tic-tac-toe/bot/crossings.js';
import {Search} from '../source/games/tic-tac-toe/bot/search.js';
import {Threat} from '../source/games/tic-tac-toe/bot/shapes.js';
import {Threats} from '../source/games/tic-tac-toe/bot/threats.js';
import weights from '../source/games/tic-tac-toe/bot/weights.json' with {type: 'json'};
import {type Mark, opponentOf} from '../source/games/tic-tac-toe/events.js';
import {TicTacToe} from '../source/games/tic-tac-toe/tic-tac-toe.js';
import {itemAt, range} from '../source/utils/lists.js';
import {seededRandom} from '../source/utils/random.js';
import {atOnce} from '../source/utils/slices.js';

const GAMES = Number(process.argv[2] ?? 1800);
const FILE = 'source/games/tic-tac-toe/bot/weights.json';
const SIZE = 15;
const POSITIONS = 8000;
/** A game that is this long counts as drawn. */
const MAX_MARKS = 90;
/** With each move further from the end, a result says less about a position. */
const DISCOUNT = 0.95;
/** How firmly a weight stays where it was. Without it, one that few positions bear on would run wild. */
const INERTIA = 0.2;
const SWEEPS = 300;

/** How often each weight counts towards the lead of the mark to move, and how that mark fared, from 0 to 1. */
interface Sample {
	readonly counts: Int16Array;
	readonly score: number;
}

const tempo = [weights.tempo];
const places = [[tempo], weights.toMove, weights.waiting].flatMap(table =>
	table.flatMap(row => row.map((_, column) => ({row, column}))),
);

function countsIn(board: Threats, mark: Mark): Int16Array {
	const counts = Int16Array.from(places, ({row}) => Number(row === tempo));
	const sides = [[mark, weights.toMove, 1] as const, [opponentOf(mark), weights.waiting, -1] as const];
	for (const [side, table, sign] of sides) {
		for (const [row, column] of board.free.flatMap(cell => termsOf(shapesOf(board.of(side).crossingAt(cell))))) {
			const index = places.findIndex(place => place.row === table[row]) + column;
			counts[index] = (counts[index] ?? 0) + sign;
		}
	}
	return counts;
}

function play(number: number): Sample[] {
	const random = seededRandom('tune', number);
	const game = new TicTacToe({size: SIZE});
	const central = (): number => 4 + Math.floor(random() * 7);
	const marks = (): number => game.cells.filter(cell => cell !== ' ').length;
	while (marks() < 2 + (number % 5)) game.play(central(), central());
	const seen: {mark: Mark; counts: Int16Array}[] = [];
	while (!game.isFinished() && marks() < MAX_MARKS) {
		const [mark, board] = [game.getCurrentPlayer(), new Threats(game)];
		const [forced] = [...board.wins(mark), ...board.wins(opponentOf(mark))];
		// The search never asks for the lead where a move is forced, or where a fork wins.
		if (forced === undefined && board.of(mark).count(Threat.fork) === 0)
			seen.push({mark, counts: countsIn(board, mark)});
		const cell = forced ?? itemAt(atOnce(new Search(board, POSITIONS).rank(mark, random)), 0);
		game.play(cell % SIZE, Math.floor(cell / SIZE));
	}
	progress('games', number, GAMES);
	return seen.map(({mark, counts}, index) => {
		const result = game.hasWinner() ? Number(game.isWinner(mark)) - 0.5 : 0;
		return {counts, score: 0.5 + result * DISCOUNT ** (seen.length - 1 - index)};
	});
}

/** Logistic regression, by one step of Newton's method for each weight in turn. */
function fit(samples: readonly Sample[]): number[] {
	const before = places.map(({row, column}) => itemAt(row, column));
	const fitted = [...before];
	const leads = samples.map(({counts}) =>
		before.reduce((sum, weight, index) => sum + weight * (counts[index] ?? 0), 0),
	);
	for (let sweep = 0; sweep < SWEEPS; sweep++) {
		for (const [index, weight] of fitted.entries()) {
			let [slope, curve] = [INERTIA * (itemAt(before, index) - weight), INERTIA];
			for (const [place, {counts, score}] of samples.entries()) {
				const count = counts[index] ?? 0;
				const chance = 1 / (1 + Math.exp(-itemAt(leads, place) / LEAD_UNIT));
				slope += (score - chance) * count;
				curve += (chance * (1 - chance) * count ** 2) / LEAD_UNIT;
			}
			const step = slope / curve;
			fitted[index] = weight + step;
			for (const [place, {counts}] of samples.entries())
				leads[place] = itemAt(leads, place) + step * (counts[index] ?? 0);
		}
	}
	return fitted;
}

const fitted = fit(range(1, GAMES).flatMap(play));
for (const [index, {row, column}] of places.entries()) row[column] = Math.round(itemAt(fitted, index));
writeFileSync(FILE, JSON.stringify({...weights, tempo: tempo[0]}));
