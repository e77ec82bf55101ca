import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {useTerminal} from '../../../../terminal/context.js';
import {palette} from '../../../../terminal/palette.js';
import {Place} from '../../../../widgets/place.js';
import {strong} from '../../../../widgets/spans.js';
import {Card, CardBack, type CardSize} from './card.js';
import {labelOf, toneOf} from './tones.js';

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
	const hasColor = useTerminal().colors > 0;
	const edgeOf = (card: string | undefined, depth: number): ReactNode => {
		if (!card) return null;
		const rows = height - 2 * depth + 1;
		const label = stackedLabel(card, hasColor ? PEEK : PEEK - 1).slice(0, hasColor ? rows : rows - 2);
		return (
			<Place
				x={-PEEK * depth}
				y={depth}
				width={PEEK}
				height={rows}
				backgroundColor={palette[toneOf(card).background]}
				{...(!hasColor && {borderStyle: 'round', borderRight: false})}
			>
				<Text color={palette[toneOf(card).color]}>
					{label.join('\n')}
					{/* Two cards of one colour need a line between them. */}
					{hasColor && <Text color={palette.black}>{'\n  ▕'.repeat(rows - label.length)}</Text>}
				</Text>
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

/** The colour over the symbol, where the two do not fit side by side. */
function stackedLabel(card: string, width: number): string[] {
	const label = labelOf(card, 5);
	return label.length <= width ? [label] : label.split(' ').map(word => word.replace('wild', 'wld').slice(0, width));
}

/** The cards to draw from. */
export const Pile = memo(function Pile({count, width, height}: CardSize & {readonly count: number}): ReactNode {
	const {colors, ascii} = useTerminal();
	return (
		<Box>
			{colors > 0 && !ascii && count > 1 && (
				<Place x={-1} y={0}>
					<Text color={palette.backEdge}>{`▄\n${'█\n'.repeat(height - 1)}${'▀'.repeat(width)}`}</Text>
				</Place>
			)}
			<CardBack width={width} height={height} picture={[[{text: 'Pile'}], [strong(`${count}`)]]} />
		</Box>
	);
});
