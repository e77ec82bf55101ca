import {pick, type Random} from '../source/utils/random.js';

/** Ultimate tic-tac-toe with none of Parlor's code, so that a fault there cannot weaken this opponent too. */
export interface Position {
	/** Row by row over the whole grid: 0 if free, else the player, 1 or 2. */
	readonly cells: number[];
	/** The same for the small boards, with `DRAWN` for a full one. */
	readonly boards: number[];
	player: number;
	/** -1 for any. */
	due: number;
	/** 0 until the end, then the winner or `DRAWN`. */
	result: number;
}

export const DRAWN = 3;

const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const TRIPLES = ['012', '345', '678', '036', '147', '258', '048', '246'].map(line => [...line].map(Number));
const cellsOf = NINE.map(board =>
	NINE.map(place => 27 * Math.floor(board / 3) + 3 * (board % 3) + 9 * Math.floor(place / 3) + (place % 3)),
);

export function newPosition(): Position {
	return {cells: new Array(81).fill(0), boards: new Array(9).fill(0), player: 1, due: -1, result: 0};
}

export function legalCells({cells, boards, due, result}: Position): number[] {
	const legal: number[] = [];
	for (const board of result ? [] : due < 0 ? NINE : [due]) {
		if (boards[board] === 0) for (const cell of cellsOf[board] as number[]) if (cells[cell] === 0) legal.push(cell);
	}
	return legal;
}

function resultOf(nine: readonly (number | undefined)[], player: number): number {
	if (TRIPLES.some(triple => triple.every(index => nine[index] === player))) return player;
	return nine.includes(0) ? 0 : DRAWN;
}

export function mark(position: Position, cell: number): void {
	const {cells, boards, player} = position;
	const [x, y] = [cell % 9, Math.floor(cell / 9)];
	const [board, next] = [Math.floor(x / 3) + 3 * Math.floor(y / 3), (x % 3) + 3 * (y % 3)];
	cells[cell] = player;
	const small = (cellsOf[board] as number[]).map(index => cells[index]);
	boards[board] = resultOf(small, player);
	if (boards[board]) position.result = resultOf(boards, player);
	position.due = boards[next] ? -1 : next;
	position.player = 3 - player;
}

interface Node {
	readonly cell: number;
	readonly mover: number;
	readonly untried: number[];
	readonly children: Node[];
	score: number;
	visits: number;
}

const highest = (nodes: readonly Node[], value: (node: Node) => number): Node =>
	nodes.reduce((one, other) => (value(other) > value(one) ? other : one));

/** UCB1 with √2, a new node and a uniformly random play-out each time, and in the end the most visited move. */
export function plainUct(start: Position, playOuts: number, random: Random): number {
	const nodeAt = (position: Position, cell: number): Node => {
		return {cell, mover: 3 - position.player, untried: legalCells(position), children: [], score: 0, visits: 0};
	};
	const root = nodeAt(start, -1);
	for (let count = 0; count < playOuts; count++) {
		const position = {...start, cells: [...start.cells], boards: [...start.boards]};
		const path = [root];
		let node = root;
		while (node.untried.length === 0 && node.children.length > 0) {
			const log = Math.log(node.visits);
			node = highest(node.children, ({score, visits}) => score / visits + Math.sqrt((2 * log) / visits));
			mark(position, node.cell);
			path.push(node);
		}
		for (const cell of node.untried.splice(Math.floor(random() * node.untried.length), 1)) {
			mark(position, cell);
			const child = nodeAt(position, cell);
			node.children.push(child);
			path.push(child);
		}
		while (!position.result) mark(position, pick(legalCells(position), random));
		for (const visited of path) {
			visited.visits++;
			visited.score += position.result === DRAWN ? 0.5 : Number(position.result === visited.mover);
		}
	}
	return highest(root.children, ({visits}) => visits).cell;
}
