import type {BotLevel} from '../source/core/levels.js';
import {think} from '../source/games/ultimate/bot/think.js';
import {cellAt, pointOf} from '../source/games/ultimate/places.js';
import {Ultimate} from '../source/games/ultimate/ultimate.js';
import {seededRandom} from '../source/utils/random.js';
import {DRAWN, legalCells, mark, newPosition, plainUct} from './plain-uct.js';
import {cpuMs, median, ms, percentile, progress, rate, row} from './report.js';

type Entrant = BotLevel | 'UCT' | 'random';

const GAMES = 200;
const UCT_PLAY_OUTS = 1000;

/** Each game is kept in both sets of rules, which must agree throughout. Thinking is timed in CPU. */
async function match(label: string, entrants: readonly [Entrant, Entrant], games: number): Promise<void> {
	const times: [number[], number[]] = [[], []];
	const tally = {won: 0, drawn: 0};
	for (let number = 0; number < games; number++) {
		const [game, position, random] = [new Ultimate(), newPosition(), seededRandom('bench', number)];
		while (game.result === undefined) {
			if (game.moves().length !== legalCells(position).length) throw new Error(`Game ${number}: the moves differ.`);
			const side = game.turn === number % 2 ? 0 : 1;
			const entrant = entrants[side];
			const start = cpuMs();
			let cell: number;
			if (entrant === 'UCT' || entrant === 'random') {
				const index = plainUct(position, entrant === 'UCT' ? UCT_PLAY_OUTS : 1, random);
				cell = cellAt(index % 9, Math.floor(index / 9));
			} else cell = await think(entrant, game, random);
			times[side].push(cpuMs() - start);
			game.play(cell);
			mark(position, pointOf(cell).x + 9 * pointOf(cell).y);
		}
		const result = position.result === DRAWN ? 'draw' : position.result - 1;
		if (game.result !== result) throw new Error(`Game ${number}: the results differ.`);
		tally.won += Number(result === number % 2);
		tally.drawn += Number(result === 'draw');
		progress(label, number + 1, games);
	}
	const [own, other] = times;
	const thinking = `median ${ms(median(own))}, p99 ${ms(percentile(own, 0.99))}, worst ${ms(percentile(own, 1))}`;
	row(`${label} (${games})`, rate(tally.won, games), `${tally.drawn} drawn`, thinking, `rival ${ms(median(other))}`);
}

/** `share` shortens the hard bot's match. */
export async function benchUltimateBots(share: number, wanted: RegExp): Promise<void> {
	const matches = [
		['easy', 'random'],
		['normal', 'easy'],
		['hard', 'UCT'],
	] as const;
	for (const entrants of matches) {
		const label = `Ultimate ${entrants.join(' v ')}`;
		if (wanted.test(label)) await match(label, entrants, entrants[0] === 'hard' ? Math.ceil(GAMES * share) : GAMES);
	}
}
