import {Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {useTerminal} from '../../terminal/context.js';
import {palette} from '../../terminal/palette.js';
import {type Bitmap, paint, pixelWidth, rowsFor} from '../art/bitmap.js';
import {type Paints, Pixels} from '../art/pixels.js';
import {Place} from '../place.js';
import {markColors} from './marks.js';
import {LINE, type Strike, strikeInCharacters, strikeInPixels} from './strike.js';

const paints: Paints = {...markColors, [LINE]: 'gold'};

/** Floats over a grid. It is drawn in short pieces, since the blanks of one picture would cover the grid. */
export const WinningLine = memo(function WinningLine(strike: Strike): ReactNode {
	const {ascii} = useTerminal();
	const bitmap = strike.layout.cellHeight > 1 ? strikeInPixels(strike, ascii) : undefined;
	const rows = bitmap ? cellsCrossed(bitmap) : strikeInCharacters(strike, ascii);
	return rows.flatMap((row, y) =>
		[...row.matchAll(/\S+/g)].map(({0: text, index: x}) => (
			<Place key={`${x} ${y}`} x={x} y={y}>
				{bitmap && !ascii ? (
					<Pixels
						bitmap={bitmap.slice(2 * y, 2 * y + 2).map(pixels => pixels.slice(x, x + text.length))}
						paints={paints}
					/>
				) : (
					<Text bold color={palette.gold}>
						{text}
					</Text>
				)}
			</Place>
		)),
	);
});

/** A `#` for each of the terminal's cells that has a pixel of the line. */
function cellsCrossed(bitmap: Bitmap): Bitmap {
	return paint(pixelWidth(bitmap), rowsFor(bitmap), (x, y) =>
		bitmap[2 * y]?.[x] === LINE || bitmap[2 * y + 1]?.[x] === LINE ? '#' : ' ',
	);
}
