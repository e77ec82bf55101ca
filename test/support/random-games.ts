import {decks} from '../../source/games/uno/model/decks/decks.js';
import {mayDragOn} from '../../source/games/uno/rules/house/mercy.js';
import {pick, seededRandom} from '../../source/utils/random.js';
import {anyMove} from './tables.js';

const MAX_MOVES = 20_000;
/** A game of which the set-up warns that it may drag on is checked this far, and need not end. */
const DRAGGED_ON = 1000;

/** Now and then somebody interrupts, comes or goes. Returns the events, if so. `names` gains any newcomer. */
function disturb(game, state, names, random, restlessness) {
	const {others} = game.standing(state);
	if (others.length > 0 && random() < 0.5) {
		const seat = pick(others, random);
		return game.perform(state, seat, pick(game.view(state, seat).interruptions, random), random);
	}
	const {seating} = game;
	if (!seating || random() >= restlessness) return undefined;
	const seat = Math.floor(random() * names.length);
	if (random() < 0.6)
		return seating.whyNotLeave(game.view(state), seat) ? undefined : seating.leave(state, seat, random);
	if (seating.whyNotJoin(game.view(state))) return undefined;
	names.push(`P${names.length}`);
	return seating.join(state, names.at(-1), random);
}

/** Plays a game to its end in place, calling `check` before each move, interruption, arrival and departure. */
export async function playThrough(game, {names, rules, seed}, check, choose = anyMove) {
	const random = seededRandom(seed);
	const state = game.create(names, rules);
	let events = game.start(state, random);
	for (let steps = 0; ; steps++) {
		const {turn} = game.standing(state);
		const view = game.view(state, turn);
		await check({state, view, events, random, steps});
		if (turn === undefined) return;
		if (steps === DRAGGED_ON && mayDragOn(rules)) return;
		if (steps === MAX_MOVES) throw new Error('The game does not end.');
		// Half of the games keep their players, and so must end by play. In the rest, people tire of a long one.
		const restlessness = seed % 2 === 0 ? 0 : steps < 100 ? 0.02 : 0.2;
		events =
			disturb(game, state, names, random, restlessness) ??
			game.perform(state, turn, await choose(view.moves, random, view), random);
	}
}

/** A copy to play by. A round for places is as long as several others, so it has small hands and at most six players. */
export function playable({names, rules, seed}) {
	if (rules.mode !== 'places') return {names: [...names], rules, seed};
	return {names: names.slice(0, 6), rules: {...rules, handSize: 1 + (rules.handSize % 3)}, seed};
}

/** Both faces of a card, whichever is up. */
const bothFaces = (card, text = String(card)) =>
	card.printedSide === 'dark' ? `${card.backFace.face}/${text}` : `${text}/${card.backFace?.face}`;

/** By the deck's name. */
export const WHOLE_DECKS = Object.fromEntries(
	Object.entries(decks).map(([name, deck]) => [
		name,
		deck
			.newCards()
			.map(card => bothFaces(card))
			.sort()
			.join(),
	]),
);

/** Every card of an UNO game, wherever it is, as `WHOLE_DECKS` has them. */
export function cardsIn({players, piles}) {
	const unplayed = [...players.flatMap(player => player.hand.cards), ...piles.pile, ...piles.aside];
	return [...unplayed.map(card => bothFaces(card)), ...piles.played.map(card => bothFaces(card, card.face))]
		.sort()
		.join();
}
