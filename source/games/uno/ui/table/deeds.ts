import type {StoryLine} from '../../../../core/story.js';

/** What a seat last did, or had done to it. */
export interface Deed {
	readonly verb: string;
	/** The same in five letters at most, for a narrow list. */
	readonly brief: string;
	/** A card or a colour. */
	readonly piece?: string | undefined;
	/** Whether it was the very last move. */
	readonly isLatest: boolean;
}

const moves = ['play', 'jump', 'draw', 'pass'];

/** By seat, what each has done since `home` last moved, or lately if the table is seen from no seat. */
export function deedsOf(story: readonly StoryLine[], latest: number, home: number | undefined): Map<number, Deed> {
	const dealt = story.findLastIndex(({cue}) => cue?.kind === 'deal');
	const movers = story.map(({cue}) => (cue && moves.includes(cue.kind) ? cue.seat : undefined));
	// A turn can have several moves, so what led up to it stays until somebody else has moved.
	const theirs = movers.findLastIndex(seat => seat !== undefined && seat !== home);
	const own = home === undefined ? -1 : movers.slice(0, theirs + 1).lastIndexOf(home);
	const deeds = new Map<number, Deed>();
	let previous: StoryLine['cue'];
	for (const [index, {cue, piece}] of story.entries()) {
		if (!cue || index <= dealt || (index < own && cue.seat !== home)) continue;
		const shown = ['play', 'jump', 'color'].includes(cue.kind) ? piece : undefined;
		const put = (verb: string, brief = verb, seat = cue.seat): void => {
			if (seat !== undefined) deeds.set(seat, {verb, brief, piece: shown, isLatest: index >= story.length - latest});
		};
		const follows = (kind: string): boolean => previous?.kind === kind && previous.seat === cue.seat;
		const verbs: Record<string, () => void> = {
			play: () => put('played'),
			jump: () => put('jumped'),
			color: () => put('named'),
			draw: () => put(`drew ${cue.count ?? 0}`, `+${cue.count ?? 0}`),
			pass: () => follows('draw') || put('passed', 'pass'),
			penalty: () => put(`${previous?.kind === 'catch' ? 'caught, ' : ''}took ${cue.count ?? 0}`, `+${cue.count ?? 0}`),
			skip: () => follows('penalty') || put('was skipped', 'skip'),
			swap: () => put('had to swap', 'swap', cue.other),
			challenge: () => put('challenged', 'doubt'),
			bluff: () => put('was bluffing', 'bluff'),
			join: () => put('joined', 'new'),
		};
		verbs[cue.kind]?.();
		if (cue.kind !== 'refill' && cue.kind !== 'uno') previous = cue;
	}
	return deeds;
}
