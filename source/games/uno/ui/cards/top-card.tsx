import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import type {Translate} from '../../../../messages/translate.js';
import {useTerminal} from '../../../../terminal/context.js';
import {palette} from '../../../../terminal/palette.js';
import {range} from '../../../../utils/lists.js';
import {Place} from '../../../../widgets/place.js';
import {type Line, Lines, strong} from '../../../../widgets/spans.js';
import {useTranslate} from '../../../../widgets/translation.js';
import {Card, CardBack, type CardSize} from './card.js';
import {colorLetter, signOf, toneOf} from './tones.js';

/** How much shows of each card under the top one. */
export const PEEK = 3;

interface TopCardProps extends CardSize {
	readonly text: string;
	/** The cards played before it, newest first. Each takes `PEEK` columns to its left. */
	readonly under: string | undefined;
	readonly underThat: string | undefined;
}

/** The card to match, lying on the last few that were played. */
export const TopCard = memo(function TopCard({text, under, underThat, width, height}: TopCardProps): ReactNode {
	const t = useTranslate();
	const hasColor = useTerminal().colors > 0;
	// Two cards of one colour need a line between them.
	const seam: Line = hasColor ? [{text: '▕', color: 'black'}] : [];
	const edgeOf = (card: string | undefined, depth: number): ReactNode => {
		if (!card) return null;
		const rows = height - 2 * depth + 1;
		const label = stackedLabel(card, hasColor ? rows : rows - 2, t);
		return (
			<Place
				x={-PEEK * depth}
				y={depth}
				width={PEEK}
				height={rows}
				backgroundColor={palette[toneOf(card).background]}
				{...(!hasColor && {borderStyle: 'round', borderRight: false})}
			>
				<Lines lines={label.map(text => [{text, color: toneOf(card).color, bold: true}, ...seam])} />
			</Place>
		);
	};
	return (
		<Box>
			{edgeOf(underThat, 2)}
			{edgeOf(under, 1)}
			<Card text={text} width={width} height={height} />
		</Box>
	);
});

/** The colour's letter over the sign, in `rows` rows that leave a column for the card's edge. */
function stackedLabel(card: string, rows: number, t: Translate): string[] {
	const [letter, sign] = [colorLetter(card, t), signOf(card, t)];
	const parts = rows > 1 ? [letter, sign] : [(letter + sign).slice(1 - PEEK)];
	return range(0, rows - 1).map(row => (parts[row] ?? '').padEnd(PEEK - 1));
}

/** The cards to draw from. */
export const Pile = memo(function Pile({count, width, height}: CardSize & {readonly count: number}): ReactNode {
	const t = useTranslate();
	const {colors, ascii} = useTerminal();
	return (
		<Box>
			{colors > 0 && !ascii && count > 1 && (
				<Place x={-1} y={0}>
					<Text color={palette.backEdge}>{`▄\n${'█\n'.repeat(height - 1)}${'▀'.repeat(width)}`}</Text>
				</Place>
			)}
			<CardBack width={width} height={height} picture={[[{text: t('uno.screen.pile')}], [strong(`${count}`)]]} />
		</Box>
	);
});
