import type {Cue, StoryLine} from '../../../../core/story.js';
import {type Message, msg} from '../../../../messages/message.js';
import {best} from '../../../../utils/lists.js';
import {cardOf} from '../../model/decks/card-texts.js';

interface Feat {
	/** How much a line adds to its seat's count. */
	count(cue: Cue): number;
	/** The least that is worth telling. */
	readonly least: number;
	tell(name: string, count: number): Message;
}

const onePer =
	(kind: string) =>
	(cue: Cue): number =>
		Number(cue.kind === kind);

/** The rarest come first. */
const feats: readonly Feat[] = [
	{count: onePer('jump'), least: 1, tell: (name, count) => msg('uno.fact.jumps', {name, count})},
	{count: onePer('bluff'), least: 1, tell: (name, count) => msg('uno.fact.bluffs', {name, count})},
	{count: onePer('catch'), least: 1, tell: (name, count) => msg('uno.fact.catches', {name, count})},
	{
		count: ({kind, count = 0}) => (kind === 'draw' || kind === 'penalty' ? count : 0),
		least: 3,
		tell: (name, count) => msg('uno.fact.draws', {name, count}),
	},
	{
		count: ({kind, piece}) =>
			Number(
				kind === 'play' && piece !== undefined && ['penalty', 'wildPenalty'].includes(cardOf(piece).cardKind.role),
			),
		least: 2,
		tell: (name, count) => msg('uno.fact.penalties', {name, count}),
	},
	{count: onePer('skip'), least: 2, tell: (name, count) => msg('uno.fact.skips', {name, count})},
	{count: onePer('play'), least: 2, tell: (name, count) => msg('uno.fact.plays', {name, count})},
];

/** What stood out in a stretch of the story, a sentence each. A feat that two share is nobody's. */
export function factsOf(story: readonly StoryLine[], names: readonly string[]): Message[] {
	return feats.flatMap(({count, least, tell}) => {
		const counts = names.map((_, seat) => story.reduce((sum, {cue}) => sum + (cue?.seat === seat ? count(cue) : 0), 0));
		const [seat = 0, rival] = best([...names.keys()], each => counts[each] ?? 0);
		const most = counts[seat] ?? 0;
		return rival === undefined && most >= least ? tell(names[seat] ?? '', most) : [];
	});
}
