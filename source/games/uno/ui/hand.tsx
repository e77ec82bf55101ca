import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {chunks} from '../../../core/lists.js';
import {counted} from '../../../core/words.js';
import {useTerminal} from '../../../terminal/context.js';
import {fit, shorten} from '../../../terminal/text.js';
import {gap, type Line, Lines, lineWidth, muted, spread, strong} from '../../../widgets/spans.js';
import {chip, type HandCard, handCardArt} from './card-art.js';
import {CHIP_WIDTH, type Chips, type Fan, type HandLayout} from './hand-layout.js';

export interface HeldCard {
	readonly text: string;
	readonly fits: boolean;
	readonly isNew: boolean;
}

interface HandProps {
	readonly owner: string;
	readonly cards: readonly HeldCard[];
	readonly layout: HandLayout;
	readonly width: number;
	/** The card whose page is shown. */
	readonly focus: number;
	readonly hasCursor: boolean;
}

export function Hand({owner, cards, layout, width, focus, hasCursor}: HandProps): ReactNode {
	const first = focus - (focus % layout.perPage);
	const page = cards.slice(first, first + layout.perPage);
	const cursor = hasCursor ? focus - first : undefined;
	const after = cards.length - first - page.length;
	const paging = [first > 0 && `◀ ${first}`, after > 0 && `${after} more ▶`].filter(Boolean).join('  ');
	const right: Line = [paging ? strong(paging) : muted(layout.kind === 'chips' ? '* fits  + new' : '')];
	const count = muted(paging || layout.kind === 'chips' ? '' : ` · ${counted(cards.length, 'card')}`);
	const title = `${shorten(owner, width - lineWidth([count, ...right]) - 8)}'s hand`;

	return (
		<Box flexDirection="column">
			<Lines lines={[spread([strong(title), count], right, width)]} />
			{layout.kind === 'fan' ? (
				<FannedCards cards={page} layout={layout} cursor={cursor} width={width} />
			) : (
				<Lines lines={chipRows(page, layout, cursor)} />
			)}
		</Box>
	);
}

interface FanProps {
	readonly cards: readonly HeldCard[];
	readonly layout: Fan;
	readonly cursor: number | undefined;
	readonly width: number;
}

function FannedCards({cards, layout: {cardWidth, cardHeight, step}, cursor, width}: FanProps): ReactNode {
	const overlap = step < cardWidth;
	const widthAt = (index: number): number => (overlap && index < cards.length - 1 ? step : cardWidth);
	const indent = Math.floor((width - (cards.length - 1) * step - cardWidth) / 2);
	const pointer: Line =
		cursor === undefined ? [] : [gap(cursor * step), {text: '▲'.repeat(widthAt(cursor)), color: 'accent'}];
	return (
		<Box flexDirection="column" paddingLeft={indent}>
			<Box height={cardHeight + 1} columnGap={Math.max(0, step - cardWidth)}>
				{cards.map(({text, fits, isNew}, index) => (
					<FannedCard
						key={index}
						text={text}
						width={widthAt(index)}
						height={cardHeight}
						isRaised={fits}
						isNew={isNew}
						isOverlapped={widthAt(index) < cardWidth}
						hasSeam={overlap && index > 0}
					/>
				))}
			</Box>
			<Lines lines={[pointer]} />
		</Box>
	);
}

const FannedCard = memo(function FannedCard({isRaised, ...card}: HandCard & {readonly isRaised: boolean}): ReactNode {
	return (
		<Box width={card.width} flexShrink={0} paddingTop={isRaised ? 0 : 1}>
			<Lines lines={handCardArt(card, useTerminal())} />
		</Box>
	);
});

function chipRows(cards: readonly HeldCard[], {perRow}: Chips, cursor: number | undefined): Line[] {
	const chips = cards.map(({text, fits, isNew}, index): Line => {
		const mark = (isNew ? '+' : '') + (fits ? '*' : '');
		const room = CHIP_WIDTH - 1 - mark.length;
		const spaced = chip(text, ' ');
		const label = spaced.text.length <= room ? spaced : chip(text, '');
		const shown = label.text.length <= room ? label.text : label.text.replace('skip', 'skp');
		return [
			{text: index === cursor ? '▶' : ' ', color: 'accent'},
			{...label, text: fit(shown + mark, CHIP_WIDTH - 1)},
		];
	});
	return chunks(chips, perRow).map(row => row.flat());
}
