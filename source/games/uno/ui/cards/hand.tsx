import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Translate} from '../../../../messages/translate.js';
import {Focus} from '../../../../terminal/caret.js';
import {fit} from '../../../../terminal/text.js';
import {chunks, itemAt} from '../../../../utils/lists.js';
import {Place} from '../../../../widgets/place.js';
import {gap, type Line, Lines} from '../../../../widgets/spans.js';
import {useTranslate} from '../../../../widgets/translation.js';
import {Card, type CardSize} from './card.js';
import {CHIP_WIDTH, type Chips, type HandLayout, widthIn} from './hand-layout.js';
import {labelOf, toneOf} from './tones.js';

export interface HeldCard {
	readonly text: string;
	readonly fits: boolean;
	readonly isNew: boolean;
}

interface HandProps extends CardSize {
	readonly cards: readonly HeldCard[];
	readonly layout: HandLayout;
	/** The card whose page is shown. */
	readonly focus: number;
	readonly hasCursor: boolean;
	/** Whether Enter would do anything with the card under the cursor. */
	readonly isActive: boolean;
}

/** The page of a hand that holds a card, by the index of its first card and of the one after its last. */
export function pageOf(focus: number, count: number, {perPage}: HandLayout): [number, number] {
	const first = focus - (focus % perPage);
	return [first, Math.min(count, first + perPage)];
}

/** The player's own cards. Those that fit are raised. */
export function Hand({cards, layout, focus, hasCursor, isActive, width, height}: HandProps): ReactNode {
	const t = useTranslate();
	const [first, end] = pageOf(focus, cards.length, layout);
	const page = cards.slice(first, end);
	const cursor = hasCursor ? focus - first : undefined;
	if (layout.kind === 'chips') {
		return (
			<Box height={height} flexShrink={0}>
				<Lines lines={chipRows(page, layout, cursor, t)} />
				{isActive && cursor !== undefined && (
					<Focus column={CHIP_WIDTH * (cursor % layout.perRow) + 1} row={Math.floor(cursor / layout.perRow)} />
				)}
			</Box>
		);
	}
	const widths = page.map(card => widthIn(layout, card.text));
	const widthOf = (count: number): number => widths.slice(0, count).reduce((sum, each) => sum + each + layout.gap, 0);
	const left = Math.ceil((width - widthOf(page.length) + layout.gap) / 2);
	const pointed = cursor === undefined ? undefined : page[cursor];
	return (
		<Box height={height} flexShrink={0} paddingLeft={left} columnGap={layout.gap}>
			{page.map(({text, fits, isNew}, index) => (
				<Card
					// A card that only shifts along is not drawn again.
					key={`${text} ${index - page.findIndex(card => card.text === text)}`}
					text={text}
					foot={isNew ? t('uno.screen.newCard') : undefined}
					width={itemAt(widths, index)}
					height={layout.cardHeight}
					hasSeam={layout.gap === 0}
					marginTop={fits ? 0 : 1}
				/>
			))}
			{pointed && isActive && <Focus column={widthOf(cursor ?? 0) + 1} row={pointed.fits ? 0 : 1} />}
			{/* The cursor takes the row that its card leaves free: under it if it is raised, and otherwise over it. */}
			{pointed && (
				<Place x={widthOf(cursor ?? 0)} y={pointed.fits ? layout.cardHeight : 0}>
					<Lines lines={[pointerLine(pointed.fits, widthIn(layout, pointed.text))]} />
				</Place>
			)}
		</Box>
	);
}

function pointerLine(isUnder: boolean, width: number): Line {
	return [gap(1), {text: (isUnder ? '▲' : '▼').repeat(Math.max(3, width - 2)), color: 'accent'}];
}

function chipRows(cards: readonly HeldCard[], {perRow}: Chips, cursor: number | undefined, t: Translate): Line[] {
	const chips = cards.map(({text, fits, isNew}, index): Line => {
		const mark = (isNew ? '+' : '') + (fits ? '*' : '');
		return [
			{text: index === cursor ? '►' : ' ', color: 'accent'},
			{text: fit(labelOf(text, t, CHIP_WIDTH - 1 - mark.length) + mark, CHIP_WIDTH - 1), ...toneOf(text)},
		];
	});
	return chunks(chips, perRow).map(row => row.flat());
}
