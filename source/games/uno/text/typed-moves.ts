import type {Answer, Question} from '../../../core/dialogue.js';
import {fail} from '../../../core/errors.js';
import type {OutOfTurnAnswer} from '../../../core/game-definition.js';
import type {ViewInPlay} from '../../../core/view.js';
import {type Message, msg, sentences} from '../../../messages/message.js';
import {numberWords, termsInEnglish} from '../../../messages/spellings.js';
import {english, type Translate} from '../../../messages/translate.js';
import {itemAt} from '../../../utils/lists.js';
import {excerpt} from '../../../utils/text.js';
import {doesNotFit} from '../messages/advice.js';
import {anyColor, cardPiece, colorWord, penaltyCards} from '../messages/pieces.js';
import {namedWild, WildCard} from '../model/cards.js';
import {type ColorName, colorNames, nameOn} from '../model/color.js';
import {cardOf, faces, kinds} from '../model/decks/card-texts.js';
import {deckOf} from '../model/decks/decks.js';
import {defaultMove, isCall, moveWords, playsOf, swapMove} from '../model/move.js';
import {handIndex} from '../model/player.js';
import type {UnoPhase, UnoView} from '../view/view.js';
import {outOfTurnPrompt, partnerPrompt, turnPrompt} from './prompts.js';
import {terms, withLetterRead} from './terms.js';
import {type CardWords, readCard, wildMeant} from './typed-cards.js';
import {splitAnswer, splitCalls, splitLine, type TypedLine} from './typed-line.js';

/** No `c` and no `u`, which could each be two things. */
const wordMoves = new Map<string, string>([
	...moveWords.map((word): [string, string] => [word, word]),
	['d', 'draw'],
	['draw 1', 'draw'],
	['draw one', 'draw'],
	['pick up', 'draw'],
	['p', 'pass'],
	['keep', 'pass'],
	['take', 'accept'],
]);

/**
 * The question for the player to move. It takes moves as people type them, and asks for what they leave out.
 * `onPoint` learns the index of a card that is chosen by its position, which a move's text does not keep.
 */
export function askMove(
	view: ViewInPlay<UnoView>,
	names: readonly string[],
	onPoint?: (index: number) => void,
): Question {
	return ask(view, names, turnPrompt(view, names), false, onPoint);
}

/** The question for a seat that is not to move. There an empty line does nothing, and `jump` plays the top card's twin. */
export function askOutOfTurn(view: UnoView, names: readonly string[]): Question<OutOfTurnAnswer> {
	return ask(view, names, outOfTurnPrompt(view, names), true);
}

function ask(
	view: UnoView,
	names: readonly string[],
	prompt: Message,
	isOutOfTurn: boolean,
	onPoint?: (index: number) => void,
): Question<OutOfTurnAnswer> {
	const {hand, side} = view;
	const deck = deckOf(view.rules);
	const moves = isOutOfTurn ? view.interruptions : view.moves;
	// What the turn waits for is no business of the other seats'.
	const phase: UnoPhase = isOutOfTurn ? {kind: 'turn'} : view.phase;
	// Whoever has left can be back in another seat, under the same name.
	const table = {names: names.map((name, seat) => (view.gone.includes(seat) ? '' : name)), seat: view.seat};
	if (phase.kind === 'color') return askColor(prompt, String, []);
	const question: Question = {prompt, read};

	function read(line: string, t = english): Answer | Question | undefined {
		if (line === '')
			return isOutOfTurn ? undefined : {move: defaultMove(moves) ?? (phase.kind === 'drawn' ? 'pass' : 'draw')};
		const typed = splitLine(line, table, t);
		const {text, calls, partner} = typed;
		if (partner === undefined) {
			const word = text === '' ? calls.at(-1) : (wordMoves.get(text) ?? acceptance(text));
			if (word) return answer(word, text === '' ? calls.slice(0, -1) : calls);
		}
		if (text === 'play' && phase.kind === 'drawn' && phase.card) return play(phase.card, undefined, typed);
		if (isOutOfTurn && /^(j|jump|jump in)$/.test(text) && view.top)
			return play(cardOf(view.top).face, undefined, typed);
		const words = cardIn(isOutOfTurn ? text.replace(/^jump (in )?(with )?/, '') : text, t);
		const reply = words && choose(words, typed);
		if (reply) return reply;
		fail(sentences(msg('uno.typed.unknown', {text: excerpt(line)}), view.rules.several && msg('uno.typed.oneAtATime')));
	}

	/** A letter is a colour of the reader's own cards if it can be, and otherwise what it is in English. */
	function cardIn(text: string, t: Translate): CardWords | undefined {
		return readCard(withLetterRead(text, side, t), deck) ?? readCard(text, deck);
	}

	/** Under a penalty of four cards, `take 4` accepts it, unless that is also the name of a card that could be played. */
	function acceptance(text: string): string | undefined {
		if (phase.kind !== 'penalty') return undefined;
		const {count} = phase;
		const [, verb, said] = /^(accept|take|draw) (\w+)$/.exec(text) ?? [];
		if (!said || (said !== `${count}` && said !== numberWords[count])) return undefined;
		const sameNamedCard = hand.find(face => cardOf(face).cardKind.penalty === count && playsOf(face, moves).length > 0);
		if (verb === 'accept' || !sameNamedCard) return 'accept';
		fail(msg('uno.typed.acceptOrCard', {cards: penaltyCards(phase), card: cardPiece(sameNamedCard)}));
	}

	function choose(words: CardWords, typed: TypedLine): Answer | Question | undefined {
		const {color, symbol, position} = words;
		const wild = wildMeant(words, deck);
		if (wild) return play(wild, color, typed);
		if (!symbol) return color && typed.partner === undefined ? answer(color, typed.calls) : undefined;
		const face = `${color} ${symbol}`;
		if (position && (!color || pointsAtWild(position, face, typed))) {
			const index = handIndex(position, hand.length);
			onPoint?.(index);
			return play(itemAt(hand, index), color, typed);
		}
		if (!color)
			fail(
				msg('uno.typed.needsColor', {
					symbol: kinds.find(kind => kind.symbol === symbol)?.name ?? symbol,
					color: colorWord(nameOn(side, 'RED')),
				}),
			);
		return faces.includes(face) ? play(face, undefined, typed) : undefined;
	}

	/** `4 blue` is a blue 4, or else the wild at position 4 with its colour. */
	function pointsAtWild(position: string, face: string, {text, partner}: TypedLine): boolean {
		if (!text.startsWith(position) || partner !== undefined) return false;
		const pointed = hand[Number(position) - 1];
		if (!pointed || !(cardOf(pointed) instanceof WildCard)) return false;
		if (!hand.includes(face)) return true;
		fail(msg('uno.typed.cardOrPosition', {card: cardPiece(face), wild: cardPiece(pointed), position}));
	}

	function play(face: string, color: ColorName | undefined, {calls, partner}: TypedLine): Answer | Question {
		const card = cardOf(face);
		const [first] = playsOf(face, moves);
		const text = color ? namedWild(card, color) : face;
		if (partner !== undefined || color || first === undefined || first === face) {
			const move = partner === undefined ? text : swapMove(text, partner);
			if (!view.misplays.includes(face)) return answer(move, calls);
			return {move, remark: sentences(doesNotFit(face, view.top ?? ''), msg('uno.typed.countsAsDraw'))};
		}
		const followUp =
			card instanceof WildCard
				? askColor(msg('uno.prompt.color', {colors: anyColor(side)}), chosen => namedWild(card, chosen), calls)
				: askPartner(face, calls);
		return {...followUp, read: (line, t = english) => (isCancel(line, t) ? question : followUp.read(line, t))};
	}

	function askColor(request: Message, moveFor: (color: ColorName) => string, earlier: readonly string[]): Question {
		return {
			prompt: request,
			letters: colorNames[side].map(color => msg(`uno.letter.${color}`)),
			read(line, t = english) {
				const {text, calls} = splitCalls(line, t);
				if (text === '' && calls.includes('catch') && phase.kind === 'color') return {move: 'catch'};
				const {color, symbol} = cardIn(text, t) ?? {};
				if (!color || symbol) fail(msg('uno.typed.notAColor', {text: excerpt(line)}));
				return answer(moveFor(color), [...earlier, ...calls]);
			},
		};
	}

	function askPartner(face: string, earlier: readonly string[]): Question {
		return {
			prompt: partnerPrompt(view, names),
			read(line, t = english) {
				const {partner, calls} = splitAnswer(line, table, t);
				return answer(swapMove(face, partner), [...earlier, ...calls]);
			},
		};
	}

	/** Calls go only with a move that will be taken, so that a refused line changes nothing. One not due costs nothing. */
	function answer(move: string, said: readonly string[]): OutOfTurnAnswer {
		if (said.length === 0 || !moves.includes(move)) return {move};
		const calls = [...new Set(said)];
		// Whoever jumps in can only call once the card is down.
		if (isOutOfTurn && !isCall(move) && calls.includes('uno')) {
			return {
				...answer(
					move,
					calls.filter(call => call !== 'uno'),
				),
				after: ['uno'],
			};
		}
		const idle = calls.filter(call => !moves.includes(call));
		const remarks = idle.map(call =>
			call === 'uno' ? msg('uno.typed.noCallWasDue') : msg('uno.typed.nobodyWasExposed'),
		);
		return {
			move,
			before: calls.filter(call => moves.includes(call)),
			remark: remarks.length > 0 ? sentences(...remarks) : undefined,
		};
	}

	return question;
}

function isCancel(line: string, t: Translate): boolean {
	return /^[\s(),;:!"]*cancel[\s(),;:!"]*$/i.test(termsInEnglish(line, terms, t).normalize('NFKC'));
}
