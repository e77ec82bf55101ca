import type {Cue, StoryLine} from '../../../core/story.js';
import {counted} from '../../../utils/text.js';
import type {UnoEvent} from '../model/events.js';

const ordinals = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];

/** `first` for 1. */
export function ordinal(place: number): string {
	return ordinals[place - 1] ?? `${place}th`;
}

const line = (text: string, cue: Cue): StoryLine => ({text, cue});

/** One move, or a deal, as everybody may hear it. It never names a card that was drawn. */
export function tell(events: readonly UnoEvent[], names: readonly string[]): StoryLine[] {
	const top = events.findLast(event => event.type === 'placed');
	const cardsGiven = (type: 'drew' | 'dealt', seat: number): number =>
		events.filter(event => event.type === type && event.seat === seat).length;
	const draws = (kind: 'draw' | 'penalty', seat: number): StoryLine => {
		const count = cardsGiven('drew', seat);
		const what = count === 0 ? 'found no card to draw' : `drew ${count === 1 ? 'a card' : `${count} cards`}`;
		return line(`${names[seat]} ${what}`, {kind, seat, count});
	};

	return events.flatMap((event): StoryLine | StoryLine[] => {
		if (event.type === 'gathered') return line('The pile was refilled', {kind: 'refill'});
		if (event.type === 'handsPassed') return line('All hands moved one seat on', {kind: 'rotate'});
		if (!('seat' in event)) return [];
		const {seat} = event;
		const name = names[seat];
		switch (event.type) {
			case 'roundStarted': {
				const text = event.round === 1 ? 'The first card is' : `Round ${event.round} opens with`;
				return {text, piece: top?.card, cue: {kind: 'deal'}};
			}
			case 'moved':
				if (event.kind === 'draw') return draws('draw', seat);
				if (event.kind === 'pass') return line(`${name} passed`, {kind: 'pass', seat});
				if (event.kind !== 'color') return [];
				return {
					text: `${name} named`,
					piece: events.find(next => next.type === 'colorNamed')?.color,
					cue: {kind: 'color', seat},
				};
			case 'played':
				return events.some(({type}) => type === 'jumpedIn')
					? {text: `${name} jumped in with`, piece: top?.card, cue: {kind: 'jump', seat}}
					: {text: `${name} played`, piece: top?.card, cue: {kind: 'play', seat}};
			case 'skipped':
				return line(`${name} is skipped`, {kind: 'skip', seat});
			case 'penaltyRaised':
				return line(`${name} faces ${event.count} cards`, {kind: 'faces', seat, count: event.count});
			case 'penaltyTaken':
				return draws('penalty', seat);
			case 'challenged': {
				const {seat: other, bluff} = event.suspect;
				return [
					line(`${name} challenged the +4`, {kind: 'challenge', seat, other}),
					line(`${names[other]} ${bluff ? 'was bluffing!' : 'was not bluffing'}`, {
						kind: bluff ? 'bluff' : 'honest',
						seat: other,
					}),
				];
			}
			case 'handsSwapped':
				return line(`${name} swapped hands with ${names[event.partner]}`, {kind: 'swap', seat, other: event.partner});
			case 'unoCalled':
			case 'calledLate':
				return line(`${name} called UNO!`, {kind: 'uno', seat});
			case 'caught':
				return [
					line(`${names[event.by]} caught ${name} without UNO`, {kind: 'catch', seat: event.by, other: seat}),
					draws('penalty', seat),
				];
			case 'joined': {
				const count = cardsGiven('dealt', seat);
				const hand = count > 0 ? ` with ${counted(count, 'card')}` : '';
				return line(`${name ?? event.name} joined${hand}`, {kind: 'join', seat, count});
			}
			case 'left':
				return line(`${name} left the game`, {kind: 'leave', seat});
			default:
				return tellResult(event, name ?? '');
		}
	});
}

function tellResult(event: Extract<UnoEvent, {seat: number}>, name: string): StoryLine[] {
	const {seat} = event;
	const won = (text: string): StoryLine => line(text, {kind: 'won', seat});
	const blocked = ['The round is blocked', 'The same position came up 3 times'].map(text =>
		line(text, {kind: 'blocked'}),
	);
	switch (event.type) {
		case 'roundWon':
			return [won(`${name} went out: ${counted(event.points, 'point')}`)];
		case 'roundBlocked':
			return [...blocked, won(`${name}'s hand is worth least: ${counted(event.points, 'point')} won`)];
		case 'partnerScored':
			return [won(`Partner ${name} scores ${counted(event.points, 'point')} too`)];
		case 'wentOut': {
			const points = event.place === 1 ? `: ${counted(event.points, 'point')}` : '';
			return [line(`${name} went out ${ordinal(event.place)}${points}`, {kind: 'out', seat, count: event.place})];
		}
		case 'roundPlayedOut':
			return [...(event.blocked ? blocked : []), won(`${name} won the round`)];
		case 'walkover':
			return [won(`${name} is the last player left`)];
		default:
			return [];
	}
}
