import {markLine, seatMarks} from '../../core/cells.js';
import {fail, refuse} from '../../core/errors.js';
import type {GameDefinition} from '../../core/game-definition.js';
import type {StoryLine} from '../../core/story.js';
import {msg} from '../../messages/message.js';
import {itemAt} from '../../utils/lists.js';
import {think} from './bot/think.js';
import {ultimateCoach} from './coach.js';
import {type UltimateEvent, ultimateEventSchema} from './events.js';
import {ultimateLadder} from './ladder.js';
import {ultimateNarrator} from './narrator.js';
import {cellOf, membersOf, moveOf, placeName} from './places.js';
import {ultimatePuzzler} from './puzzles.js';
import {ultimateRuleBook, ultimateSeats} from './rule-book.js';
import {Ultimate} from './ultimate.js';
import {gameOf, standingOf, type UltimateView, viewOf} from './view.js';

/** Applies one move's recorded events, with the checks that only events from a file can fail. */
function applyRecorded(game: Ultimate, events: readonly UltimateEvent[]): void {
	// Each move uses up a cell, which is what bounds the work that a file can ask for.
	if (!/^(marked( boardClosed)? (sent|ended))?$/.test(events.map(({type}) => type).join(' '))) {
		fail(msg('ultimate.damage.notOneMove'));
	}
	for (const event of events) game.apply(event);
	const isStuck = !membersOf[game.playable & game.open]?.some(board => game.freeIn(board) !== 0);
	if (game.result === undefined && isStuck) fail(msg('ultimate.damage.noResult'));
}

function tell(event: UltimateEvent, names: readonly string[]): StoryLine[] {
	if (event.type === 'marked') return [markLine(names, event.seat, `${event.x} ${event.y}`)];
	if (event.type !== 'boardClosed') return [];
	const {seat} = event;
	const place = placeName(event.board);
	if (seat === undefined) return [{message: msg('ultimate.story.full', {place}), cue: {kind: 'board'}}];
	return [{message: msg('ultimate.story.won', {name: itemAt(names, seat), place}), cue: {kind: 'board', seat}}];
}

export const ultimate: GameDefinition<Ultimate, UltimateEvent, UltimateView> = {
	id: 'ultimate',
	aliases: [],
	typedTitle: 'ultimate tic-tac-toe',
	title: msg('ultimate.title'),
	summary: msg('ultimate.summary'),
	seats: {...ultimateSeats, names: seatMarks},
	ruleBook: ultimateRuleBook,
	examples: ['Ann', 'Ann Bob', 'Ann bot:hard'],
	eventSchema: ultimateEventSchema,
	narrator: ultimateNarrator,
	coach: ultimateCoach,
	ladder: ultimateLadder,
	puzzler: ultimatePuzzler,
	create: () => new Ultimate(),
	clone: game => game.clone(),
	start: () => [],
	perform(game, seat, move) {
		if (game.result === undefined && seat !== game.turn)
			fail(msg('game.notYourTurn', {name: itemAt(seatMarks, game.turn)}));
		const cell = cellOf(move);
		refuse(game.whyNot(cell));
		const events: UltimateEvent[] = [];
		game.play(cell, events);
		return events;
	},
	apply: applyRecorded,
	standing: standingOf,
	view: viewOf,
	tell: (events, names) => events.flatMap(event => tell(event, names)),
	think(level, view, random, signal) {
		const cell = think(level, gameOf(view), random, signal);
		return typeof cell === 'number' ? moveOf(cell) : cell.then(moveOf);
	},
};
