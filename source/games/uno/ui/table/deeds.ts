import type {StoryLine} from '../../../../core/story.js';

/** What a seat last did, or had done to it. */
export interface Deed {
	readonly verb: string;
	/** A card or a colour. */
	readonly piece?: string | undefined;
	/** Whether it was the very last move. */
	readonly isLatest: boolean;
}

const ownMoves = ['play', 'jump', 'draw', 'pass'];

/** By seat, what each has done since `home` last moved, or lately if the table is seen from no seat. */
export function deedsOf(story: readonly StoryLine[], latest: number, home: number | undefined): Map<number, Deed> {
	const dealt = story.findLastIndex(({cue}) => cue?.kind === 'deal');
	const own = story.findLastIndex(({cue}) => cue !== undefined && cue.seat === home && ownMoves.includes(cue.kind));
	const deeds = new Map<number, Deed>();
	let previous: StoryLine['cue'];
	for (const [index, {cue, piece}] of story.entries()) {
		// A turn can have several moves, and the last few before it show what its first did.
		if (!cue || index <= dealt || (index < own && cue.seat !== home && story[own + 1] !== undefined)) continue;
		const put = (verb: string, seat = cue.seat, shown?: string): void => {
			if (seat !== undefined) deeds.set(seat, {verb, piece: shown, isLatest: index >= story.length - latest});
		};
		const follows = (kind: string): boolean => previous?.kind === kind && previous.seat === cue.seat;
		const verbs: Record<string, () => void> = {
			play: () => put('played', cue.seat, piece),
			jump: () => put('jumped', cue.seat, piece),
			color: () => put('named', cue.seat, piece),
			draw: () => put(`drew ${cue.count ?? 0}`),
			pass: () => follows('draw') || put('passed'),
			penalty: () => put(`${previous?.kind === 'catch' ? 'caught, ' : ''}took ${cue.count ?? 0}`),
			skip: () => follows('penalty') || put('was skipped'),
			swap: () => put('had to swap', cue.other),
			challenge: () => put('challenged'),
			bluff: () => put('was bluffing'),
			join: () => put('joined'),
		};
		verbs[cue.kind]?.();
		if (cue.kind !== 'refill' && cue.kind !== 'uno') previous = cue;
	}
	return deeds;
}
