import type {Narrator} from '../../../core/game-definition.js';
import {counted, listed} from '../../../core/words.js';
import {handMessage} from '../model/player.js';
import type {UnoView} from '../view/view.js';
import {askMove, spellMove} from './typed-moves.js';

/** The table as the player to move sees it. `hand` is their `terminalMessage()`. */
export function showTable(view: UnoView, names: readonly string[], hand: string): string[] {
	if (view.phase.kind === 'roundOver') return showHands(view, names);
	const counts = names.map((name, seat) => `${name} ${view.handSizes[seat]}`).join(', ');
	return [
		`Top card: ${view.top ?? 'none'}`,
		`Cards held: ${counts}. Pile: ${view.pileSize}.`,
		...showSecrets(view, names),
		hand,
	];
}

function showSecrets({challenged, drawn, phase}: UnoView, names: readonly string[]): string[] {
	return [
		...(challenged ? [`After the +4, ${names[challenged.seat]} held ${cardList(challenged.hand)}.`] : []),
		...(drawn.length > 0 && (phase.kind !== 'drawn' || drawn.length > 1) ? [`New: ${cardList(drawn)}.`] : []),
	];
}

function showHands(view: UnoView, names: readonly string[]): string[] {
	if (!('hands' in view.phase)) return [];
	return [
		...(view.phase.blocked ? ['Play went in a circle with no choice of card, so the hand worth least won.'] : []),
		...view.phase.hands.flatMap((hand, seat) =>
			hand.length > 0 ? `${names[seat]} still held ${cardList(hand)}.` : [],
		),
		...showScores(view, names),
	];
}

function showScores({rules, scores, round}: UnoView, names: readonly string[]): string[] {
	const standings = names.map((name, seat) => `${name} ${scores[seat]}`).join(', ');
	return rules.target === 0 ? [] : [`Scores in round ${round}: ${standings}. First to ${rules.target} wins.`];
}

function cardList(cards: readonly string[]): string {
	return cards.length === 0 ? 'no cards' : listed(cards, 'and');
}

export const unoNarrator: Narrator<UnoView> = {
	help: [
		'Type the position of a card to play it, or its name: red 5, r5, blue skip, g+2, wild green, +4 r.',
		'An empty line draws, passes, accepts a penalty or deals, whichever applies.',
		'Where the prompt offers them, the other moves are words: draw, pass, accept, challenge, uno, catch and deal.',
		'A call can share the line with its card: r5 uno. Type hand to see your cards again.',
		'When asked for a colour or a partner, cancel keeps the card in your hand.',
	],
	isDrawn: false,
	show: (view, names) => showTable(view, names, handMessage(names[view.seat ?? 0] ?? '', view.hand)),
	showEnd: showHands,
	look(view, names) {
		if ('hands' in view.phase) return [`${names[view.phase.winner]} won the round.`, ...showHands(view, names)];
		const debtor = view.turn === view.seat ? 'you' : names[view.turn ?? 0];
		const order = view.order.map(seat => names[seat]);
		const called = (seat: number): string => (view.calls.includes(seat) ? ', and has called UNO' : '');
		return [
			`The top card is ${view.top}, and the pile has ${counted(view.pileSize, 'card')}.`,
			...(view.phase.kind === 'penalty' ? [`A penalty of ${view.phase.count} cards waits for ${debtor}.`] : []),
			`Play goes from ${order.join(' to ')}.`,
			...names.map((name, seat) => `${name} has ${counted(view.handSizes[seat] ?? 0, 'card')}${called(seat)}.`),
			...showScores(view, names),
			...showSecrets(view, names),
			...(view.seat === undefined ? [] : [`You hold ${cardList(view.hand)}.`]),
		];
	},
	standings({scores, handSizes, rules, round}, names) {
		const each = names.map((name, seat) => `${name} ${rules.target > 0 ? scores[seat] : handSizes[seat]}`).join(', ');
		return rules.target > 0 ? `Points in round ${round}: ${each}.` : `Cards held: ${each}.`;
	},
	ask: askMove,
	spell: spellMove,
};
