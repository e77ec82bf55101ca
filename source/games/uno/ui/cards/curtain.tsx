import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {Focus} from '../../../../terminal/caret.js';
import {useTerminal} from '../../../../terminal/context.js';
import {palette} from '../../../../terminal/palette.js';
import {fit, wrapWithin} from '../../../../terminal/text.js';
import {widthOf} from '../../../../terminal/width.js';
import {clamp, range} from '../../../../utils/lists.js';
import {Place} from '../../../../widgets/place.js';
import {CardBack, type CardSize} from './card.js';

interface CurtainProps extends CardSize {
	readonly sentences: readonly string[];
	/** How many cards it hides. */
	readonly count: number;
	/** Whether it waits to be lifted. */
	readonly isActive: boolean;
}

/** A hand face down, with a few words across it. */
export function Curtain({sentences, count, isActive, width, height}: CurtainProps): ReactNode {
	const {colors} = useTerminal();
	const texts = sentences.flatMap(text => wrapWithin(text, width - 2, 1));
	const plateWidth = Math.min(width, Math.max(0, ...texts.map(widthOf)) + 4);
	// The same space above and below the words.
	const most = height > 4 ? height - 1 : height;
	const tall = most - ((most - texts.length) % 2);
	const rows = tall - texts.length >= 4 ? ['', ...texts, ''] : texts;
	const cardWidth = clamp(Math.floor((width + 1) / Math.max(1, count)) - 1, 4, Math.max(4, tall + 3));
	const shown = tall < 4 ? 0 : Math.min(count, Math.floor((width + 1) / (cardWidth + 1)));
	return (
		<Box width={width} height={height}>
			<Box flexGrow={1} alignItems="flex-end" justifyContent="center" columnGap={1}>
				{range(1, shown).map(card => (
					<CardBack key={card} width={cardWidth} height={tall} label={cardWidth > 4 ? 'UNO' : undefined} />
				))}
			</Box>
			{texts.length > 0 && (
				<Place x={Math.floor((width - plateWidth) / 2)} y={height - tall + (tall - rows.length) / 2}>
					<Text bold inverse={colors === 0} color={palette.black} backgroundColor={palette.bubble}>
						{rows.map(row => fit(row, plateWidth, 'centre')).join('\n')}
					</Text>
					{isActive && <Focus row={rows.indexOf(texts[0] ?? '')} />}
				</Place>
			)}
		</Box>
	);
}
