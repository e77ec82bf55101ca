// Random games of UNO keep all their cards, always have a move, and end. The suite has the same in conformance.test.ts;
// this runs bundled, since vitest's way of linking modules slows the engine down.
import fc from 'fast-check';
import {deckOf} from '../../source/games/uno/model/decks/decks.js';
import {moveText} from '../../source/games/uno/model/move.js';
import {interruptionsOf} from '../../source/games/uno/rules/interruptions.js';
import {legalMoves} from '../../source/games/uno/rules/legal-moves.js';
import {cardsIn, playable, playThrough, WHOLE_DECKS} from '../support/random-games.js';
import {amount, report, stressRandom} from '../support/stress.js';
import {anySetup, uno} from '../support/tables.js';

/** The cards are counted at every step. Comparing them one by one costs more than a move does. */
const COMPARED_EVERY = 100;

/** A seat's whole view would take two thirds of the time, and choosing a move needs only this much of it. */
const game = {
	...uno,
	view(state, seat) {
		if (seat === undefined) return uno.view(state);
		const turn = state.actualPlayer;
		return {
			turn,
			moves: seat === turn ? legalMoves(state).map(moveText) : [],
			interruptions: interruptionsOf(state, seat).map(moveText),
		};
	},
};

const counts = {
	begun: 0,
	games: 0,
	steps: 0,
	longest: 0,
	joined: 0,
	left: 0,
	jumpedIn: 0,
	caught: 0,
	flipped: 0,
	putOut: 0,
	turnKept: 0,
};
const check = ({state, view, events, steps}) => {
	const {players, piles, rules} = state;
	const isOver = view.turn === undefined;
	const count = players.reduce(
		(sum, {hand}) => sum + hand.cards.length,
		piles.pileSize + piles.played.length + piles.aside.length,
	);
	if (
		count !== deckOf(rules).size ||
		((isOver || steps % COMPARED_EVERY === 0) && cardsIn(state) !== WHOLE_DECKS[rules.deck])
	)
		throw new Error(`After ${steps} steps, the cards are ${cardsIn(state)}`);
	if (isOver !== (view.moves.length === 0)) throw new Error(`After ${steps} steps, the moves are [${view.moves}]`);
	for (const {type} of events) if (type in counts) counts[type]++;
	if (steps === 0) counts.begun++;
	if (!isOver) return;
	counts.games++;
	counts.steps += steps;
	counts.longest = Math.max(counts.longest, steps);
};
await fc.assert(
	fc.asyncProperty(anySetup(uno), setup => playThrough(game, playable(setup), check)),
	{numRuns: amount(1, 200_000), seed: Math.floor(stressRandom('games')() * 2 ** 31), unbiased: true},
);
report('games', counts);
