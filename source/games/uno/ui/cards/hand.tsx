import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {chunks} from '../../../../core/lists.js';
import {palette} from '../../../../terminal/palette.js';
import {fit} from '../../../../terminal/text.js';
import {type Line, Lines} from '../../../../widgets/spans.js';
import {Card} from './card.js';
import {CHIP_WIDTH, type Chips, type HandLayout, widthIn} from './hand-layout.js';
import {labelOf, toneOf} from './tones.js';

export interface HeldCard {
	readonly text: string;
	readonly fits: boolean;
	readonly isNew: boolean;
}

interface HandProps {
	readonly cards: readonly HeldCard[];
	readonly layout: HandLayout;
	/** The card whose page is shown. */
	readonly focus: number;
	readonly hasCursor: boolean;
}

/** The page of a hand that holds a card, by the index of its first card and of the one after its last. */
export function pageOf(focus: number, count: number, {perPage}: HandLayout): [number, number] {
	const first = focus - (focus % perPage);
	return [first, Math.min(count, first + perPage)];
}

/** The player's own cards. Those that fit are raised. */
export function Hand({cards, layout, focus, hasCursor}: HandProps): ReactNode {
	const [first, end] = pageOf(focus, cards.length, layout);
	const page = cards.slice(first, end);
	const cursor = hasCursor ? focus - first : undefined;
	if (layout.kind === 'chips') return <Lines lines={chipRows(page, layout, cursor)} />;
	return (
		<Box justifyContent="center" columnGap={layout.gap}>
			{page.map((card, index) => (
				<CardInHand
					key={index}
					{...card}
					width={widthIn(layout, card.text)}
					height={layout.cardHeight}
					hasSeam={layout.gap === 0}
					hasCursor={index === cursor}
				/>
			))}
		</Box>
	);
}

interface CardInHandProps extends HeldCard {
	readonly width: number;
	readonly height: number;
	readonly hasSeam: boolean;
	readonly hasCursor: boolean;
}

/** The cursor takes the row that the card leaves free: under it if it is raised, and otherwise over it. */
export const CardInHand = memo(function CardInHand({fits, isNew, hasCursor, ...card}: CardInHandProps): ReactNode {
	const pointer = (fits ? '▲' : '▼').repeat(Math.max(3, card.width - 2));
	return (
		<Box flexDirection={fits ? 'column' : 'column-reverse'} height={card.height + 1} alignItems="center" flexShrink={0}>
			<Card {...card} foot={isNew ? 'new' : undefined} />
			{hasCursor && <Text color={palette.accent}>{pointer}</Text>}
		</Box>
	);
});

function chipRows(cards: readonly HeldCard[], {perRow}: Chips, cursor: number | undefined): Line[] {
	const chips = cards.map(({text, fits, isNew}, index): Line => {
		const mark = (isNew ? '+' : '') + (fits ? '*' : '');
		return [
			{text: index === cursor ? '▶' : ' ', color: 'accent'},
			{text: fit(labelOf(text, CHIP_WIDTH - 1 - mark.length) + mark, CHIP_WIDTH - 1), ...toneOf(text)},
		];
	});
	return chunks(chips, perRow).map(row => row.flat());
}
