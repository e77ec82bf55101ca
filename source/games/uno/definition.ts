import {type PersonalAids, type SeatAids, tidyAids} from '../../core/aids.js';
import type {GameDefinition} from '../../core/game-definition.js';
import {msg} from '../../messages/message.js';
import type {Random} from '../../utils/random.js';
import {react} from './bot/react.js';
import {think} from './bot/think.js';
import {unoCoach} from './coach/index.js';
import {type Game, resumeGame} from './game.js';
import {unoLadder} from './ladder.js';
import {applyRecorded} from './model/apply.js';
import {unoEventSchema} from './model/event-schema.js';
import type {UnoEvent} from './model/events.js';
import type {UnoRules} from './model/rules.js';
import {unoSeats} from './model/seats.js';
import {cloneState, eventsSince, type MutableState, newState} from './model/state.js';
import {unoPuzzler} from './puzzles.js';
import {teammateOf} from './rules/mode.js';
import {unoRuleBook} from './rules/rule-book.js';
import {whyNotJoin, whyNotLeave} from './rules/seating.js';
import {showOpenHand, unoNarrator} from './text/narrator.js';
import {tell} from './text/story.js';
import {isEnding, type UnoView, withoutBacks} from './view/view.js';
import {standingOf, viewOf} from './view/view-of.js';

/** Lets a `Game` act on the state, and returns the events that it recorded. */
function record(state: MutableState, random: Random, act: (game: Game) => void, aids?: SeatAids): UnoEvent[] {
	const mark = state.history;
	act(resumeGame(state, random, aids));
	return eventsSince(state, mark);
}

function usableAids({isUnoCalled, handSize}: PersonalAids, rules: UnoRules): PersonalAids | undefined {
	const isFewer = handSize !== undefined && handSize < rules.handSize;
	return tidyAids({isUnoCalled: isUnoCalled && rules.callUno, handSize: isFewer ? handSize : undefined});
}

export const uno: GameDefinition<MutableState, UnoEvent, UnoView, UnoRules> = {
	id: 'uno',
	aliases: [],
	typedTitle: 'uno',
	title: msg('uno.title'),
	summary: msg('uno.summary'),
	seats: unoSeats,
	ruleBook: unoRuleBook,
	examples: [
		'Ann --rules official',
		'Ann Bob',
		'Ann Bob bot:hard --rules party',
		'Ann bot bot --rules flip',
		'Ann Bob Cy --rule hand-size=5 --rule seven-zero=on',
	],
	eventSchema: unoEventSchema,
	narrator: unoNarrator,
	coach: unoCoach,
	ladder: unoLadder,
	puzzler: unoPuzzler,
	secrets: {
		areKept: view => !isEnding(view.phase),
		wereLearned: view => view.drawn.length > 0 || view.challenged !== undefined,
		reveal: showOpenHand,
		shared: withoutBacks,
	},
	seating: {
		vacancies: ({players, gone}) => players.map((_, seat) => gone.includes(seat)),
		whyNotJoin,
		whyNotLeave,
		join: (state, name, random, aids) => record(state, random, game => game.addPlayer(name), aids),
		leave: (state, seat, random) => record(state, random, game => game.removePlayer(seat)),
	},
	aiding: {call: 'uno', usable: usableAids},
	calls: ['uno', 'catch'],
	partnerOf: (seat, length, rules) => teammateOf({rules, players: {length}}, seat),
	create: (names, rules) => newState(names, rules),
	clone: cloneState,
	start: (state, random, aids) => record(state, random, game => game.startGame(), aids),
	perform: (state, seat, move, random, aids) =>
		record(
			state,
			random,
			game => (seat === state.actualPlayer ? game.perform(move) : game.interrupt(seat, move)),
			aids,
		),
	apply: applyRecorded,
	standing: standingOf,
	view: viewOf,
	tell,
	think,
	react,
};
