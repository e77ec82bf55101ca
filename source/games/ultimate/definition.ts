import {markLine, seatMarks} from '../../core/cells.js';
import {refuse} from '../../core/errors.js';
import type {GameDefinition} from '../../core/game-definition.js';
import type {StoryLine} from '../../core/story.js';
import {capitalized} from '../../utils/text.js';
import {think} from './bot/think.js';
import {ultimateCoach} from './coach.js';
import {type UltimateEvent, ultimateEventSchema} from './events.js';
import {ultimateNarrator} from './narrator.js';
import {boardName, cellOf, membersOf, moveOf} from './places.js';
import {TITLE, ultimateRuleBook, ultimateSeats} from './rule-book.js';
import {Ultimate} from './ultimate.js';
import {gameOf, standingOf, type UltimateView, viewOf} from './view.js';

/** Applies one move's recorded events, with the checks that only events from a file can fail. */
function applyRecorded(game: Ultimate, events: readonly UltimateEvent[]): void {
	// Each move uses up a cell, which is what bounds the work that a file can ask for.
	if (!/^(marked( boardClosed)? (sent|ended))?$/.test(events.map(({type}) => type).join(' '))) {
		refuse('A move is one mark, at most one closed board, and the next turn or the result.');
	}
	for (const event of events) game.apply(event);
	const isStuck = !membersOf[game.playable & game.open]?.some(board => game.freeIn(board) !== 0);
	if (game.result === undefined && isStuck) refuse('There is nowhere to play, but the game has no result.');
}

function tell(event: UltimateEvent, names: readonly string[]): StoryLine[] {
	if (event.type === 'marked') return [markLine(names, event.seat, `${event.x} ${event.y}`)];
	if (event.type !== 'boardClosed') return [];
	const board = boardName(event.board);
	return [
		{
			message:
				event.seat === undefined
					? `${capitalized(board)} is full, and counts for nobody`
					: `${names[event.seat]} won ${board}`,
			cue: {kind: 'board', ...(event.seat !== undefined && {seat: event.seat})},
		},
	];
}

export const ultimate: GameDefinition<Ultimate, UltimateEvent, UltimateView> = {
	id: 'ultimate',
	aliases: [],
	title: TITLE,
	summary: 'Nine boards in one. Your move picks the next board.',
	seats: {...ultimateSeats, names: seatMarks},
	ruleBook: ultimateRuleBook,
	examples: ['Ann bot:hard'],
	eventSchema: ultimateEventSchema,
	narrator: ultimateNarrator,
	coach: ultimateCoach,
	create: () => new Ultimate(),
	clone: game => game.clone(),
	start: () => [],
	perform(game, seat, move) {
		if (game.result === undefined && seat !== game.turn) refuse(`It's ${seatMarks[game.turn]}'s turn.`);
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
