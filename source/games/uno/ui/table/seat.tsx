import {memo, type ReactNode} from 'react';
import type {Translate} from '../../../../messages/translate.js';
import {useTerminal} from '../../../../terminal/context.js';
import {shorten} from '../../../../terminal/text.js';
import {widthOf} from '../../../../terminal/width.js';
import {range} from '../../../../utils/lists.js';
import {bubbleLine, bubbleLines} from '../../../../widgets/bubble.js';
import {Place} from '../../../../widgets/place.js';
import {
	fitting,
	gap,
	type Line,
	Lines,
	lineWidth,
	muted,
	type Span,
	spread,
	strong,
	type Tone,
} from '../../../../widgets/spans.js';
import {useTranslate} from '../../../../widgets/translation.js';
import {cardOrColorPiece} from '../../messages/pieces.js';
import {labelOf, toneOf} from '../cards/tones.js';
import type {SeatPlace} from './geometry.js';
import {badgeSpan, type SeatState} from './seat-state.js';

const PENALTY: Tone = {background: 'red', color: 'white', bold: true};
const CLOCK: Tone = {color: 'accent', bold: true};

const leanings = {left: 0, centre: 0.5, right: 1};

/** The mark of the seat to move, and enough of its name to know it by. */
const MIN_NAME_WIDTH = 5;

/** Another player: who they are, the backs of their cards, and what they last did. It takes one to five rows. */
export const Seat = memo(function Seat({x, y, width, height, align, ...seat}: SeatPlace & SeatState): ReactNode {
	const t = useTranslate();
	const hasColor = useTerminal().colors > 0;
	const lines = height === 1 ? [listLine(seat, width, t)] : seatLines(seat, width, height, hasColor, t);
	const leaning = (line: Line): Line => [gap(Math.round((width - lineWidth(line)) * leanings[align])), ...line];
	return (
		<Place x={x} y={y} width={width} height={height}>
			<Lines lines={lines.map(leaning)} />
		</Place>
	);
});

const isInPlay = ({tag, cards}: SeatState): boolean => tag !== 'left' && cards > 0;

/** The number of cards, and the badge. */
function countLine(seat: SeatState, digits: number, isPadded: boolean, t: Translate): Line {
	const {cards, badge} = seat;
	return [
		...(isInPlay(seat) && badge !== 'lastCard' ? [strong(` ${`${cards}`.padStart(digits)}`)] : []),
		...(badge ? [gap(1), badgeSpan(badge, isPadded, t)] : []),
	];
}

function seatLines(seat: SeatState, width: number, height: number, hasColor: boolean, t: Translate): Line[] {
	const count = countLine(seat, 0, width > 24 || height > 2, t);
	const free = width - lineWidth(count);
	const backs = (most: number, last: number): Line =>
		isInPlay(seat) ? [backsSpan(seat.cards, most, last, hasColor)] : [];
	if (height === 2) {
		const name = nameLine(
			{...seat, standing: width > 24 ? seat.standing : undefined},
			Math.max(Math.min(8, free), free - 6),
			t,
		);
		const room = free - lineWidth(name) - 1;
		return [
			[...name, ...(room >= 2 && isInPlay(seat) ? [gap(1), ...backs(room, 1)] : []), ...count],
			deedLine(seat, width, t),
		];
	}
	const speech = seat.said ? bubbleLines(seat.said, width, height - 1) : [];
	// For the moment that they show, long words cover the cards.
	if (speech.length > 1) return [[...nameLine({...seat, standing: undefined}, free, t), ...count], ...speech];
	const fan = backs(free, height > 3 ? 2 : 1);
	const above = range(1, height - 3).map((): Line => [...fan, gap(lineWidth(count))]);
	return [nameLine(seat, width, t), ...above, [...fan, ...count], deedLine(seat, width, t)];
}

/** In a list the names, the cards and the counts each have a column, and a deed or the badge has what is left. */
function listLine(seat: SeatState, width: number, t: Translate): Line {
	const count = countLine(seat, 2, width > 24, t);
	const hasDeeds = width >= 24;
	const brief = hasDeeds ? [] : briefLine(seat, width - lineWidth(count) - MIN_NAME_WIDTH, t);
	const nameWidth = hasDeeds ? Math.floor(width / 3) : width - lineWidth([...brief, ...count]);
	const backs = width >= 30 ? 6 : 0;
	const rest = width - nameWidth - backs - lineWidth(count) - 1;
	// Whole backs in neighbouring rows would merge into one block.
	const bar = '■'.repeat(isInPlay(seat) ? Math.min(seat.cards, backs) : 0);
	return [
		...spread(nameLine({...seat, standing: undefined}, nameWidth - Math.sign(backs), t), [], nameWidth),
		{text: bar.padEnd(backs), color: 'back'},
		...brief,
		...count,
		...(hasDeeds && rest > 0 ? [gap(1), ...deedLine(seat, rest, t)] : []),
	];
}

/** A waiting penalty and the clock, or else the deed, in their shortest forms. A mark by the name comes first. */
function briefLine(
	{penalty, seconds, brief, piece, isToMove, isPartner, tag}: SeatState,
	width: number,
	t: Translate,
): Line {
	const urgent = [
		...(penalty ? [{text: `+${penalty}`, ...PENALTY}] : []),
		...(seconds === undefined ? [] : [{text: ` ${t('uno.seat.briefSeconds', {seconds})}`, ...CLOCK}]),
	];
	if (urgent.length > 0 || isToMove || tag === 'away' || tag === 'left' || !brief) return fitting(urgent, width);
	const deed = piece ? {text: briefly(piece, 5, t), ...toneOf(piece)} : muted(brief);
	return fitting([gap(1), deed], width - (isPartner ? 2 : 0));
}

const briefly = (piece: string, width: number, t: Translate): string =>
	piece.includes(' ') ? labelOf(piece, t, width) : t(cardOrColorPiece(piece)).slice(0, width);

/** A hand seen from behind: an edge for each card, as far as there is room, and `last` columns more of the last. */
function backsSpan(count: number, most: number, last: number, hasColor: boolean): Span {
	const edges = '▏'.repeat(Math.max(1, Math.min(count, most - last)));
	return {text: edges + (hasColor ? ' ' : '▕').padStart(last), background: 'back', color: 'backEdge'};
}

/** Whose turn it is shows by a mark too, and not by colour alone. */
export function nameLine(
	{name, tag, standing, isToMove, isPartner, team}: SeatState,
	width: number,
	t: Translate,
	asTitle = (shown: string): string => shown,
): Line {
	const added = widthOf(asTitle(''));
	const pad = isToMove ? 2 + Number(width > 12) : 0;
	const trouble: Span[] =
		tag === 'away' || tag === 'left'
			? [{text: ` ${t(`board.tag.${tag}`)}`, color: tag === 'away' ? 'accent' : 'muted'}]
			: [];
	const side: Span[] = isPartner
		? [{text: width >= 16 ? ` ${t('uno.seat.partner')}` : ' ★', color: 'leaf'}]
		: team
			? [muted(` ${t('uno.seat.team', {team})}`)]
			: [];
	const needed = fitting([...trouble, ...(width >= 12 || isPartner ? side : [])], width - pad - added - 2);
	const text = asTitle(cutName(name, Math.max(2, width - pad - added - Math.min(lineWidth(needed), 8))));
	const title: Span = isToMove
		? {text: `► ${text}${pad > 2 ? ' ' : ''}`, background: 'turn', color: 'black', bold: true}
		: {text, bold: tag !== 'left'};
	const extras = [...needed, ...(standing ? [muted(` · ${standing}`)] : [])];
	const botTag = muted(` ${t('board.tag.bot')}`);
	const bot = tag === 'bot' && width > 14 && lineWidth([title, botTag, ...extras]) <= width ? [botTag] : [];
	return fitting([title, ...bot, ...extras], width);
}

/** A name that was shortened before keeps the ending that tells it from another. */
function cutName(name: string, width: number): string {
	const [start = '', ending = ''] = name.split('…');
	const room = width - widthOf(ending);
	return widthOf(name) > width && ending && room >= 2 ? shorten(`${start}…`, room) + ending : shorten(name, width);
}

/** What matters most at the seat now: its words, a penalty or its clock, and otherwise what it did. */
export function deedLine(
	{said, penalty, seconds, isToMove, tag, verb, piece, isLatest}: SeatState,
	width: number,
	t: Translate,
): Line {
	if (said) return bubbleLine(said, width);
	const clock: Span[] = seconds === undefined ? [] : [{text: ` ${t('client.seconds', {seconds})}`, ...CLOCK}];
	if (penalty) {
		const text = width >= 16 ? ` ${t('uno.seat.toTake', {count: penalty})} ` : `+${penalty}`;
		return fitting([{text, ...PENALTY}, ...clock], width);
	}
	const did = (text: string): Span => (isLatest ? {text} : muted(text));
	if (!verb) return fitting([...(isToMove && tag === 'bot' ? [muted(t('uno.seat.thinking'))] : []), ...clock], width);
	const room = width - lineWidth(clock);
	if (!piece) return fitting([did(shorten(verb, room)), ...clock], width);
	const short = briefly(piece, 6, t);
	const full = t(cardOrColorPiece(piece));
	const forms: Line[] = [` ${full} `, full, ` ${short} `].map(text => [did(`${verb} `), {text, ...toneOf(piece)}]);
	return fitting(
		[...(forms.find(form => lineWidth(form) <= room) ?? [{text: short, ...toneOf(piece)}]), ...clock],
		width,
	);
}
