import type {Cue, StoryLine} from '../../../../core/story.js';
import {type Message, msg} from '../../../../messages/message.js';
import {cardPiece, suspectedSymbol} from '../../messages/pieces.js';
import {ReverseCard} from '../../model/cards.js';
import {cardOf} from '../../model/decks/card-texts.js';

/** Something in the story that one player did, and that mattered to another or to all. */
export interface Happening {
	readonly kind:
		| 'penalty'
		| 'faces'
		| 'skip'
		| 'bluff'
		| 'honest'
		| 'catch'
		| 'jump'
		| 'swap'
		| 'rotate'
		| 'reverse'
		| 'flip'
		| 'again'
		| 'discard'
		| 'roulette'
		| 'putOut'
		| 'uno'
		| 'play'
		| 'draw';
	/** Whose doing it was. The first card of a round is nobody's. */
	readonly by: number | undefined;
	/** Whom it hit. */
	readonly to?: number | undefined;
	/** The cards that they took, or face. For Draw color, nobody knows yet how many. */
	readonly count?: number | undefined;
	/** The card that was played, or that a flip uncovered. */
	readonly piece?: string | undefined;
	/** The line of the story that completes it. */
	readonly index: number;
}

/** The story of this round, with each cause joined to its effect. It is made from the cues, which hold nothing secret. */
export function happeningsOf(story: readonly StoryLine[]): Happening[] {
	const happenings: Happening[] = [];
	let player: number | undefined;
	let card: string | undefined;
	let challenger: number | undefined;
	let previous: Cue | undefined;
	// A snapshot has only the end of the story, which can begin between a card and its effect.
	const start = story.findIndex(({cue}) => cue && ['deal', 'play', 'jump'].includes(cue.kind));
	for (const [index, {cue}] of story.entries()) {
		if (!cue || index < start || cue.kind === 'refill') continue;
		const {kind, seat, other, count, piece} = cue;
		const last = happenings.at(-1);
		const add = (happening: Omit<Happening, 'index'>): unknown => happenings.push({...happening, index});
		if (kind === 'deal') {
			[happenings.length, player] = [0, undefined];
		} else if (kind === 'play' || kind === 'jump') {
			[player, card] = [seat, piece];
			add({kind: kind === 'play' && piece && cardOf(piece) instanceof ReverseCard ? 'reverse' : kind, by: seat, piece});
		} else if (kind === 'challenge') {
			challenger = seat;
		} else if (kind === 'bluff') {
			add({kind, by: challenger, to: seat});
		} else if (kind === 'honest') {
			add({kind, by: seat, to: challenger, piece: card});
		} else if (kind === 'catch' || kind === 'swap') {
			add({kind, by: seat, to: other});
		} else if (
			kind === 'penalty' &&
			last &&
			last.count === undefined &&
			['bluff', 'honest', 'catch'].includes(last.kind)
		) {
			happenings.splice(-1, 1, {...last, count, index});
		} else if (kind === 'penalty' || kind === 'faces' || kind === 'rotate') {
			add({kind, by: player, to: seat, count, piece: card});
		} else if (kind === 'skip' && !(previous?.kind === 'penalty' && previous.seat === seat)) {
			add({kind, by: player, to: seat});
		} else if (kind === 'flip' || kind === 'roulette') {
			add({kind, by: player, piece});
		} else if (kind === 'putOut') {
			add({kind, by: seat, to: seat});
		} else if (kind === 'uno' || kind === 'draw' || kind === 'again' || kind === 'discard') {
			add({kind, by: seat, count});
		}
		previous = cue;
	}
	return happenings;
}

/** In a few words, to the player of the seat `you`. */
export function describeHappening(
	{kind, by, to, count, piece}: Happening,
	names: readonly string[],
	you: number | undefined,
): Message {
	const parties = {
		name: names[by ?? -1] ?? '',
		otherName: names[to ?? -1] ?? '',
		isByYou: by !== undefined && by === you,
		isToYou: to !== undefined && to === you,
		count: count ?? '?',
		card: piece ? cardPiece(piece) : '',
		symbol: suspectedSymbol(piece),
	};
	if (by === to && (kind === 'penalty' || kind === 'faces') && by !== undefined)
		return msg('uno.happened.backfire', parties);
	if (kind === 'faces' && count === undefined) return msg('uno.happened.facesCard', parties);
	if (by === undefined && kind === 'flip') return msg('uno.happened.openingFlip');
	if (by === undefined)
		return msg(kind === 'skip' ? 'uno.happened.openingSkip' : 'uno.happened.openingPenalty', parties);
	return msg(`uno.happened.${kind}`, parties);
}
