import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {useTerminal} from '../../../../terminal/context.js';
import {palette} from '../../../../terminal/palette.js';
import {shorten, widthOf} from '../../../../terminal/text.js';
import {bubbleLine, bubbleLines} from '../../../../widgets/bubble.js';
import {Place} from '../../../../widgets/place.js';
import {fitting, gap, type Line, Lines, lineWidth, muted, type Span, type Tone} from '../../../../widgets/spans.js';
import {labelOf, toneOf} from '../cards/tones.js';
import type {SeatPlace} from './geometry.js';
import {badgeSpan, type SeatState} from './seat-state.js';

const PENALTY: Tone = {background: 'red', color: 'white', bold: true};
const CLOCK: Tone = {color: 'accent', bold: true};

const leanings = {left: 'flex-start', centre: 'center', right: 'flex-end'} as const;

/** The mark of the seat to move, and enough of its name to know it by. */
const LEAST_NAME = 5;

/** Another player: who they are, the backs of their cards, and what they last did. It takes one to five rows. */
export const Seat = memo(function Seat({x, y, width, height, align, ...seat}: SeatPlace & SeatState): ReactNode {
	const {cards, badge, tag} = seat;
	const isInPlay = tag !== 'left' && cards > 0;
	const count: Line =
		isInPlay && badge !== '1 left' ? [{text: ` ${`${cards}`.padStart(height === 1 ? 2 : 0)}`, bold: true}] : [];
	const tail: Line = [...count, ...(badge ? [gap(1), badgeSpan(badge, width > 24 || height > 2)] : [])];
	const box = {x, y, width, height, flexDirection: 'column', alignItems: leanings[align]} as const;

	const speech = height >= 3 && seat.said ? bubbleLines(seat.said, width, height - 1) : [];
	// For the moment that they show, long words cover the cards.
	if (speech.length > 1) {
		return (
			<Place {...box}>
				<Lines lines={[[...nameLine({...seat, standing: undefined}, width - lineWidth(tail)), ...tail]]} />
				<Lines lines={speech} />
			</Place>
		);
	}
	if (height >= 3) {
		return (
			<Place {...box}>
				<Lines lines={[nameLine(seat, width)]} />
				<Box alignItems="flex-end" height={height - 2}>
					{isInPlay && <Backs count={cards} most={width - lineWidth(tail)} rows={height - 2} />}
					<Lines lines={[tail]} />
				</Box>
				<Lines lines={[deedLine(seat, width)]} />
			</Place>
		);
	}
	if (height === 2) {
		const name = nameLine(
			{...seat, standing: width > 24 ? seat.standing : undefined},
			Math.max(Math.min(8, width - lineWidth(tail)), width - lineWidth(tail) - 6),
		);
		const room = isInPlay ? width - lineWidth([...name, ...tail]) - 1 : 0;
		return (
			<Place {...box}>
				<Box>
					<Lines lines={[[...name, gap(room >= 2 ? 1 : 0)]]} />
					{room >= 2 && <Backs count={cards} most={room} rows={1} />}
					<Lines lines={[tail]} />
				</Box>
				<Lines lines={[deedLine(seat, width)]} />
			</Place>
		);
	}
	// In a list the names, the cards and the counts each have a column, and a deed or the badge has what is left.
	const hasDeeds = width >= 24;
	const urgent = hasDeeds ? [] : briefLine(seat, width - lineWidth(tail) - LEAST_NAME);
	const nameWidth = hasDeeds ? Math.floor(width / 3) : width - lineWidth([...urgent, ...tail]);
	const backs = width >= 30 ? 6 : 0;
	const rest = width - nameWidth - backs - lineWidth(tail) - 1;
	return (
		<Place x={x} y={y} width={width}>
			<Box width={nameWidth} flexShrink={0}>
				<Lines lines={[nameLine({...seat, standing: undefined}, nameWidth - Math.sign(backs))]} />
			</Box>
			{/* Whole backs in neighbouring rows would merge into one block. */}
			<Box width={backs} flexShrink={0}>
				{isInPlay && backs > 0 && <Lines lines={[[{text: '■'.repeat(Math.min(cards, backs)), color: 'back'}]]} />}
			</Box>
			<Lines lines={[[...urgent, ...tail, ...(hasDeeds && rest > 0 ? [gap(1), ...deedLine(seat, rest)] : [])]]} />
		</Place>
	);
});

/** A waiting penalty and the clock, or else the deed, in their shortest forms. A mark by the name comes first. */
function briefLine({penalty, seconds, brief, piece, isToMove, isPartner, tag}: SeatState, width: number): Line {
	const urgent = [
		...(penalty ? [{text: `+${penalty}`, ...PENALTY}] : []),
		...(seconds === undefined ? [] : [{text: ` ${seconds}s`, ...CLOCK}]),
	];
	if (urgent.length > 0 || isToMove || tag === 'away' || tag === 'left' || !brief) return fitting(urgent, width);
	const deed = piece ? {text: briefly(piece, 5), ...toneOf(piece)} : muted(brief);
	return fitting([gap(1), deed], width - (isPartner ? 2 : 0));
}

const briefly = (piece: string, width: number): string =>
	piece.includes(' ') ? labelOf(piece, width) : piece.slice(0, width);

/** A hand seen from behind: an edge for each card, as far as there is room. */
function Backs({count, most, rows}: {readonly count: number; readonly most: number; readonly rows: number}): ReactNode {
	const hasColor = useTerminal().colors > 0;
	const last = rows > 1 ? 2 : 1;
	const row =
		'▏'.repeat(Math.max(1, Math.min(count, most - last))) + (hasColor ? ' '.repeat(last) : '▕'.padStart(last));
	return (
		<Text backgroundColor={palette.back} color={palette.backEdge}>
			{new Array(rows).fill(row).join('\n')}
		</Text>
	);
}

/** Whose turn it is shows by a mark too, and not by colour alone. */
export function nameLine(
	{name, tag, standing, isToMove, isPartner, team}: SeatState,
	width: number,
	suffix = '',
): Line {
	const pad = isToMove ? 2 + Number(width > 12) : 0;
	const trouble: Span[] =
		tag === 'away' || tag === 'left' ? [{text: ` ${tag}`, color: tag === 'away' ? 'accent' : 'muted'}] : [];
	const side: Span[] = isPartner
		? [{text: width >= 16 ? ' partner' : ' ★', color: 'leaf'}]
		: team
			? [muted(` team ${team}`)]
			: [];
	const needed = fitting([...trouble, ...(width >= 12 || isPartner ? side : [])], width - pad - suffix.length - 2);
	const text = cutName(name, Math.max(2, width - pad - suffix.length - Math.min(lineWidth(needed), 8))) + suffix;
	const title: Span = isToMove
		? {text: `▶ ${text}${pad > 2 ? ' ' : ''}`, background: 'turn', color: 'black', bold: true}
		: {text, bold: tag !== 'left'};
	const extras = [...needed, ...(standing ? [muted(` · ${standing}`)] : [])];
	const bot = tag === 'bot' && width > 14 && lineWidth([title, ...extras]) + 4 <= width ? [muted(' bot')] : [];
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
): Line {
	if (said) return bubbleLine(said, width);
	const clock: Span[] = seconds === undefined ? [] : [{text: ` ${seconds} s`, ...CLOCK}];
	if (penalty) {
		const text = width >= 16 ? ` +${penalty} to take ` : `+${penalty}`;
		return fitting([{text, ...PENALTY}, ...clock], width);
	}
	const did = (text: string): Span => (isLatest ? {text} : muted(text));
	if (!verb) return fitting([...(isToMove && tag === 'bot' ? [muted('is thinking')] : []), ...clock], width);
	const room = width - lineWidth(clock);
	if (!piece) return fitting([did(shorten(verb, room)), ...clock], width);
	const short = briefly(piece, 6);
	const forms: Line[] = [` ${piece} `, piece, ` ${short} `].map(text => [did(`${verb} `), {text, ...toneOf(piece)}]);
	return fitting(
		[...(forms.find(form => lineWidth(form) <= room) ?? [{text: short, ...toneOf(piece)}]), ...clock],
		width,
	);
}
