import type {StoryLine} from '../../../core/story.js';
import {counted} from '../../../core/words.js';
import type {UnoEvent} from '../model/events.js';

/** One move, or a deal, as everybody may hear it. It never names a card that was drawn. */
export function tell(events: readonly UnoEvent[], names: readonly string[]): StoryLine[] {
	const top = events.findLast(event => event.type === 'placed');
	const draws = events.filter(event => event.type === 'drew');
	const drawsOf = (seat: number): string => {
		const count = draws.filter(draw => draw.seat === seat).length;
		if (count === 0) return `${names[seat]} found no card to draw`;
		return `${names[seat]} drew ${count === 1 ? 'a card' : `${count} cards`}`;
	};

	return events.flatMap((event): StoryLine | StoryLine[] => {
		switch (event.type) {
			case 'roundStarted':
				return {text: event.round === 1 ? 'The first card is' : `Round ${event.round} opens with`, piece: top?.card};
			case 'moved':
				if (event.kind === 'draw') return {text: drawsOf(event.seat)};
				if (event.kind === 'pass') return {text: `${names[event.seat]} passed`};
				if (event.kind !== 'color') return [];
				return {text: `${names[event.seat]} named`, piece: events.find(next => next.type === 'colorNamed')?.color};
			case 'played':
				return {text: `${names[event.seat]} played`, piece: top?.card};
			case 'gathered':
				return {text: 'The pile was refilled'};
			case 'skipped':
				return {text: `${names[event.seat]} is skipped`};
			case 'penaltyRaised':
				return {text: `${names[event.seat]} faces ${event.count} cards`};
			case 'penaltyTaken':
				return {text: drawsOf(event.seat)};
			case 'challenged':
				return [
					{text: `${names[event.seat]} challenged the +4`},
					{text: `${names[event.suspect.seat]} ${event.suspect.bluff ? 'was bluffing!' : 'was not bluffing'}`},
				];
			case 'handsSwapped':
				return {text: `${names[event.seat]} swapped hands with ${names[event.partner]}`};
			case 'handsPassed':
				return {text: 'All hands moved one seat on'};
			case 'unoCalled':
				return {text: `${names[event.seat]} called UNO!`};
			case 'caught':
				return [{text: `${names[event.by]} caught ${names[event.seat]} without UNO`}, {text: drawsOf(event.seat)}];
			case 'roundWon':
				return {text: `${names[event.seat]} went out: ${counted(event.points, 'point')}`};
			case 'roundBlocked':
				return [
					{text: 'The round is blocked'},
					{text: 'The same position came up 3 times'},
					{text: `${names[event.seat]}'s hand is worth least: ${counted(event.points, 'point')} won`},
				];
			default:
				return [];
		}
	});
}
