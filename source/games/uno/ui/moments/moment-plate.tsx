import {Box, Text} from 'ink';
import {type ReactNode, useContext} from 'react';
import {msg} from '../../../../messages/message.js';
import {useTerminal} from '../../../../terminal/context.js';
import {palette} from '../../../../terminal/palette.js';
import {type Bitmap, bitmapOf, overlaid, paint, pixelWidth, rowsFor} from '../../../../widgets/art/bitmap.js';
import {largestLettering, lettersPainted} from '../../../../widgets/art/font.js';
import {Pixels} from '../../../../widgets/art/pixels.js';
import {Plate} from '../../../../widgets/art/plate.js';
import {Translated} from '../../../../widgets/text/translated.js';
import {useTranslate} from '../../../../widgets/text/translation.js';
import {cardOf} from '../../model/decks/card-texts.js';
import {colorsOf, sideColors} from '../cards/colors.js';
import type {CardSize} from '../cards/pictures.js';
import {SideContext} from '../cards/side.js';
import {describeHappening, type Happening} from './happenings.js';
import type {Moment} from './use-moment.js';

interface MomentPlateProps extends CardSize {
	readonly moment: Moment;
	readonly names: readonly string[];
	readonly you: number | undefined;
}

/** The card whose picture stands beside the word. */
const cardsShown: Partial<Record<Happening['kind'], string>> = {
	skip: 'RED skip',
	swap: 'RED reverse',
	rotate: 'RED reverse',
	flip: 'RED flip',
	again: 'RED skip all',
	discard: 'RED discard all',
};

const blows: readonly Happening['kind'][] = ['penalty', 'faces', 'bluff', 'honest', 'catch', 'roulette', 'putOut'];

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
	const side = useContext(SideContext);
	const usual = !isInSuspense && blows.includes(kind) ? colorsOf('RED') : ({fill: 'turn', ink: 'black'} as const);
	const {fill, ink} = kind === 'flip' ? sideColors[side] : usual;
	const word = isInSuspense
		? t('uno.moment.challenge')
		: kind === 'penalty' || kind === 'faces'
			? `+${count ?? '?'}`
			: t(`uno.moment.${kind}`);
	const caption = isInSuspense ? msg('uno.moment.challenged') : describeHappening(happening, names, you);
	const plateRows = Math.max(3, height - 1);
	const rows = plateRows - (colors === 0 ? 2 : 0);
	const [drawing] = cardsShown[kind] ? cardOf(cardsShown[kind]).cardKind.pictures : [];
	const sign = drawing ? bitmapOf(drawing) : undefined;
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
