import {useMemo, useState} from 'react';
import {msg, sentences} from '../../../../messages/message.js';
import type {Translate} from '../../../../messages/translate.js';
import {directionOf, type Intent} from '../../../../settings/keymap.js';
import {best, itemAt} from '../../../../utils/lists.js';
import type {BoardProps} from '../../../../widgets/board.js';
import type {Button} from '../../../../widgets/buttons.js';
import {type Action, type Binding, bindings} from '../../../../widgets/keys/bindings.js';
import {useKeyFor} from '../../../../widgets/keys/key-names.js';
import {useGuard} from '../../../../widgets/keys/use-guard.js';
import {useNotices, useTalk} from '../../../../widgets/page/surroundings.js';
import {useTranslate} from '../../../../widgets/text/translation.js';
import {doesNotFit} from '../../messages/advice.js';
import {cardPiece} from '../../messages/pieces.js';
import {type Side, sideOfColor} from '../../model/color.js';
import {defaultMove, parseMove, playsOf} from '../../model/move.js';
import type {UnoView} from '../../view/view.js';
import {colorIn} from '../cards/colors.js';
import type {HeldCard} from '../cards/held-card.js';
import {
	buttonsOf,
	type Cursor,
	cursorOn,
	keptIn,
	moveCursor,
	nextFitting,
	startingCursor,
	type Targets,
} from './cursor.js';
import {buttonOf, hintOf} from './move-buttons.js';
import {type Choice, colorOf} from './picker.js';

/** In the order of each side's colours. */
const colorKeys = {
	light: {intents: ['green', 'blue', 'yellow', 'red'], help: msg('uno.keys.color'), rank: 2},
	dark: {intents: ['teal', 'purple', 'orange', 'pink'], help: msg('uno.keys.darkColor'), rank: 2},
} as const satisfies Record<Side, Binding>;

const unoKeys = {
	next: {intents: ['next'], also: ['previous'], help: msg('uno.keys.next'), rank: 9},
	draw: {intents: ['draw'], help: msg('uno.keys.draw'), rank: 5},
	uno: {intents: ['callUno'], help: msg('uno.keys.call'), rank: 1},
	catch: {intents: ['catch'], help: msg('uno.keys.catch'), rank: 1},
	call: {intents: ['callOrCatch'], help: msg('uno.keys.callOrCatch'), rank: 1},
} as const satisfies Record<string, Binding>;

/** The state of the keys, good for as long as the position and the tip that it was made for. */
interface Memory {
	readonly situation: string;
	readonly calls: string;
	readonly tip: BoardProps['tip'];
	readonly cursor: Cursor;
	readonly choice?: Choice;
	/** Whether Enter has just warned that the card under the cursor would cost a draw. */
	readonly isWarned?: boolean;
}

type OnMove = (move: string) => void;

interface Turn {
	readonly cards: readonly HeldCard[];
	readonly buttons: readonly Button[];
	readonly cursor: Cursor;
	readonly choice: Choice | undefined;
	readonly actions: readonly Action[];
	highlight(index: number): void;
}

/** Turns keys into moves. `perRow` is how many cards the screen puts in a row. */
export function useTurn({view, seats, onMove, onCall, tip, step}: BoardProps<UnoView>, perRow: number): Turn {
	const t = useTranslate();
	const keyFor = useKeyFor();
	const {say} = useNotices();
	const isTalkFirst = useTalk()?.takesCharacters;
	const targets = useMemo((): Targets => ({cards: heldCards(view), buttons: buttonsOf(view)}), [view]);
	// While the others move, the cursor stays where the player left it.
	const offered = [...view.moves, ...view.interruptions];
	const hasChoice = view.moves.length > 0 || targets.cards.some(({fits}) => fits);
	const situation = `${hasChoice ? step : view.hand}`;
	const calls = `${view.moves.includes('uno')} ${view.interruptions.includes('uno')}`;
	const [remembered, setRemembered] = useState<Memory>();
	// A call moves the cursor on, but leaves a list that is open as it is.
	const current = remembered?.situation === situation ? remembered : undefined;
	const memory: Memory =
		current && current.tip === tip && (current.calls === calls || current.choice)
			? current
			: {situation, calls, ...freshMemory(view, targets, tip, current?.choice)};
	const {choice} = memory;
	const cursor = keptIn(memory.cursor, targets);
	const isAsked = view.moves.length > 0 && view.phase.kind !== 'turn';
	useGuard(onMove !== undefined && (isAsked || memory.isWarned === true) && step);
	// An Enter that was meant for a button which has gone must not play the card that the cursor falls back on.
	useGuard(onMove !== undefined && !choice && cursor !== memory.cursor);
	const remember = (changes: Partial<Memory>): void => setRemembered({situation, calls, tip, cursor, ...changes});

	function offer(card: string, move: OnMove): void {
		const plays = playsOf(card, offered);
		if (plays.length > 0 && plays[0] !== card) {
			remember({choice: choiceOf(plays, view, tip?.move)});
		} else if (view.misplays.includes(card) && !memory.isWarned) {
			remember({isWarned: true});
			say(sentences(doesNotFit(card, view.top ?? ''), msg('uno.screen.againToDraw', {key: keyFor('choose')})));
		} else {
			move(card);
		}
	}

	function cardHint(text: string): string | false {
		const [card, isTurn] = [cardPiece(text), view.moves.length > 0];
		if (playsOf(text, offered).length === 0) return isTurn && t('uno.hint.whyNot', {card});
		return isTurn ? t('uno.hint.play', {card}) : t('uno.hint.jumpIn', {card});
	}

	function playActions(move: OnMove): Action[] {
		const word = cursor.row === 'buttons' ? targets.buttons[cursor.button] : undefined;
		const card = cursor.row === 'cards' ? targets.cards[cursor.card]?.text : undefined;
		const goOn = defaultMove(view.moves);
		const enterHint = word
			? hintOf(word, view, t)
			: memory.isWarned
				? t('uno.hint.drawInstead')
				: card && cardHint(card);
		return [
			{
				binding: bindings.move,
				hint: t('hint.choose'),
				run: intent => remember({cursor: moveCursor(cursor, directionOf(intent), targets, perRow)}),
			},
			{
				binding: bindings.choose,
				hint: enterHint,
				run: () => (card ? offer(card, move) : move(word ?? 'draw')),
			},
			{
				binding: unoKeys.draw,
				hint: goOn !== undefined && hintOf(goOn, view, t),
				// Where no such move is legal, the key still sends one, so that the refusal says why.
				run: () => move(goOn ?? (view.phase.kind === 'drawn' ? 'pass' : 'draw')),
			},
			{
				binding: unoKeys.next,
				hint: targets.cards.some(held => held.fits) && t('uno.hint.nextFit'),
				run: intent => remember({cursor: nextFitting(cursor, intent === 'next' ? 1 : -1, targets)}),
			},
		];
	}

	// By what the seats show anyway. Whether a catch would still work is for the players to know.
	const isCallOwed = view.order.some(
		seat => view.handSizes[seat] === 1 && !view.calls.includes(seat) && seats[seat]?.tag !== 'bot',
	);
	const callActions = (call: NonNullable<BoardProps['onCall']>): Action[] => [
		// Unless the hand to move is showing, only somebody who holds one card can call: the next player has yet to look.
		{
			binding: unoKeys.uno,
			hint: (view.seat === undefined ? isCallOwed : offered.includes('uno')) && t('uno.call'),
			run: () => call(['uno'], view.moves.length === 0),
		},
		{
			binding: unoKeys.catch,
			hint: targets.buttons.includes('catch') && t('uno.hint.catch'),
			run: () => call(['catch']),
		},
	];
	const oneKeyCall = (call: NonNullable<BoardProps['onCall']>): Action[] => [
		{
			binding: unoKeys.call,
			hint: offered.includes('uno') ? t('uno.call') : targets.buttons.includes('catch') && t('uno.hint.catch'),
			run: () => call(['uno', 'catch']),
		},
	];
	const actions = [
		...(onMove
			? choice
				? choiceActions(choice, t, onMove, view.phase.kind === 'color' ? undefined : () => remember({}))
				: playActions(onMove)
			: []),
		...(onCall && view.rules.callUno ? (isTalkFirst ? oneKeyCall : callActions)(onCall) : []),
	];
	return {
		cards: targets.cards,
		buttons: onMove ? targets.buttons.map(word => buttonOf(word, view, t)) : [],
		cursor,
		choice: onMove && choice,
		actions,
		highlight: index => remember({choice: choice && {...choice, index}}),
	};
}

export function colorKeysOf({moves}: Choice): Binding | undefined {
	const first = colorOf(itemAt(moves, 0));
	return first && colorKeys[sideOfColor(first)];
}

/** The keys of an open list. Without `onCancel` it must be answered. */
export function choiceActions(
	choice: Choice,
	t: Translate,
	move: OnMove,
	onCancel: (() => void) | undefined,
): Action[] {
	const colors = colorKeysOf(choice);
	const nameColor = (intent: Intent): void => move(itemAt(choice.moves, colors?.intents.indexOf(intent) ?? 0));
	return [
		{binding: bindings.upDown, hint: t('hint.move')},
		{binding: bindings.choose, hint: t('hint.choose')},
		...(colors ? [{binding: colors, hint: t('uno.hint.color'), run: nameColor}] : []),
		...(onCancel ? [{binding: bindings.back, hint: t('uno.hint.keep'), run: onCancel}] : []),
	];
}

/** A list that is `open` stays so if the tip is in it. */
function freshMemory(
	view: UnoView,
	targets: Targets,
	tip: BoardProps['tip'],
	open: Choice | undefined,
): Omit<Memory, 'situation' | 'calls'> {
	const cursor = tip && view.moves.includes(tip.move) ? cursorOn(tip.move, targets) : startingCursor(targets);
	if (tip && open?.moves.includes(tip.move)) return {tip, cursor, choice: choiceOf(open.moves, view, tip.move)};
	const mustName = view.phase.kind === 'color' && view.moves.length > 0;
	return {tip, cursor, choice: mustName ? choiceOf(view.moves.filter(colorOf), view, tip?.move) : undefined};
}

/** The list starts on the tip, or else on the colour that is held most or the partner who holds least. */
function choiceOf(moves: readonly string[], view: UnoView, tip: string | undefined): Choice {
	const appeal = (text: string): number => {
		const move = parseMove(text);
		if (text === tip) return Number.POSITIVE_INFINITY;
		if (move.kind === 'play' && move.partner !== undefined) return -itemAt(view.handSizes, move.partner);
		const held = view.hand.filter(card => colorIn(card) === colorOf(text)).length;
		// For a Roulette, a colour that is not in the hand is likelier to come soon.
		return view.phase.kind === 'color' && view.phase.reason === 'roulette' ? -held : held;
	};
	return {moves, index: moves.indexOf(itemAt(best(moves, appeal), 0))};
}

function heldCards({hand, moves, interruptions, drawn, phase}: UnoView): HeldCard[] {
	const count = (cards: readonly string[], text: string): number => cards.filter(card => card === text).length;
	return hand.map((text, index) => {
		// Of equal cards, the drawn ones come last.
		const later = hand.lastIndexOf(text) - index;
		const fits = playsOf(text, [...moves, ...interruptions]).length > 0 && (phase.kind !== 'drawn' || later === 0);
		return {text, fits, isNew: later < count(drawn, text)};
	});
}
