import type {GameDefinition} from '../../core/game-definition.js';
import {msg} from '../../messages/message.js';
import type {Random} from '../../utils/random.js';
import {react} from './bot/react.js';
import {think} from './bot/think.js';
import {unoCoach} from './coach/index.js';
import {type Game, resumeGame} from './game.js';
import {applyRecorded} from './model/apply.js';
import {unoEventSchema} from './model/event-schema.js';
import type {UnoEvent} from './model/events.js';
import type {UnoRules} from './model/rules.js';
import {unoSeats} from './model/seats.js';
import {cloneState, eventsSince, type MutableState, newState} from './model/state.js';
import {unoRuleBook} from './rules/rule-book.js';
import {whyNotJoin, whyNotLeave} from './rules/seating.js';
import {unoNarrator} from './text/narrator.js';
import {tell} from './text/story.js';
import type {UnoView} from './view/view.js';
import {standingOf, viewOf} from './view/view-of.js';

/** Lets a `Game` act on the state, and returns the events that it recorded. */
function record(state: MutableState, random: Random, act: (game: Game) => void): UnoEvent[] {
	const mark = state.history;
	act(resumeGame(state, random));
	return eventsSince(state, mark);
}

export const uno: GameDefinition<MutableState, UnoEvent, UnoView, UnoRules> = {
	id: 'uno',
	aliases: [],
	typedTitle: 'uno',
	title: msg('uno.title'),
	summary: msg('uno.summary'),
	seats: unoSeats,
	ruleBook: unoRuleBook,
	examples: ['Ann Bob bot:hard --rules official', 'Ann Bob Cy --rule hand-size=5 --rule seven-zero=on'],
	eventSchema: unoEventSchema,
	narrator: unoNarrator,
	coach: unoCoach,
	secrets: {
		areKept: view => !('hands' in view.phase),
		wereLearned: view => view.drawn.length > 0 || view.challenged !== undefined,
	},
	seating: {
		vacancies: ({players, gone}) => players.map((_, seat) => gone.includes(seat)),
		whyNotJoin,
		whyNotLeave,
		join: (state, name, random) => record(state, random, game => game.addPlayer(name)),
		leave: (state, seat, random) => record(state, random, game => game.removePlayer(seat)),
	},
	calls: ['uno', 'catch'],
	create: (names, rules) => newState(names, rules),
	clone: cloneState,
	start: (state, random) => record(state, random, game => game.startGame()),
	perform: (state, seat, move, random) =>
		record(state, random, game => (seat === state.actualPlayer ? game.perform(move) : game.interrupt(seat, move))),
	apply: applyRecorded,
	standing: standingOf,
	view: viewOf,
	tell,
	think,
	react,
};
