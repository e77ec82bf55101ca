import {Box} from 'ink';
import {memo, type ReactNode, useContext} from 'react';
import {Muted} from '../../../../widgets/text/styled.js';
import {useTranslate} from '../../../../widgets/text/translation.js';
import {otherSide} from '../../model/color.js';
import {Card, CardBack} from './card.js';
import type {CardSize} from './pictures.js';
import {SideContext} from './side.js';

/** How much shows of each card under the top one. */
const PEEK = 3;
/** The room that they take beside it. */
export const UNDER_WIDTH = 2 * PEEK + 1;

interface TopCardProps extends CardSize {
	readonly text: string;
	/** The two cards that were played before it, if they are to show. */
	readonly under?: string | undefined;
	readonly underThat?: string | undefined;
}

/** The card to match, lying on the last few that were played. */
export const TopCard = memo(function TopCard({text, under, underThat, width, height}: TopCardProps): ReactNode {
	return (
		<Box alignItems="flex-end" justifyContent="flex-end" flexGrow={1}>
			{underThat && <Card text={underThat} width={PEEK} height={height - 2} isCovered />}
			{under && <Card text={under} width={PEEK} height={height - 1} isCovered />}
			{/* A card of the same colour would otherwise run into it. */}
			{under && <Box width={1} flexShrink={0} />}
			<Card text={text} width={width} height={height} />
		</Box>
	);
});

interface PileProps extends CardSize {
	readonly count: number;
	/** The other face of its top card, if that has two. */
	readonly back: string | undefined;
}

/** The cards to draw from. */
export const Pile = memo(function Pile({count, back, ...size}: PileProps): ReactNode {
	const side = useContext(SideContext);
	const t = useTranslate();
	return (
		<Box flexDirection="column" alignItems="center">
			{back ? (
				<SideContext value={otherSide(side)}>
					<Card text={back} {...size} />
				</SideContext>
			) : (
				<CardBack {...size} />
			)}
			<Muted>{t('uno.screen.pileSize', {count})}</Muted>
		</Box>
	);
});
