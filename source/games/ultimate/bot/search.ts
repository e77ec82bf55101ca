import {type Random, shuffle} from '../../../utils/random.js';
import type {Work} from '../../../utils/slices.js';
import {completing, membersOf} from '../places.js';
import type {Ultimate} from '../ultimate.js';

/** What the search thinks of one move. */
export interface Finding {
	readonly cell: number;
	/** For the seat that makes it, a draw counting half. */
	readonly chance: number;
	readonly visits: number;
	/** Whether `chance` is certain: the search has seen every answer through to the end. */
	readonly isProved: boolean;
}

interface Node {
	readonly cell: number;
	/** For the seat that marked `cell`. */
	total: number;
	visits: number;
	/** What it is worth, once that is certain. */
	proved: number | undefined;
	children: Node[] | undefined;
}

const EXPLORATION = 0.6;
const PLAY_OUTS_PER_PAUSE = 64;

/** A leaf gets children only once it has been tried this often, which keeps the tree small. */
const VISITS_TO_GROW = 2;

const leaf = (cell: number): Node => ({cell, total: 0, visits: 0, proved: undefined, children: undefined});

/**
 * Monte Carlo tree search that also proves results. The best move comes first. The count is fixed, so that a seeded
 * game is the same everywhere.
 */
export function* search(game: Ultimate, playOuts: number, random: Random): Work<Finding[]> {
	const below = xorshiftFrom(random);
	const root = {...leaf(-1), visits: VISITS_TO_GROW};
	const scratch = game.clone();
	for (let count = 0; count < playOuts && root.proved === undefined; count++) {
		visit(root, scratch.copy(game), below);
		if (count % PLAY_OUTS_PER_PAUSE === 0) yield;
	}
	const findings = (root.children ?? []).map(({cell, total, visits, proved}) => ({
		cell,
		chance: proved ?? (visits > 0 ? total / visits : 0.5),
		visits,
		isProved: proved !== undefined,
	}));
	const worth = ({chance, visits, isProved}: Finding): number =>
		visits + (isProved ? (2 * chance - 1) * 2 * playOuts : 0);
	return findings.sort((one, other) => worth(other) - worth(one));
}

type RandomBelow = (limit: number) => number;

/** Returns what the position is worth to the seat that has just moved. */
function visit(node: Node, game: Ultimate, below: RandomBelow): number {
	const {result} = game;
	if (result !== undefined) node.proved = result === 'draw' ? 0.5 : 1;
	let worth: number;
	if (node.proved !== undefined) {
		worth = node.proved;
	} else if (node.visits < VISITS_TO_GROW) {
		const mover = 1 - game.turn;
		const end = playOut(game, below);
		worth = end === 'draw' ? 0.5 : Number(end === mover);
	} else {
		node.children ??= shuffled(game.moves(), below).map(leaf);
		const child = mostPromising(node.children, node.visits);
		game.play(child.cell);
		worth = 1 - visit(child, game, below);
		if (child.proved === 1) node.proved = 0;
		else if (child.proved !== undefined && node.children.every(({proved}) => proved !== undefined)) {
			node.proved = node.children.some(({proved}) => proved === 0.5) ? 0.5 : 1;
		}
	}
	node.total += worth;
	node.visits++;
	return worth;
}

function mostPromising(children: readonly Node[], visits: number): Node {
	const reach = EXPLORATION * Math.sqrt(Math.log(visits));
	let choice = children[0] as Node;
	let highest = -1;
	for (const child of children) {
		if (child.visits === 0) return child;
		const promise =
			child.proved === 0 ? -1 : (child.proved ?? child.total / child.visits) + reach / Math.sqrt(child.visits);
		if (promise <= highest) continue;
		choice = child;
		highest = promise;
	}
	return choice;
}

/** A cell that wins the game at once, or -1. */
export function winningCell(game: Ultimate): number {
	const {turn} = game;
	for (const board of membersOf[game.playable & completing(game.wonBy(turn))] as number[]) {
		const [place] = membersOf[game.freeIn(board) & completing(game.marksOf(turn, board))] as number[];
		if (place !== undefined) return 9 * board + place;
	}
	return -1;
}

/** Plays to the end at random, except that a winning move is always taken. */
function playOut(game: Ultimate, below: RandomBelow): number | 'draw' {
	while (game.result === undefined) {
		const win = winningCell(game);
		const boards = membersOf[game.playable] as number[];
		const board = boards[boards.length === 1 ? 0 : below(boards.length)] as number;
		const places = membersOf[game.freeIn(board)] as number[];
		game.play(win >= 0 ? win : 9 * board + (places[below(places.length)] as number));
	}
	return game.result;
}

function shuffled(cells: number[], below: RandomBelow): number[] {
	shuffle(cells, () => below(2 ** 16) / 2 ** 16);
	return cells;
}

/** A xorshift generator seeded from `random`, which is too slow for the million calls that a move needs. */
function xorshiftFrom(random: Random): RandomBelow {
	let state = Math.floor(random() * 2 ** 31) + 1;
	return limit => {
		state ^= state << 13;
		state ^= state >>> 17;
		state ^= state << 5;
		return ((state >>> 16) * limit) >>> 16;
	};
}
