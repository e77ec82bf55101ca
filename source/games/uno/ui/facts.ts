import type {Cue, StoryLine} from '../../../core/story.js';
import {best} from '../../../utils/lists.js';

interface Feat {
	/** How much a line adds to its seat's count. */
	count(cue: Cue, piece: string | undefined): number;
	/** The least that is worth telling. */
	readonly least: number;
	tell(name: string, count: number): string;
}

const times = (count: number): string => ['once', 'twice'][count - 1] ?? `${count} times`;
const of =
	(kind: string) =>
	(cue: Cue): number =>
		Number(cue.kind === kind);

/** The rarest come first. */
const feats: readonly Feat[] = [
	{count: of('jump'), least: 1, tell: (name, count) => `${name} jumped in ${times(count)}.`},
	{count: of('bluff'), least: 1, tell: (name, count) => `${name} was caught bluffing ${times(count)}.`},
	{
		count: of('catch'),
		least: 1,
		tell: (name, count) => `${name} caught ${count === 1 ? 'a missed call' : `${count} missed calls`}.`,
	},
	{
		count: ({kind, count = 0}) => (kind === 'draw' || kind === 'penalty' ? count : 0),
		least: 3,
		tell: (name, count) => `${name} drew the most cards (${count}).`,
	},
	{
		count: ({kind}, piece) => Number(kind === 'play' && /\+[24]/.test(piece ?? '')),
		least: 2,
		tell: (name, count) => `${name} handed out ${count} penalties.`,
	},
	{count: of('skip'), least: 2, tell: (name, count) => `${name} lost ${count} turns.`},
	{count: of('play'), least: 2, tell: (name, count) => `${name} played the most cards (${count}).`},
];

/** What stood out in a stretch of the story, a sentence each. A feat that two share is nobody's. */
export function factsOf(story: readonly StoryLine[], names: readonly string[]): string[] {
	return feats.flatMap(({count, least, tell}) => {
		const counts = names.map((_, seat) =>
			story.reduce((sum, {cue, piece}) => sum + (cue?.seat === seat ? count(cue, piece) : 0), 0),
		);
		const [seat = 0, rival] = best([...names.keys()], each => counts[each] ?? 0);
		const most = counts[seat] ?? 0;
		return rival === undefined && most >= least ? tell(names[seat] ?? '', most) : [];
	});
}
