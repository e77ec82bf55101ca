import {useState} from 'react';
import type {StoryLine} from '../../../../core/story.js';
import {type Message, msg} from '../../../../messages/message.js';
import {personIntent} from '../../../../settings/keymap.js';
import {itemAt} from '../../../../utils/lists.js';
import type {BoardProps} from '../../../../widgets/board.js';
import {type Action, bindings} from '../../../../widgets/keys/bindings.js';
import {useNotices} from '../../../../widgets/page/surroundings.js';
import {useTranslate} from '../../../../widgets/text/translation.js';
import {cardPiece} from '../../messages/pieces.js';
import {WildCard} from '../../model/cards.js';
import {cardOf} from '../../model/decks/card-texts.js';
import {isPlay} from '../../model/move.js';
import type {UnoView} from '../../view/view.js';
import type {Choice} from './picker.js';
import {choiceActions} from './use-turn.js';

interface NumberKeys {
	readonly actions: readonly Action[];
	/** Open while somebody who has jumped in with a 7 chooses whom to swap with. */
	readonly choice: Choice | undefined;
	highlight(index: number): void;
	select(move: string): void;
}

/** At one keyboard, each person's number does whatever they may do out of turn. They go by memory: no hand shows for it. */
export function useNumberKeys({view, seats, story, outOfTurn, step}: BoardProps<UnoView>): NumberKeys {
	const t = useTranslate();
	const {say} = useNotices();
	const [pending, setPending] = useState<{readonly seat: number; readonly step: number; readonly choice: Choice}>();
	const jump = pending?.step === step ? pending : undefined;
	const {callUno, jumpIn} = view.rules;
	const people = seats
		.flatMap(({number}, seat) => (number === undefined ? [] : {seat, intent: personIntent(number), number}))
		.sort((one, other) => one.number - other.number);

	function attempt(seat: number): void {
		const moves = outOfTurn?.movesOf(seat) ?? [];
		const plays = moves.filter(isPlay);
		const [move] = [...['uno', 'catch'].filter(call => moves.includes(call)), ...(plays.length === 1 ? plays : [])];
		if (move) outOfTurn?.make(seat, move);
		else if (plays.length > 0)
			setPending({seat, step, choice: {moves: plays, index: 0, chooser: itemAt(seats, seat).name}});
		else say(whyNothing(seat));
	}

	function whyNothing(seat: number): Message {
		const {name} = itemAt(seats, seat);
		if (seat === view.turn) return msg('uno.try.ownTurn', {name});
		if (!jumpIn) return msg('uno.try.nothing', {name});
		const isMidTurn = view.phase.kind !== 'turn' || view.phase.same !== undefined;
		if (!view.top || isMidTurn || !mayBeJumpedOn(view.top, story)) return msg('uno.try.closed', {name});
		return msg('uno.try.noTwin', {name, card: cardPiece(view.top)});
	}

	const select = (move: string): void => {
		if (jump) outOfTurn?.make(jump.seat, move);
		setPending(undefined);
	};
	const own: Action = {
		binding: {
			intents: people.map(({intent}) => intent),
			isRange: true,
			help: msg('uno.keys.numbers'),
			rank: view.seat === undefined ? 1 : 7,
		},
		hint: jumpIn ? (callUno ? t('uno.hint.numbers') : t('uno.hint.numbersJump')) : t('uno.hint.numbersCall'),
		run: intent => attempt(people.find(person => person.intent === intent)?.seat ?? 0),
	};
	// The keys that lift the curtain would show the next player's hand to whoever is choosing.
	const keepCurtain: Action = {
		binding: {...bindings.reveal, help: msg('uno.status.choosePartner')},
		run: () => say(msg('uno.status.choosePartner')),
	};
	const cancel = (): void => setPending(undefined);
	const isOn = outOfTurn !== undefined && people.length > 1 && (callUno || jumpIn);
	return {
		actions: jump ? [...choiceActions(jump.choice, t, select, cancel), keepCurtain] : isOn ? [own] : [],
		choice: jump?.choice,
		highlight: index => setPending(jump && {...jump, choice: {...jump.choice, index}}),
		select,
	};
}

/** By what everybody saw. Where nobody may jump in, "has no twin" could be untrue. */
function mayBeJumpedOn(top: string, story: readonly StoryLine[]): boolean {
	const last = story.findLast(
		({cue}) => cue && ['play', 'jump', 'deal', 'draw', 'faces', 'flip'].includes(cue.kind),
	)?.cue;
	return (last?.kind === 'play' || last?.kind === 'jump') && !(cardOf(top) instanceof WildCard);
}
