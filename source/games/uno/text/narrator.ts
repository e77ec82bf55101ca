import type {Narrator} from '../../../core/game-definition.js';
import {inPlay} from '../../../core/view.js';
import {english} from '../../../messages/translate.js';
import {counted, listed} from '../../../utils/text.js';
import {handMessage} from '../model/player.js';
import {isForPlaces} from '../rules/mode.js';
import type {UnoView} from '../view/view.js';
import {ordinal} from './story.js';
import {askMove, askOutOfTurn, spellMove} from './typed-moves.js';

/** The table as the player to move sees it. `hand` is their `terminalMessage()`. */
export function showTable(view: UnoView, names: readonly string[], hand: string): string[] {
	if (view.phase.kind === 'roundOver') return showHands(view, names);
	return [
		`Top card: ${view.top ?? 'none'}`,
		`Cards held: ${tally(view, names, view.handSizes)}. Pile: ${view.pileSize}.`,
		...showPlaces(view, names),
		...showTeams(view, names),
		...showSecrets(view, names),
		hand,
	];
}

/** `Ann 3, Bob 5`, without those who have left. */
function tally({gone}: UnoView, names: readonly string[], counts: readonly number[]): string {
	return names.flatMap((name, seat) => (gone.includes(seat) ? [] : `${name} ${counts[seat]}`)).join(', ');
}

function together(seats: readonly number[], names: readonly string[]): string {
	return listed(
		seats.map(seat => names[seat] ?? ''),
		'and',
	);
}

function showPlaces({rules, places, gone}: UnoView, names: readonly string[]): string[] {
	const groups = isForPlaces(rules) ? places.filter(group => !group.some(seat => gone.includes(seat))) : [];
	const each = groups.map((group, index) => `${together(group, names)} ${english(ordinal(index + 1))}`);
	return each.length > 0 ? [`Places: ${each.join(', ')}.`] : [];
}

function showTeams({teams}: UnoView, names: readonly string[]): string[] {
	return teams.length > 0 ? [`Teams: ${teams.map(team => together(team, names)).join('; ')}.`] : [];
}

function showSecrets({challenged, drawn, phase}: UnoView, names: readonly string[]): string[] {
	return [
		...(challenged ? [`After the +4, ${names[challenged.seat]} held ${cardList(challenged.hand)}.`] : []),
		...(drawn.length > 0 && (phase.kind !== 'drawn' || drawn.length > 1) ? [`New: ${cardList(drawn)}.`] : []),
	];
}

function showHands(view: UnoView, names: readonly string[]): string[] {
	if (!('hands' in view.phase)) return [];
	const verdict = isForPlaces(view.rules) ? 'the hands worth least took the places left' : 'the hand worth least won';
	return [
		...(view.phase.blocked ? [`Play went in a circle with no choice of card, so ${verdict}.`] : []),
		...view.phase.hands.flatMap((hand, seat) =>
			hand.length > 0 ? `${names[seat]} still held ${cardList(hand)}.` : [],
		),
		...showPlaces(view, names),
		...showScores(view, names),
	];
}

function showScores(view: UnoView, names: readonly string[]): string[] {
	const {rules, scores, round} = view;
	const standings = tally(view, names, scores);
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
		if ('hands' in view.phase) {
			const {winner, partner} = view.phase;
			const winners = together(partner === undefined ? [winner] : [winner, partner], names);
			return [`${winners} won the round.`, ...showHands(view, names)];
		}
		const debtor = view.turn === view.seat ? 'you' : names[inPlay(view).standing.turn];
		const order = view.order.map(seat => names[seat]);
		const called = (seat: number): string => (view.calls.includes(seat) ? ', and has called UNO' : '');
		return [
			`The top card is ${view.top}, and the pile has ${counted(view.pileSize, 'card')}.`,
			...(view.phase.kind === 'penalty' ? [`A penalty of ${view.phase.count} cards waits for ${debtor}.`] : []),
			`Play goes from ${order.join(' to ')}.`,
			...names.flatMap((name, seat) =>
				view.order.includes(seat) ? `${name} has ${counted(view.handSizes[seat] ?? 0, 'card')}${called(seat)}.` : [],
			),
			...showPlaces(view, names),
			...showTeams(view, names),
			...showScores(view, names),
			...showSecrets(view, names),
			...(view.seat === undefined ? [] : [`You hold ${cardList(view.hand)}.`]),
		];
	},
	standings(view, names) {
		const {scores, handSizes, rules, round} = view;
		const each = tally(view, names, rules.target > 0 ? scores : handSizes);
		return rules.target > 0 ? `Points in round ${round}: ${each}.` : `Cards held: ${each}.`;
	},
	ask: askMove,
	askOutOfTurn,
	spell: spellMove,
};
