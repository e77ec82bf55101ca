import {Text} from 'ink';
import {memo, type ReactNode} from 'react';
import type {StoryLine} from '../../../../core/story.js';
import {type Message, msg, verbatim} from '../../../../messages/message.js';
import {widthOf} from '../../../../terminal/width.js';
import {Muted} from '../../../../widgets/text/styled.js';
import {Translated} from '../../../../widgets/text/translated.js';
import {useTranslate} from '../../../../widgets/text/translation.js';
import {cardPiece} from '../../messages/pieces.js';
import {lastTurnOf} from '../table/deeds.js';
import {describeHappening, type Happening, happeningsOf} from './happenings.js';

interface SinceLineProps {
	readonly story: readonly StoryLine[];
	readonly names: readonly string[];
	/** The reader's seat. A spectator has none. */
	readonly seat: number | undefined;
	readonly width: number;
	readonly rows: number;
}

const SEPARATOR = ' › ';
/** Wrapping leaves about so many columns of each row unused. */
const WRAP_LOSS = 6;

/** What matters since the reader's last turn, in its order. Where it is too much, what happened to them stays. */
export const SinceLine = memo(function SinceLine({story, names, seat, width, rows}: SinceLineProps): ReactNode {
	const t = useTranslate();
	// A jump-in is no turn: it is made in haste or from behind the curtain, without reading this line.
	const turns = story.filter(({cue}) => !(cue?.kind === 'jump' && cue.seat === seat));
	const lastMove = turns[lastTurnOf(turns, seat)];
	const news = newsAfter(lastMove ? story.indexOf(lastMove) : -1, happeningsOf(story));
	if (news.length === 0) return null;

	const lead = lastMove ? t('uno.since.turn') : t('uno.since.start');
	const describe = (happening: Happening): Message => describeHappening(happening, names, seat);
	const fits = (messages: readonly Message[], hasLead = false): boolean =>
		widthOf((hasLead ? `${lead} ` : '') + messages.map(message => t(message)).join(SEPARATOR)) <=
		rows * width - WRAP_LOSS * (rows - 1);

	const own = news.filter(happening => isOwnAffair(happening, seat));
	const kept = new Set(own);
	const others = news.filter(happening => !kept.has(happening)).reverse();
	for (const other of others.sort((one, another) => weightOf(another, seat) - weightOf(one, seat)))
		if (kept.size === 0 || fits([...kept, other].map(describe), true)) kept.add(other);

	const inFull = news.filter(happening => kept.has(happening)).map(describe);
	const wordings = own.length > 0 ? [inFull, summaryOf(own, describe), summaryOf(own)] : [inFull];
	const told = wordings.find(messages => fits(messages)) ?? wordings.at(-1) ?? [];
	return (
		<Text wrap={rows > 1 ? 'wrap' : 'truncate'}>
			{fits(told, true) && <Muted>{lead} </Muted>}
			{told.map((message, index) => (
				<Text key={index}>
					{index > 0 && <Muted>{SEPARATOR}</Muted>}
					<Translated message={message} />
				</Text>
			))}
			{kept.size < news.length && fits([...told, verbatim('')], fits(told, true)) && <Muted> …</Muted>}
		</Text>
	);
});

const endsOfFacing: readonly Happening['kind'][] = ['faces', 'penalty', 'bluff', 'honest'];

/** A card is no news beside what it did, and nor is a penalty that has since been passed on or taken. */
function newsAfter(start: number, all: readonly Happening[]): Happening[] {
	const waiting = all.findLast(({kind}) => endsOfFacing.includes(kind));
	return all.filter((happening, place) => {
		const {kind, by, index} = happening;
		const next = all[place + 1];
		if (index <= start) return false;
		if (kind === 'faces') return happening === waiting;
		return kind !== 'play' || !next || next.by !== by || ['play', 'uno', 'draw', 'catch'].includes(next.kind);
	});
}

function isOwnAffair({kind, to}: Happening, seat: number | undefined): boolean {
	return seat !== undefined && (kind === 'rotate' || kind === 'flip' || to === seat);
}

function weightOf({kind, by}: Happening, seat: number | undefined): number {
	if (kind === 'play' || kind === 'draw') return 0;
	return by === seat ? 1 : 2;
}

/** Each kind of blow once, without who dealt it, in the words that a seat has for it. Without `describe` it is briefest. */
function summaryOf(blows: readonly Happening[], describe?: (happening: Happening) => Message): Message[] {
	const totals = new Map<Happening['kind'], Happening>();
	for (const blow of blows) {
		const kind = blow.kind === 'bluff' || blow.kind === 'honest' ? 'penalty' : blow.kind;
		totals.set(kind, {...blow, kind, count: (totals.get(kind)?.count ?? 0) + (blow.count ?? 0)});
	}
	return [...totals.values()].map(total => {
		const {kind, count = 0, piece = ''} = total;
		if (kind === 'rotate') return describe?.(total) ?? cardPiece(piece);
		if (kind === 'flip' || kind === 'putOut') return msg(`uno.moment.${kind}`);
		if (kind === 'skip' || kind === 'swap') return msg(describe ? `uno.deed.${kind}` : `uno.deed.${kind}.brief`);
		if (kind === 'catch') return describe ? msg('uno.deed.caught', {count}) : msg('uno.moment.catch');
		return kind === 'faces' ? msg('uno.seat.toTake', {count: count || '?'}) : msg('uno.deed.penalty', {count});
	});
}
