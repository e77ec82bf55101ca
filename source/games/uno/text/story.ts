import type {Cue, StoryLine} from '../../../core/story.js';
import {type Message, msg, sentences} from '../../../messages/message.js';
import {cardList, cardPiece, colorPiece, penaltyCards, suspectedSymbol} from '../messages/pieces.js';
import type {UnoEvent} from '../model/events.js';

const ordinals = [
	'first',
	'second',
	'third',
	'fourth',
	'fifth',
	'sixth',
	'seventh',
	'eighth',
	'ninth',
	'tenth',
] as const;

/** `first` for 1. */
export function ordinal(place: number): Message {
	const word = ordinals[place - 1];
	return word ? msg(`uno.place.${word}`) : msg('uno.place.later', {place});
}

/** The kinds of cue that everybody should get time to take in. */
const moments = [
	'faces',
	'penalty',
	'skip',
	'challenge',
	'bluff',
	'honest',
	'catch',
	'jump',
	'swap',
	'rotate',
	'again',
	'discard',
	'roulette',
	'flip',
	'putOut',
];

const line = (message: Message, cue: Cue): StoryLine => ({
	message,
	cue: moments.includes(cue.kind) ? {...cue, isMoment: true} : cue,
});
const exclaimed = (message: Message, cue: Cue): StoryLine => ({...line(message, cue), isExclaimed: true});

/** One move, or a deal, as everybody may hear it. It names a card that was drawn only if that was turned up. */
export function tell(events: readonly UnoEvent[], names: readonly string[]): StoryLine[] {
	const top = events.findLast(event => event.type === 'placed')?.card;
	const card = top === undefined ? sentences() : cardPiece(top);
	const nameOf = (seat: number): string => names[seat] ?? '';
	const cardsGiven = (type: 'drew' | 'dealt', seat: number): number =>
		events.filter(event => event.type === type && event.seat === seat).length;
	const draws = (kind: 'draw' | 'penalty', seat: number): StoryLine => {
		const count = cardsGiven('drew', seat);
		return line(msg('uno.story.drew', {name: nameOf(seat), count}), {kind, seat, count});
	};

	return events.flatMap((event): StoryLine | StoryLine[] => {
		if (event.type === 'gathered') return line(msg('uno.story.refilled'), {kind: 'refill'});
		if (event.type === 'handsPassed') return line(msg('uno.story.rotated'), {kind: 'rotate'});
		if (event.type === 'flipped')
			return line(msg('uno.story.flipped', {isDark: event.side === 'dark', card: cardPiece(event.top)}), {
				kind: 'flip',
				piece: event.top,
			});
		if (event.type === 'colorAsked' && event.reason === 'roulette')
			return line(msg('uno.story.roulette'), {kind: 'roulette'});
		if (!('seat' in event)) return [];
		const {seat} = event;
		const name = nameOf(seat);
		switch (event.type) {
			case 'roundStarted': {
				const {round} = event;
				const opening = round === 1 ? msg('uno.story.firstCard', {card}) : msg('uno.story.roundOpens', {round, card});
				return line(opening, {kind: 'deal', piece: top});
			}
			case 'moved': {
				if (event.kind === 'draw') return draws('draw', seat);
				if (event.kind === 'pass') return line(msg('uno.story.passed', {name}), {kind: 'pass', seat});
				if (event.kind === 'stop') return line(msg('uno.story.stopped', {name}), {kind: 'stop', seat});
				const color = event.kind === 'color' ? events.find(next => next.type === 'colorNamed')?.color : undefined;
				return color
					? line(msg('uno.story.named', {name, color: colorPiece(color)}), {kind: 'color', seat, piece: color})
					: [];
			}
			case 'played':
				return events.some(({type}) => type === 'jumpedIn')
					? line(msg('uno.story.jumpedIn', {name, card}), {kind: 'jump', seat, piece: top})
					: line(msg('uno.story.played', {name, card}), {kind: 'play', seat, piece: top});
			case 'skipped':
				return line(msg('uno.story.skipped', {name}), {kind: 'skip', seat});
			case 'penaltyRaised':
				return line(msg('uno.story.faces', {name, cards: penaltyCards(event)}), {
					kind: 'faces',
					seat,
					...(!event.until && {count: event.count}),
				});
			case 'penaltyTaken': {
				const cards = events.find(next => next.type === 'turnedUp')?.cards ?? [];
				if (cards.length === 0) return draws('penalty', seat);
				return line(msg('uno.story.turnedUp', {name, cards: cardList(cards)}), {
					kind: 'penalty',
					seat,
					count: cards.length,
				});
			}
			case 'allSkipped':
				return line(msg('uno.story.movesAgain', {name}), {kind: 'again', seat});
			case 'discarded':
				return line(msg('uno.story.discarded', {name, cards: cardList(event.cards)}), {
					kind: 'discard',
					seat,
					count: event.cards.length,
				});
			case 'putOut':
				return line(msg('uno.story.putOut', {name}), {kind: 'putOut', seat});
			case 'challenged': {
				const {seat: other, bluff, card: wild} = event.suspect;
				return [
					line(msg('uno.story.challenged', {name, symbol: suspectedSymbol(wild)}), {kind: 'challenge', seat, other}),
					bluff
						? exclaimed(msg('uno.story.bluff', {name: nameOf(other)}), {kind: 'bluff', seat: other})
						: line(msg('uno.story.honest', {name: nameOf(other)}), {kind: 'honest', seat: other}),
				];
			}
			case 'handsSwapped': {
				const other = event.partner;
				return line(msg('uno.story.swapped', {name, otherName: nameOf(other)}), {kind: 'swap', seat, other});
			}
			case 'unoCalled':
			case 'calledLate':
			case 'calledFor':
				return exclaimed(msg('uno.story.called', {name}), {kind: 'uno', seat});
			case 'caught':
				return [
					line(msg('uno.story.caught', {name: nameOf(event.by), otherName: name}), {
						kind: 'catch',
						seat: event.by,
						other: seat,
					}),
					draws('penalty', seat),
				];
			case 'joined': {
				const count = cardsGiven('dealt', seat);
				return line(msg('uno.story.joined', {name: names[seat] ?? event.name, count}), {kind: 'join', seat, count});
			}
			case 'left':
				return line(msg('uno.story.left', {name}), {kind: 'leave', seat});
			default:
				return tellResult(event, name);
		}
	});
}

function tellResult(event: Extract<UnoEvent, {seat: number}>, name: string): StoryLine[] {
	const {seat} = event;
	const won = (message: Message): StoryLine => line(message, {kind: 'won', seat});
	const points = msg('uno.points', {count: 'points' in event ? event.points : 0});
	const blocked = [msg('uno.story.blocked'), msg('uno.story.repeated')].map(message =>
		line(message, {kind: 'blocked'}),
	);
	switch (event.type) {
		case 'roundWon':
			return [won(msg(event.lastLeft ? 'uno.story.lastLeft' : 'uno.story.wentOut', {name, points}))];
		case 'roundBlocked':
			return [...blocked, won(msg('uno.story.worthLeast', {name, points}))];
		case 'partnerScored':
			return [won(msg('uno.story.partnerScored', {name, points}))];
		case 'wentOut': {
			const place = ordinal(event.place);
			const message =
				event.place === 1 ? msg('uno.story.firstOut', {name, place, points}) : msg('uno.story.placed', {name, place});
			return [line(message, {kind: 'out', seat, count: event.place})];
		}
		case 'roundPlayedOut':
			return [...(event.blocked ? blocked : []), won(msg('uno.story.wonRound', {name}))];
		case 'walkover':
			return [won(msg('uno.story.walkover', {name}))];
		default:
			return [];
	}
}
