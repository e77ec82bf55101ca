// Plays random rounds of UNO with one engine, in a process of its own, so that it pays for its own garbage alone.
// Its arguments are the engine's name and, for Parlor, the URL of a built library.
import {Game as PeerGame} from 'uno-engine';
import type {UnoRules} from '../source/index.js';
import {pick} from '../source/utils/random.js';
import {cpuMs} from './report.js';

const [name, library] = process.argv.slice(2);
const {Game} = library ? await import(library) : {Game: undefined};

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

const [WARM_UP, ROUNDS] = [5000, 25_000];

const play = engines[name as keyof typeof engines];
for (let round = 0; round < WARM_UP; round++) play();
const start = cpuMs();
let moves = 0;
for (let round = 0; round < ROUNDS; round++) moves += play();
console.log(JSON.stringify({rate: (1000 * ROUNDS) / (cpuMs() - start), moves: moves / ROUNDS}));
