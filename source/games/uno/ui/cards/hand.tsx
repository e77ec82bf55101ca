import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {Focus} from '../../../../terminal/caret.js';
import {palette} from '../../../../terminal/palette.js';
import {useTranslate} from '../../../../widgets/text/translation.js';
import {Card} from './card.js';
import {pieceStyle} from './colors.js';
import {CHIP_WIDTH, type HandLayout, widthIn} from './hand-layout.js';
import type {HeldCard, SlotProps} from './held-card.js';
import {labelOf} from './labels.js';
import type {CardSize} from './pictures.js';
import {Tiles} from './tiles.js';

interface HandProps {
	readonly cards: readonly HeldCard[];
	readonly layout: HandLayout;
	/** The card whose page is shown. */
	readonly focus: number;
	readonly hasCursor: boolean;
	/** Whether Enter would do anything with the card under the cursor. */
	readonly isActive?: boolean;
}

/** The page of a hand that holds a card, by the index of its first card and of the one after its last. */
export function pageOf(focus: number, count: number, {perPage}: HandLayout): [number, number] {
	const first = focus - (focus % perPage);
	return [first, Math.min(count, first + perPage)];
}

/** The player's own cards. Those that fit are raised. */
export function Hand({cards, layout, focus, hasCursor, isActive = false}: HandProps): ReactNode {
	const [first, end] = pageOf(focus, cards.length, layout);
	const page = cards.slice(first, end).map((card, index) => {
		const isPointedAt = hasCursor && first + index === focus;
		// A card that only shifts along keeps its key, and is not drawn again.
		const key = `${card.text} ${first + index - cards.findIndex(({text}) => text === card.text)}`;
		return {key, props: {...card, isPointedAt, hasFocus: isPointedAt && isActive}};
	});
	if (layout.kind === 'tiles') return <Tiles slots={page} layout={layout} />;
	return layout.kind === 'chips' ? (
		<Box flexWrap="wrap">
			{page.map(({key, props}) => (
				<HeldChip key={key} {...props} />
			))}
		</Box>
	) : (
		<Box justifyContent="center" columnGap={layout.gap}>
			{page.map(({key, props}) => (
				<FannedCard
					key={key}
					{...props}
					width={widthIn(layout, props.text)}
					height={layout.cardHeight}
					isCovered={layout.gap === 0}
				/>
			))}
		</Box>
	);
}

/** The pointer takes the row that its card leaves free: under it if it is raised, and otherwise over it. */
const FannedCard = memo(function FannedCard({
	text,
	fits,
	isNew,
	isPointedAt,
	hasFocus,
	...shape
}: SlotProps & CardSize & {readonly isCovered: boolean}): ReactNode {
	const t = useTranslate();
	return (
		<Box flexDirection={fits ? 'column' : 'column-reverse'} width={shape.width} flexShrink={0}>
			<Card text={text} note={isNew ? t('uno.screen.newCard') : undefined} {...shape} />
			<Box height={1} paddingLeft={1}>
				{isPointedAt && <Text color={palette.accent}>{(fits ? '▲' : '▼').repeat(Math.max(3, shape.width - 2))}</Text>}
				{hasFocus && <Focus column={1} />}
			</Box>
		</Box>
	);
});

function HeldChip({text, fits, isNew, isPointedAt, hasFocus}: SlotProps): ReactNode {
	const t = useTranslate();
	const {backgroundColor, ...print} = pieceStyle(text);
	const mark = fits ? '*' : '';
	return (
		<Box width={CHIP_WIDTH} flexShrink={0}>
			{/* On the chip itself, the plus of a new card would make a 5 look like a +5. */}
			<Text color={palette[isPointedAt ? 'accent' : 'muted']}>{isPointedAt ? '►' : isNew ? '+' : ' '}</Text>
			<Box flexGrow={1} backgroundColor={backgroundColor}>
				<Text {...print}>{labelOf(text, t, CHIP_WIDTH - 1 - mark.length) + mark}</Text>
				{hasFocus && <Focus />}
			</Box>
		</Box>
	);
}
