import type {Cue, StoryLine} from '../../../../core/story.js';
import type {Translate} from '../../../../messages/translate.js';

/** What a seat last did, or had done to it. */
export interface Deed {
	readonly verb: string;
	/** The verb in one short word, for a narrow list. */
	readonly brief: string;
	/** A card or a colour. */
	readonly piece?: string | undefined;
	/** Whether it was the very last move. */
	readonly isLatest: boolean;
	/** Whether it cost them cards or a turn. */
	readonly isBlow: boolean;
}

/** The cues of a seat's own move. */
const moveCues = ['play', 'jump', 'draw', 'pass'];

/** The cues that show that a seat's turn has come, even if it was lost. */
const turnCues = [...moveCues, 'penalty', 'skip'];

/** The cues whose words need no number. */
const plainDeeds = ['play', 'jump', 'color', 'pass', 'skip', 'swap', 'challenge', 'bluff', 'join'] as const;

/** The line of the story where this round begins, or -1. */
export function lastDealOf(story: readonly StoryLine[]): number {
	return story.findLastIndex(({cue}) => cue?.kind === 'deal');
}

/** The line of the story where a seat's last turn ended, or -1. */
export function lastTurnOf(story: readonly StoryLine[], seat: number | undefined): number {
	const dealt = lastDealOf(story);
	const movers = story.map(({cue}, index) =>
		cue && index > dealt && moveCues.includes(cue.kind) ? cue.seat : undefined,
	);
	// A turn can have several moves, so what led up to it stays until somebody else has moved or been passed over.
	const theirs = story.findLastIndex(
		({cue}) => cue && (cue.kind === 'again' || (cue.seat !== seat && turnCues.includes(cue.kind))),
	);
	return seat === undefined ? -1 : movers.slice(0, theirs + 1).lastIndexOf(seat);
}

/** By seat, what each has done since `home` last moved, or lately if the table is seen from no seat. */
export function deedsOf(
	story: readonly StoryLine[],
	latestLines: number,
	home: number | undefined,
	t: Translate,
): Map<number, Deed> {
	const dealt = lastDealOf(story);
	const own = lastTurnOf(story, home);
	const deeds = new Map<number, Deed>();
	let previous: Cue | undefined;
	for (const [index, {cue}] of story.entries()) {
		if (!cue || index <= dealt || (index < own && cue.seat !== home)) continue;
		const [verb, brief = verb] = wordsFor(cue, previous, t);
		const seat = cue.kind === 'swap' ? cue.other : cue.seat;
		if (verb && brief && seat !== undefined) {
			deeds.set(seat, {
				verb,
				brief,
				piece: cue.piece,
				isLatest: index >= story.length - latestLines,
				isBlow: cue.kind === 'penalty' || cue.kind === 'skip',
			});
		}
		if (cue.kind !== 'refill' && cue.kind !== 'uno') previous = cue;
	}
	return deeds;
}

/** None where the cue only ends the deed before it, or is no deed. */
function wordsFor(
	{kind, seat, count = 0}: Cue,
	previous: Cue | undefined,
	t: Translate,
): readonly [verb?: string, brief?: string] {
	const before = previous?.seat === seat ? previous?.kind : undefined;
	if (kind === 'draw') return [t('uno.deed.draw', {count}), `+${count}`];
	if (kind === 'discard') return [t('uno.deed.discard', {count: count + 1}), `-${count + 1}`];
	if (kind === 'penalty')
		return [previous?.kind === 'catch' ? t('uno.deed.caught', {count}) : t('uno.deed.penalty', {count}), `+${count}`];
	if ((kind === 'pass' && before === 'draw') || (kind === 'skip' && before === 'penalty')) return [];
	const deed = plainDeeds.find(each => each === kind);
	return deed ? [t(`uno.deed.${deed}`), t(`uno.deed.${deed}.brief`)] : [];
}
