import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {msg} from '../../../../messages/message.js';
import {useTerminal} from '../../../../terminal/context.js';
import {palette} from '../../../../terminal/palette.js';
import {type Bitmap, overlaid, paint, pixelWidth, rowsFor} from '../../../../widgets/art/bitmap.js';
import {largestLettering, lettersPainted} from '../../../../widgets/art/font.js';
import {Pixels} from '../../../../widgets/art/pixels.js';
import {Plate} from '../../../../widgets/art/plate.js';
import {Translated} from '../../../../widgets/text/translated.js';
import {useTranslate} from '../../../../widgets/text/translation.js';
import {type CardSize, skipSign, turnSign} from '../cards/pictures.js';
import {describeHappening, type Happening} from './happenings.js';
import type {Moment} from './use-moment.js';

interface MomentPlateProps extends CardSize {
	readonly moment: Moment;
	readonly names: readonly string[];
	readonly you: number | undefined;
}

const pictures: Partial<Record<Happening['kind'], Bitmap>> = {skip: skipSign, swap: turnSign, rotate: turnSign};

/** One word, as large as the table, and under it who did what to whom. */
export function MomentPlate({
	moment: {happening, isInSuspense},
	names,
	you,
	width,
	height,
}: MomentPlateProps): ReactNode {
	const t = useTranslate();
	const {ascii, colors} = useTerminal();
	const {kind, count} = happening;
	const isBlow = !isInSuspense && ['penalty', 'faces', 'bluff', 'honest', 'catch'].includes(kind);
	const [fill, ink] = isBlow ? (['red', 'white'] as const) : (['turn', 'black'] as const);
	const word = isInSuspense
		? t('uno.moment.challenge')
		: kind === 'penalty' || kind === 'faces'
			? `+${count}`
			: t(`uno.moment.${kind}`);
	const caption = isInSuspense ? msg('uno.moment.challenged') : describeHappening(happening, names, you);
	const plateRows = Math.max(3, height - 1);
	const rows = plateRows - (colors === 0 ? 2 : 0);
	const sign = pictures[kind];
	const lettersIn = (room: number): Bitmap | undefined => (ascii ? undefined : largestLettering(word, room, rows));
	const besideSign = sign && rowsFor(sign) <= rows && width >= 34 ? lettersIn(width - 5 - pixelWidth(sign)) : undefined;
	const letters = besideSign ?? lettersIn(width - 3);
	// Ink centres by rows, and a row is two pixels.
	const centred = (bitmap: Bitmap): Bitmap =>
		overlaid(
			paint(pixelWidth(bitmap), 2 * rows, () => ' '),
			bitmap,
		);

	return (
		<Box flexDirection="column" alignItems="center">
			<Plate fill={fill} width={width} height={plateRows} columnGap={2}>
				{sign && besideSign && <Pixels bitmap={centred(sign)} paints={{'#': ink}} />}
				{letters ? (
					<Pixels bitmap={centred(letters)} paints={lettersPainted(ink)} />
				) : (
					<Text bold color={palette[ink]}>
						{word}
					</Text>
				)}
			</Plate>
			<Box height={1} width={width} justifyContent="center">
				<Translated message={caption} wrap="truncate" />
			</Box>
		</Box>
	);
}
