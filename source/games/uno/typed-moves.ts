import type {Answer, Question} from '../../core/dialogue.js';
import {IllegalArgumentException} from '../../core/errors.js';
import {itemAt} from '../../core/lists.js';
import {isSameName} from '../../core/names.js';
import {listed, quoted} from '../../core/words.js';
import {doesNotFit} from './advice.js';
import {namedWild, WildCard} from './cards.js';
import {type Color, colors} from './color.js';
import {cardOf} from './deck.js';
import {defaultMove, type MoveWord, moveWords, parseMove, playsOf, swapMove} from './move.js';
import {handIndex} from './player.js';
import type {UnoView} from './view.js';

const COLOR = '(green|blue|yellow|red|[gbyr])';
const coloredCard = new RegExp(`^${COLOR} ?(\\d|skip|s|reverse|rev|r|\\+ ?2)(?: swap(?: with)?(?: .+)?)?$`);
const wildCard = new RegExp(`^(wild|w|(?:wild ?)?\\+ ?4)(?: ?${COLOR})?$`);
const symbolsByInitial: Readonly<Record<string, string>> = {s: 'skip', r: 'reverse', '+': '+2'};

/** Lower case, with brackets and punctuation as single spaces. */
function tidy(line: string): string {
	return line
		.normalize('NFKC')
		.toLowerCase()
		.replace(/[\s(),;:!"]+/g, ' ')
		.trim();
}

function colorOf(word: string | undefined): Color | undefined {
	return colors.find(color => word === color.toLowerCase() || word === color.charAt(0).toLowerCase());
}

/**
 * The question for the player to move. It takes moves as people type them, and asks for what they leave out.
 * `onPoint` learns the index of a card that is chosen by its position, which a move's text does not keep.
 */
export function askMove(view: UnoView, names: readonly string[], onPoint?: (index: number) => void): Question {
	if (view.phase.kind === 'color') return askColor(`${names[view.turn ?? 0]}, name the wild's colour`, String);
	const question: Question = {prompt: promptFor(view, names), read};

	function read(line: string): Answer | Question {
		const text = tidy(line);
		if (line === '') return {move: defaultMove(view.moves) ?? (view.phase.kind === 'drawn' ? 'pass' : 'draw')};
		if (moveWords.some(word => word === text)) return {move: text};
		if (/^\d+\.?$/.test(text)) {
			const index = handIndex(text.replace('.', ''), view.hand.length);
			onPoint?.(index);
			return play(itemAt(view.hand, index));
		}

		const [, wild, named] = wildCard.exec(text) ?? [];
		if (wild) return play(wild.includes('4') ? '+4' : 'Wild', colorOf(named));
		const [, color, symbol] = coloredCard.exec(text) ?? [];
		if (symbol) {
			const face = `${colorOf(color)} ${symbolsByInitial[symbol.charAt(0)] ?? symbol}`;
			const partner = /swap\s+(?:with\s+)?(.+)$/i.exec(line)?.[1];
			return partner === undefined
				? play(face)
				: answer(face, swapMove(face, isSeat(partner) ? Number(partner) : seatOf(partner, names)));
		}
		const alone = colorOf(text);
		if (alone) return {move: alone};
		throw new IllegalArgumentException(`${quoted(line)} is not a card or a move. Type a card's position, or its name.`);
	}

	function play(face: string, color?: Color): Answer | Question {
		const card = cardOf(face);
		const [first] = playsOf(face, view.moves);
		if (color) return {move: namedWild(card, color)};
		if (first === undefined || first === face) return answer(face, face);
		const further =
			card instanceof WildCard
				? askColor('Name a colour', chosen => namedWild(card, chosen))
				: askPartner(face, view, names);
		return {prompt: further.prompt, read: line => (tidy(line) === 'cancel' ? question : further.read(line))};
	}

	function answer(face: string, move: string): Answer {
		if (!view.misplays.includes(face)) return {move};
		return {move, remark: `${doesNotFit(face, view.top ?? '')} That counts as a draw.`};
	}

	return question;
}

function askColor(request: string, moveFor: (color: Color) => string): Question {
	return {
		prompt: `${request}: ${listed(colors, 'or')}.`,
		read(line) {
			const color = colorOf(tidy(line));
			if (!color) throw new IllegalArgumentException(`${quoted(line)} is not a colour.`);
			return {move: moveFor(color)};
		},
	};
}

function askPartner(face: string, view: UnoView, names: readonly string[]): Question {
	const others = names.flatMap((name, seat) => (seat === view.seat ? [] : `${name} (holds ${view.handSizes[seat]})`));
	return {
		prompt: `Swap hands with whom? Type a name: ${listed(others, 'or')}.`,
		read: line => ({move: swapMove(face, seatOf(line, names))}),
	};
}

function isSeat(text: string): boolean {
	return /^\d{1,2}$/.test(text);
}

/** A player's name, or else a seat's number. In a move's text a number is always a seat, whatever the names are. */
function seatOf(text: string, names: readonly string[]): number {
	const seat = names.findIndex(name => isSameName(name.replace(/\s+/g, ' '), text.replace(/\s+/g, ' ')));
	if (seat >= 0) return seat;
	if (isSeat(text)) return Number(text);
	throw new IllegalArgumentException(`Nobody at this table is called ${quoted(text)}.`);
}

function promptFor(view: UnoView, names: readonly string[]): string {
	const {phase, moves} = view;
	const count = phase.kind === 'penalty' ? phase.count : 0;
	const meanings: Record<MoveWord, string> = {
		draw: 'An empty line draws.',
		pass: 'An empty line passes.',
		accept: `An empty line accepts the ${count} cards.`,
		deal: 'An empty line deals the next round.',
		challenge: 'Type challenge if you think that the +4 is a bluff.',
		uno: 'Type uno before you play.',
		catch: `Type catch: ${names[view.exposed ?? 0]} did not call UNO.`,
	};
	const fitting = view.hand.flatMap((face, index) => (playsOf(face, moves).length > 0 ? `${index + 1} (${face})` : []));
	const cards = fitting.length === 0 ? 'No card fits.' : `Cards that fit: ${fitting.join(', ')}.`;
	const isRisky = fitting.length > 0 && view.misplays.length > 0;
	return [
		`${names[view.turn ?? 0]}'s turn.`,
		...(phase.kind === 'drawn' ? [`You drew ${phase.card}.`] : []),
		...(phase.kind === 'roundOver' ? [] : [cards]),
		...moveWords.filter(word => moves.includes(word)).map(word => meanings[word]),
		...(isRisky ? ['A wrong card counts as a draw.'] : []),
	].join(' ');
}

/** A move with a partner's name in place of the seat. */
export function spellMove(text: string, names: readonly string[]): string {
	const move = parseMove(text);
	return move.kind === 'play' && move.partner !== undefined ? `${move.card} swap ${names[move.partner]}` : text;
}
