import {cardOf} from '../../source/games/uno/model/decks/card-texts.js';
import {twoSidedCard} from '../../source/games/uno/model/decks/flip.js';
import {completeView} from '../../source/games/uno/view/complete.js';
import {Game, unoPresets} from '../../source/index.js';

const NAMES = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ida', 'Jo'];

export const names = count => NAMES.slice(0, count);

const COLORS = {G: 'GREEN', B: 'BLUE', Y: 'YELLOW', R: 'RED', T: 'TEAL', V: 'PURPLE', O: 'ORANGE', P: 'PINK'};
const SYMBOLS = {rev: 'reverse', all: 'skip all', disc: 'discard all'};
const WILDS = {'rev+4': 'Reverse +4', roulette: 'Roulette', '+col': 'Draw color'};

function face(word) {
	const symbol = word.slice(1);
	return WILDS[word] ?? (COLORS[word[0]] ? `${COLORS[word[0]]} ${SYMBOLS[symbol] ?? symbol}` : word);
}

/** `R5 Bskip G+2 Wild +4` as cards' texts. `R5/P2` has two faces, the light one first. */
export function faces(text) {
	return text
		.split(' ')
		.filter(Boolean)
		.map(word => word.split('/').map(face).join('/'));
}

export const card = text => (text.includes('/') ? twoSidedCard(...text.split('/')) : cardOf(text).copy());

/** A shuffle that brings these cards to the top, as far as they are there, and otherwise keeps the order. */
export function stacked(text) {
	return cards => {
		const top = faces(text).flatMap(face => {
			const index = cards.findIndex(each => [String(each), `${each}/${each.backFace}`].includes(face));
			return index < 0 ? [] : cards.splice(index, 1);
		});
		cards.unshift(...top);
	};
}

/** A game in a given position, with the first player to move. `pile: null` leaves no card to draw. */
export function given({hands, top = 'R5', pile = '', rules = {}, preset = 'simple'}) {
	const game = new Game(names(hands.length), {rules: {...unoPresets[preset], ...rules}, shuffle: stacked(pile ?? '')});
	while (pile === null && game.nextCard());
	for (const [seat, hand] of hands.entries()) for (const face of faces(hand)) game.players[seat].draw(card(face));
	for (const face of faces(top)) game.putOnTop(card(face));
	return game;
}

export function after(game, ...moves) {
	for (const move of moves) game.perform(move);
	return game;
}

/** All that anybody can see of a game. */
export function snapshot(game) {
	return {
		views: game.players.map((_, seat) => game.view(seat)),
		pile: game.pile.map(String),
		played: game.played.map(String),
	};
}

/** A view as Parlor's own screens and bots get it. */
export const fullView = (game, seat = game.actualPlayer) => completeView(game.view(seat));
