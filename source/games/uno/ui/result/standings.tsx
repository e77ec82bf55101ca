import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {palette, type Swatch} from '../../../../terminal/palette.js';
import {shortenNames} from '../../../../terminal/text.js';
import {widthOf} from '../../../../terminal/width.js';
import {clamp, itemAt} from '../../../../utils/lists.js';
import type {SeatLabel} from '../../../../widgets/board.js';
import {personInk, personInks} from '../../../../widgets/people/colors.js';
import {Bubble} from '../../../../widgets/text/bubble.js';
import {Loud, Muted} from '../../../../widgets/text/styled.js';
import {useTranslate} from '../../../../widgets/text/translation.js';
import {cardOf} from '../../model/decks/card-texts.js';
import {deckOf} from '../../model/decks/decks.js';
import {PUT_OUT_POINTS} from '../../rules/house/mercy.js';
import type {UnoView} from '../../view/view.js';
import {Chips} from '../cards/card.js';
import type {CardSize} from '../cards/pictures.js';

interface StandingsProps extends CardSize {
	readonly view: UnoView;
	readonly hands: readonly (readonly string[])[];
	readonly seats: readonly SeatLabel[];
	/** By seat, what each has scored in this round. */
	readonly gains: readonly number[];
	/** How much of those the bars show yet, from 0 to 1. */
	readonly grown: number;
	readonly hasTally: boolean;
}

/** The race to the target as bars, or in a single round the places, with what each was left holding. */
export function Standings({view, hands, seats, gains, grown, width, height, hasTally}: StandingsProps): ReactNode {
	const t = useTranslate();
	const {scores, places, gone, putOut} = view;
	const {target} = view.rules;
	const placeOf = (seat: number): number => places.findIndex(group => group.includes(seat));
	const worthOf = (seat: number): number =>
		putOut.includes(seat) ? PUT_OUT_POINTS : deckOf(view.rules).pointsOf(itemAt(hands, seat).map(cardOf));
	const behind = (one: number, other: number): number =>
		Number(gone.includes(one)) - Number(gone.includes(other)) ||
		(target > 0 ? itemAt(scores, other) - itemAt(scores, one) : placeOf(one) - placeOf(other));
	const order = [...scores.keys()].sort((one, other) => behind(one, other) || worthOf(one) - worthOf(other));

	const titles = {tally: t('uno.standings.wins'), worth: t('uno.standings.points'), hand: t('uno.standings.hands')};
	const name = clamp(Math.max(...seats.map(seat => widthOf(seat.name))), 4, Math.floor(width / 5));
	const names = shortenNames(
		seats.map(seat => seat.name),
		name,
	);
	const score = target > 0 ? `${Math.max(...scores)}`.length + 1 : 0;
	const tally = hasTally && width >= (target > 0 ? 90 : 64) ? widthOf(titles.tally) + 2 : 0;
	const worth = width >= 60 ? widthOf(titles.worth) + 2 : 0;
	const fixed = 3 + name + 1 + score + tally + worth + 2;
	const bar = target > 0 ? clamp(Math.min(Math.floor(width * 0.3), width - fixed - widthOf(titles.hand)), 6, 36) : 0;
	const cardsWidth = width - fixed - bar;
	const whyOut = t('uno.standings.putOut');
	const hasHeading = height > order.length;
	const rowsEach = clamp(Math.floor((height - 2) / Math.max(1, order.length - 1)), 1, 3);

	return (
		<Box flexDirection="column" flexShrink={0}>
			{hasHeading && (
				<Box>
					<Figure width={3 + name + 1 + bar + score}>{target > 0 && t('uno.screen.target', {target})}</Figure>
					<Figure width={tally}>{titles.tally}</Figure>
					<Figure width={worth}>{titles.worth}</Figure>
					<Box marginLeft={2}>
						<Muted wrap="truncate">{titles.hand}</Muted>
					</Box>
				</Box>
			)}
			{order.slice(0, height).map(seat => {
				const {avatar, wins, said} = itemAt(seats, seat);
				const [hand, gained] = [itemAt(hands, seat), itemAt(gains, seat)];
				return (
					<Box key={seat}>
						<Figure width={2}>{order.findIndex(other => behind(other, seat) === 0) + 1}</Figure>
						<Box width={name + 2} paddingX={1} flexShrink={0}>
							<Text bold color={personInk(avatar.color)}>
								{names[seat]}
							</Text>
						</Box>
						{target > 0 && (
							<>
								<ScoreBar
									before={(itemAt(scores, seat) - gained) / target}
									gain={(gained * grown) / target}
									width={bar}
									color={personInks[avatar.color]}
								/>
								<Box width={score} flexShrink={0} justifyContent="flex-end">
									<Text bold={gained > 0}>{scores[seat]}</Text>
								</Box>
							</>
						)}
						<Figure width={tally}>{wins || ''}</Figure>
						<Figure width={worth}>{(hand.length > 0 || putOut.includes(seat)) && worthOf(seat)}</Figure>
						<Box marginLeft={2} width={cardsWidth}>
							{/* For the moment that they show, words cover the cards. */}
							{said ? (
								<Bubble said={said} width={cardsWidth} />
							) : hand.length > 0 ? (
								<Chips cards={hand} width={cardsWidth} rows={rowsEach} />
							) : putOut.includes(seat) ? (
								<Muted wrap="truncate">{widthOf(whyOut) <= cardsWidth ? whyOut : t('uno.badge.putOut')}</Muted>
							) : (
								<EmptyHand isGone={gone.includes(seat)} points={target > 0 ? gained : 0} width={cardsWidth} />
							)}
						</Box>
					</Box>
				);
			})}
		</Box>
	);
}

/** A column of figures, or its heading. One without a width is left out. */
function Figure({width, children}: {readonly width: number; readonly children: ReactNode}): ReactNode {
	if (width === 0) return null;
	return (
		<Box width={width} flexShrink={0} justifyContent="flex-end">
			<Muted wrap="truncate">{children}</Muted>
		</Box>
	);
}

/** `before` and `gain` are shares of the target. */
function ScoreBar({
	before,
	gain,
	width,
	color,
}: {
	readonly before: number;
	readonly gain: number;
	readonly width: number;
	readonly color: Swatch;
}): ReactNode {
	const [old = 0, all = 0] = [before, before + gain].map(share => clamp(Math.round(width * share), 0, width));
	return (
		<Box flexShrink={0}>
			<Text color={palette[color]}>{'■'.repeat(old)}</Text>
			<Loud>{'■'.repeat(all - old)}</Loud>
			<Muted>{'·'.repeat(width - all)}</Muted>
		</Box>
	);
}

function EmptyHand({
	isGone,
	points,
	width,
}: {
	readonly isGone: boolean;
	readonly points: number;
	readonly width: number;
}): ReactNode {
	const t = useTranslate();
	const brief = t(isGone ? 'board.tag.left' : 'uno.standings.out');
	const full = isGone ? t('uno.standings.left') : points > 0 ? t('uno.standings.outScoring', {points}) : brief;
	return (
		<Text bold={points > 0} wrap="truncate">
			{widthOf(full) <= width ? full : brief}
		</Text>
	);
}
