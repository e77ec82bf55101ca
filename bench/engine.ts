import {Game as PeerGame} from 'uno-engine';
import {pick} from '../source/core/random.js';
import {Game, type UnoRules} from '../source/index.js';
import {cpuMs, median, progress, row} from './report.js';

/** The rules that the peer plays by. */
const rules: Partial<UnoRules> = {handSize: 7, draw: 'may-play', twoPlayerReverse: 'skip', win: 'at-once'};
const names = ['Ann', 'Bob'];

/** Each plays a round with a random card whenever one fits, and returns the number of moves. */
const engines = {
	Parlor(): number {
		const game = new Game(names, {rules});
		game.startGame();
		for (let count = 0; ; count++) {
			const moves = game.moves();
			if (moves.length === 0) return count;
			// The last move is `draw` or `pass`.
			game.perform(moves[Math.floor(Math.random() * (moves.length - 1))] as string);
		}
	},

	'uno-engine'(): number {
		const game = new PeerGame(names);
		let hasDrawn = false;
		for (let count = 1; ; count++) {
			const player = game.currentPlayer;
			const offered = hasDrawn ? player.hand.slice(-1) : player.hand;
			const fitting = offered.filter(card => card.isWildCard() || card.matches(game.discardedCard));
			const card = fitting.length > 0 ? pick(fitting, Math.random) : undefined;
			if (card?.isWildCard()) card.color = 1 + Math.floor(Math.random() * 4);
			if (card) game.play(card);
			else if (hasDrawn) game.pass();
			else game.draw();
			hasDrawn = !card && !hasDrawn;
			if (player.hand.length === 0) return count;
		}
	},
};

const BATCHES = 11;
const ROUNDS = 3000;

export function benchEngine(): void {
	const results = Object.entries(engines).map(([name, play]) => ({name, play, rates: [] as number[], moves: 0}));
	for (let batch = 1; batch <= BATCHES; batch++) {
		for (const result of results) {
			const start = cpuMs();
			for (let round = 0; round < ROUNDS; round++) result.moves += result.play();
			result.rates.push((1000 * ROUNDS) / (cpuMs() - start));
		}
		progress('Engines', batch, BATCHES);
	}
	const peerRate = median(results[1]?.rates ?? []);
	for (const {name, rates, moves} of results) {
		row(
			`Random rounds by ${name}`,
			`${Math.round(median(rates))} per CPU second`,
			`${(moves / BATCHES / ROUNDS).toFixed(0)} moves each`,
			`${(median(rates) / peerRate).toFixed(2)} times the peer`,
		);
	}
}
