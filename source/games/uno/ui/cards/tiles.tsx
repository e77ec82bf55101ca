import {Box, Text} from 'ink';
import {memo, type ReactNode, useContext} from 'react';
import {Focus} from '../../../../terminal/caret.js';
import {useTerminal} from '../../../../terminal/context.js';
import {palette} from '../../../../terminal/palette.js';
import {chunks, itemAt, range} from '../../../../utils/lists.js';
import {useTranslate} from '../../../../widgets/text/translation.js';
import {fourColorsOn, pieceStyle} from './colors.js';
import {TILE_HEIGHT, type TileRows} from './hand-layout.js';
import type {SlotProps} from './held-card.js';
import {letterOf, nameOf} from './labels.js';
import {SideContext} from './side.js';

interface TilesProps {
	readonly slots: readonly {readonly key: string; readonly props: SlotProps}[];
	readonly layout: TileRows;
}

/** A large hand, in rows. The pointer is under its card, and in the last row over it. */
export function Tiles({slots, layout: {perRow, tileWidth}}: TilesProps): ReactNode {
	const rows = chunks(slots, perRow);
	return (
		<Box flexDirection="column" alignSelf="center">
			{rows.map((row, index) => (
				<Box key={index} columnGap={1} marginTop={index === rows.length - 1 ? -1 : 0}>
					{row.map(({key, props}) => (
						<Tile key={key} {...props} width={tileWidth} isInLastRow={index === rows.length - 1} />
					))}
				</Box>
			))}
		</Box>
	);
}

interface TileProps extends SlotProps {
	readonly width: number;
	readonly isInLastRow: boolean;
}

/** One that fits stands a row taller. */
const Tile = memo(function Tile({text, fits, isNew, isPointedAt, hasFocus, width, isInLastRow}: TileProps): ReactNode {
	const t = useTranslate();
	const side = useContext(SideContext);
	const {colors} = useTerminal();
	const style = {...pieceStyle(text), inverse: colors === 0};
	const centred = (words: string): string => words.padStart(Math.ceil((width + words.length) / 2)).padEnd(width);
	const letter = letterOf(text, t);
	const stripes = letter || colors === 0 ? [] : Object.values(fourColorsOn(side));
	const corner = letter + (isNew ? t('uno.screen.newCard') : '').padStart(width - letter.length);
	return (
		<Box flexDirection={isInLastRow ? 'column-reverse' : 'column'} width={width} flexShrink={0}>
			<Box flexDirection="column" height={TILE_HEIGHT} justifyContent="flex-end">
				{fits && <Text {...style}>{centred('')}</Text>}
				<Text {...style}>{centred(nameOf(text, t, width))}</Text>
				<Text {...style}>
					{stripes.length === 0 || isNew
						? corner.slice(0, width)
						: range(0, width - 1).map(x => (
								<Text key={x} color={palette[itemAt(stripes, Math.floor((x * stripes.length) / width))]}>
									▄
								</Text>
							))}
				</Text>
			</Box>
			<Box height={1} paddingLeft={1}>
				{isPointedAt && <Text color={palette.accent}>{(isInLastRow ? '▼' : '▲').repeat(width - 2)}</Text>}
				{hasFocus && <Focus column={1} />}
			</Box>
		</Box>
	);
});
