import type {Narrator} from '../../../core/game-definition.js';
import {nameMessage} from '../../../core/names.js';
import {andList, commaList, type Message, msg, sentences} from '../../../messages/message.js';
import {itemAt} from '../../../utils/lists.js';
import {cardList, cardPiece, penaltyCards, suspectedSymbol} from '../messages/pieces.js';
import {cardOf, isCardText} from '../model/decks/card-texts.js';
import {deckOf} from '../model/decks/decks.js';
import {parseMove} from '../model/move.js';
import {isForPlaces} from '../rules/mode.js';
import {isEnding, type UnoView} from '../view/view.js';
import {moveMessage} from './move-message.js';
import {ordinal} from './story.js';
import {askMove, askOutOfTurn} from './typed-moves.js';

/** The table as the player to move sees it. Their own hand follows, unless the round is over. */
export function showTable(view: UnoView, names: readonly string[]): Message[] {
	if (view.phase.kind === 'roundOver') return showHands(view, names);
	return [
		view.top === undefined ? msg('uno.table.noTop') : msg('uno.table.top', {card: cardPiece(view.top)}),
		msg('uno.table.counts', {counts: tally(view, names, view.handSizes), pileSize: view.pileSize}),
		...showOtherSide(view, names),
		...showPlaces(view, names),
		...showTeams(view, names),
		...showSecrets(view, names),
	];
}

/** In English this is `Player.terminalMessage()`. */
function showOwnHand({seat, hand, phase}: UnoView, names: readonly string[]): Message[] {
	if (seat === undefined || phase.kind === 'roundOver') return [];
	const name = itemAt(names, seat);
	if (hand.length === 0) return [msg('uno.hand.empty', {name})];
	return [
		msg('uno.hand.heading', {name}),
		...hand.map((face, index) => msg('uno.hand.card', {position: index + 1, card: cardPiece(face)})),
	];
}

export function showOpenHand({seat, hand, phase}: UnoView, names: readonly string[]): Message[] {
	if (seat === undefined || hand.length === 0 || isEnding(phase)) return [];
	return [msg('uno.hand.open', {name: itemAt(names, seat), cards: cardList(hand)})];
}

/** `Ann 3, Bob 5`, without those who have left. */
function tally({gone}: UnoView, names: readonly string[], counts: readonly number[]): Message {
	return commaList(
		names.map((name, seat) => !gone.includes(seat) && msg('uno.table.count', {name, count: itemAt(counts, seat)})),
	);
}

function namesAt(seats: readonly number[], names: readonly string[]): string[] {
	return seats.map(seat => itemAt(names, seat));
}

function showOtherSide({rules, side, pileBack, backs}: UnoView, names: readonly string[]): Message[] {
	if (!deckOf(rules).isTwoSided) return [];
	return [
		sentences(
			msg('uno.table.side', {isDark: side === 'dark'}),
			pileBack && msg('uno.table.pileBack', {card: cardPiece(pileBack)}),
		),
		...backs.flatMap((cards, seat) =>
			cards.length > 0 ? msg('uno.table.backs', {name: itemAt(names, seat), cards: cardList(cards)}) : [],
		),
	];
}

/** What the less known cards in the hand do. */
function showMeanings({hand}: UnoView): Message[] {
	const held = new Set(hand.filter(isCardText).map(face => cardOf(face).cardKind));
	return [...held].flatMap(({meaning}) => meaning ?? []);
}

function showPlaces({rules, places, gone, putOut}: UnoView, names: readonly string[]): Message[] {
	const groups = isForPlaces(rules) ? places.filter(group => !group.some(seat => gone.includes(seat))) : [];
	const each = groups.map((group, index) =>
		msg('uno.table.place', {names: namesAt(group, names), place: ordinal(index + 1)}),
	);
	return [
		...(each.length > 0 ? [msg('uno.table.places', {places: commaList(each)})] : []),
		...(putOut.length > 0 ? [msg('uno.table.putOut', {names: namesAt(putOut, names)})] : []),
	];
}

function showTeams({teams}: UnoView, names: readonly string[]): Message[] {
	if (teams.length === 0) return [];
	const each = teams.map(team => andList(namesAt(team, names).map(nameMessage)));
	return [msg('uno.table.teams', {teams: each.reduce((start, next) => msg('uno.list.teams', {start, next}))})];
}

function showSecrets({challenged, drawn, phase}: UnoView, names: readonly string[]): Message[] {
	const lines: Message[] = [];
	if (challenged)
		lines.push(
			msg('uno.table.challenged', {
				name: itemAt(names, challenged.seat),
				symbol: suspectedSymbol(challenged.card),
				count: challenged.hand.length,
				cards: cardList(challenged.hand),
			}),
		);
	// The prompt names a single card that was just drawn.
	if (drawn.length > (phase.kind === 'drawn' ? 1 : 0)) lines.push(msg('uno.table.drawn', {cards: cardList(drawn)}));
	return lines;
}

function showHands(view: UnoView, names: readonly string[]): Message[] {
	if (!isEnding(view.phase)) return [];
	const blocked = isForPlaces(view.rules) ? msg('uno.table.blockedForPlaces') : msg('uno.table.blocked');
	return [
		...(view.phase.blocked ? [blocked] : []),
		...view.phase.hands.flatMap((hand, seat) =>
			hand.length > 0 ? msg('uno.table.stillHeld', {name: itemAt(names, seat), cards: cardList(hand)}) : [],
		),
		...showPlaces(view, names),
		...showScores(view, names),
	];
}

function showScores(view: UnoView, names: readonly string[]): Message[] {
	const {
		rules: {target},
		scores,
		round,
	} = view;
	return target === 0 ? [] : [msg('uno.table.scores', {round, scores: tally(view, names, scores), target})];
}

function showPenalty({phase, standing, seat}: UnoView, names: readonly string[]): Message[] {
	if (phase.kind !== 'penalty' || standing.outcome) return [];
	return [
		msg('uno.look.penalty', {
			cards: penaltyCards(phase),
			isYou: standing.turn === seat,
			name: itemAt(names, standing.turn),
		}),
	];
}

export const unoNarrator: Narrator<UnoView> = {
	help: ({deck}) => [
		msg(deck === 'classic' ? 'uno.help.cards' : deck === 'flip' ? 'uno.help.flipCards' : 'uno.help.noMercyCards'),
		msg('uno.help.emptyLine'),
		msg('uno.help.words'),
		msg('uno.help.calls'),
		msg('uno.help.cancel'),
	],
	isDrawn: false,
	show: (view, names) => [...showTable(view, names), ...showOwnHand(view, names)],
	showEnd: showHands,
	look(view, names) {
		if (isEnding(view.phase)) {
			const {winner, partner} = view.phase;
			const winners = namesAt(partner === undefined ? [winner] : [winner, partner], names);
			return [msg('uno.look.roundWon', {names: winners}), ...showHands(view, names)];
		}
		const {top = '', pileSize, hand, handSizes, calls} = view;
		const order = namesAt(view.order, names)
			.map(nameMessage)
			.reduce((start, next) => msg('uno.list.order', {start, next}));
		return [
			msg('uno.look.piles', {card: cardPiece(top), count: pileSize}),
			...showPenalty(view, names),
			msg('uno.look.order', {order}),
			...names.flatMap((name, seat) =>
				view.order.includes(seat)
					? msg('uno.look.player', {name, count: itemAt(handSizes, seat), hasCalled: calls.includes(seat)})
					: [],
			),
			...showOtherSide(view, names),
			...showPlaces(view, names),
			...showTeams(view, names),
			...showScores(view, names),
			...showSecrets(view, names),
			...(view.seat === undefined ? [] : [msg('uno.look.hand', {count: hand.length, cards: cardList(hand)})]),
			...showMeanings(view),
		];
	},

	standings(view, names) {
		const {scores, handSizes, rules, round} = view;
		return rules.target > 0
			? msg('uno.ahead.points', {round, scores: tally(view, names, scores)})
			: msg('uno.ahead.cards', {counts: tally(view, names, handSizes)});
	},

	ask: askMove,
	askOutOfTurn,
	spell: (move, names) => moveMessage(parseMove(move), names),
};
