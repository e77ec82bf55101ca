import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {showCountdown} from '../../../../messages/times.js';
import type {Translate} from '../../../../messages/translate.js';
import {personIntent} from '../../../../settings/keymap.js';
import {palette} from '../../../../terminal/palette.js';
import {shorten} from '../../../../terminal/text.js';
import {widthOf} from '../../../../terminal/width.js';
import {useKeymap} from '../../../../widgets/keys/use-keymap.js';
import {personFills, personInk, personInks} from '../../../../widgets/people/colors.js';
import {NumberKey} from '../../../../widgets/people/number-key.js';
import {botFaces} from '../../../../widgets/people/portrait.js';
import {Bubble} from '../../../../widgets/text/bubble.js';
import {Loud, Tag} from '../../../../widgets/text/styled.js';
import {useTranslate} from '../../../../widgets/text/translation.js';
import {cardOrColorPiece} from '../../messages/pieces.js';
import {isCardText} from '../../model/decks/card-texts.js';
import {CardFan, Chip, Chips} from '../cards/card.js';
import {colorsOf, pieceStyle} from '../cards/colors.js';
import type {SeatState} from './seat-state.js';

type PartProps = SeatState & {readonly width: number};

/** Their key, their name, and as much about them as fits. Whose turn it is shows by a mark, and not by colour alone. */
export function SeatName({
	name,
	avatar,
	bot,
	number,
	tag,
	standing,
	isToMove,
	isPartner,
	team,
	width,
	hasFace,
	title = name,
}: PartProps & {readonly hasFace?: boolean; readonly title?: string}): ReactNode {
	const t = useTranslate();
	const keymap = useKeymap();
	const key = number === undefined ? undefined : keymap[personIntent(number)][0];
	const notes = [
		(tag === 'away' || tag === 'left') && {
			text: t(`board.tag.${tag}`),
			color: tag === 'away' ? palette.accent : palette.muted,
		},
		isPartner && {text: width >= 16 ? t('uno.seat.partner') : '★', color: palette.leaf},
		team !== undefined && !isPartner && {text: t('uno.seat.team', {team}), color: palette.muted},
		bot !== undefined && {text: t(`level.${bot}`), color: palette.muted},
		standing !== undefined && {text: `· ${standing}`, color: palette.muted},
		hasFace === true && bot !== undefined && {text: botFaces[bot], color: personInk(avatar.color)},
	].filter(note => note !== false);
	const keyWidth = key ? (width >= 12 ? 4 : 2) : 0;
	// A name gives way only to a note that changes the game.
	const urgent = tag === 'away' || tag === 'left' || isPartner ? widthOf(notes[0]?.text ?? '') + 1 : 0;
	const shown = cutName(title, Math.max(2, width - keyWidth - (isToMove ? 2 : 0) - Math.min(urgent, width / 2)));
	let room = width - keyWidth - widthOf(shown) - (isToMove ? 2 : 0);
	const fitting = notes.filter(({text}) => {
		const fits = widthOf(text) < room;
		if (fits) room -= widthOf(text) + 1;
		return fits;
	});
	return (
		<Box columnGap={1} flexShrink={0}>
			{key &&
				(keyWidth > 2 ? (
					<NumberKey label={key} color={avatar.color} />
				) : (
					<Text inverse color={personInk(avatar.color)}>
						{key}
					</Text>
				))}
			{isToMove ? (
				<Text bold color={palette.black} backgroundColor={palette[personFills[avatar.color]]}>
					► {shown}
				</Text>
			) : (
				<Text bold={tag !== 'left'} color={palette[tag === 'left' ? 'muted' : personInks[avatar.color]]}>
					{shown}
				</Text>
			)}
			{fitting.map(({text, color}) => (
				<Text key={text} color={color}>
					{text}
				</Text>
			))}
		</Box>
	);
}

/** A name that was shortened before keeps the ending that tells it from another. */
function cutName(name: string, width: number): string {
	const [start = '', ending = ''] = name.split('…');
	const room = width - widthOf(ending);
	return widthOf(name) > width && ending && room >= 2
		? shorten(`${start}…`, room) + ending
		: shorten(name, Math.floor(width));
}

/** Their cards from behind, by their backs in Flip, or face up with open hands; how many; and a call or a place. */
export function SeatCards({
	cards,
	hand,
	backs,
	limit,
	tag,
	badge,
	width,
	rows = 1,
	isListed,
}: PartProps & {readonly rows?: number; readonly isListed?: boolean | undefined}): ReactNode {
	const t = useTranslate();
	const isHolding = tag !== 'left' && cards > 0;
	const count = isHolding && badge !== 'lastCard' ? (limit && width >= 8 ? `${cards}/${limit}` : `${cards}`) : '';
	const room = width - (count ? count.length + 1 : 0) - (badge ? badgeWidth(badge, t) + 1 : 0);
	if (hand && isHolding && !badge && width >= 6) return <Chips cards={hand} width={width} rows={rows} labelWidth={3} />;
	// Backs can take several rows, so their count comes first.
	const counted = count && <Text bold>{count}</Text>;

	function fan(): ReactNode {
		if (hand?.[0]) return <Chip text={hand[0]} width={3} />;
		if (backs && room >= (cards > 1 ? 7 : 3)) return <Chips cards={backs} width={room} rows={rows} isBrief />;
		return <CardFan count={cards} width={room} isLow={isListed} />;
	}

	return (
		<Box columnGap={1} flexShrink={0}>
			{backs && counted}
			{isHolding && room >= 2 && fan()}
			{!backs && counted}
			{badge && <Badge badge={badge} />}
		</Box>
	);
}

type BadgeKind = NonNullable<SeatState['badge']>;

function badgeText(badge: BadgeKind, t: Translate): string {
	return typeof badge === 'number' ? t('uno.badge.place', {place: badge}) : t(`uno.badge.${badge}`);
}

export function badgeWidth(badge: BadgeKind | undefined, t: Translate): number {
	return badge ? widthOf(badgeText(badge, t)) + 2 : 0;
}

export function Badge({badge}: {readonly badge: BadgeKind}): ReactNode {
	const [fill, ink] =
		badge === 'lastCard'
			? (['yellow', 'black'] as const)
			: ([badge === 'called' || badge === 'putOut' ? 'red' : 'green', 'white'] as const);
	return (
		<Tag fill={fill} ink={ink}>
			{badgeText(badge, useTranslate())}
		</Tag>
	);
}

/** What matters most at the seat now: its words, a penalty or its clock, and otherwise what it did. */
export function SeatDeed({
	said,
	penalty,
	seconds,
	isToMove,
	bot,
	verb,
	brief,
	piece,
	isLatest,
	isBlow,
	width,
	rows = 1,
}: PartProps & {readonly rows?: number}): ReactNode {
	const t = useTranslate();
	if (width < 2) return null;
	if (said) return <Bubble said={said} width={width} rows={widthOf(said) + 2 > width ? rows : 1} />;
	const clock = seconds === undefined ? '' : t(showCountdown(seconds, width < 10));
	const room = width - (clock ? widthOf(clock) + 1 : 0);
	const thinking = isToMove && bot ? t('uno.seat.thinking') : undefined;
	// The first that fits.
	const choose = (spare: number, ...texts: (string | undefined)[]): string | undefined =>
		texts.find(text => text && widthOf(text) + spare <= room);

	function deed(): ReactNode {
		const blow = penalty
			? choose(2, t('uno.seat.toTake', {count: penalty}), `+${penalty}`)
			: isBlow && choose(2, verb, brief);
		if (blow)
			return (
				<Tag fill="red" ink="white">
					{blow}
				</Tag>
			);
		const words = choose(piece ? 5 : 0, verb ?? thinking, piece ? undefined : brief);
		const left = room - (words ? widthOf(words) + 1 : 0);
		return (
			<>
				{words && <Text color={isLatest ? undefined : palette.muted}>{words}</Text>}
				{piece && left >= 2 && <PlayedPiece piece={piece} width={left} />}
			</>
		);
	}

	return (
		<Box height={1} columnGap={1} flexShrink={0}>
			{deed()}
			{clock && <Loud>{clock}</Loud>}
		</Box>
	);
}

function PlayedPiece({piece, width}: {readonly piece: string; readonly width: number}): ReactNode {
	const t = useTranslate();
	const full = t(cardOrColorPiece(piece));
	const {fill, ink} = colorsOf(piece);
	if (widthOf(full) + 2 <= width)
		return (
			<Tag fill={fill} ink={ink}>
				{full}
			</Tag>
		);
	if (!isCardText(piece)) return <Text {...pieceStyle(piece)}>{full.slice(0, width)}</Text>;
	return <Chip text={piece} width={Math.min(6, width)} />;
}
