import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {useTerminal} from '../../terminal/context.js';
import {palette, type Swatch} from '../../terminal/palette.js';
import {itemAt} from '../../utils/lists.js';
import {bitmapOf, doubled} from '../../widgets/art/bitmap.js';
import {Pixels} from '../../widgets/art/pixels.js';
import {Plate} from '../../widgets/art/plate.js';
import {Muted} from '../../widgets/text/styled.js';
import {useTranslate} from '../../widgets/text/translation.js';

const NAME = 'PARLOR';

const lettering = bitmapOf(`
	...................................
	####...###..####..#......###..####.
	#...#.#...#.#...#.#.....#...#.#...#
	#...#.#...#.#...#.#.....#...#.#...#
	####..#####.####..#.....#...#.####.
	#.....#...#.#.#...#.....#...#.#.#..
	#.....#...#.#..#..#.....#...#.#..#.
	#.....#...#.#...#.#####..###..#...#`);

const fills: readonly Swatch[] = ['red', 'yellow', 'green', 'blue', 'wild', 'red'];

interface CardSize {
	readonly width: number;
	readonly height: number;
	/** The pixels to each of the lettering's. With none, the letter is a character. */
	readonly scale: 0 | 1 | 2;
	/** Every other card is this much lower. */
	readonly drop: number;
}

const cardSizes: readonly CardSize[] = [
	{width: 14, height: 10, scale: 2, drop: 1},
	{width: 9, height: 6, scale: 1, drop: 1},
	{width: 5, height: 3, scale: 0, drop: 0},
];

interface TitleLayout {
	readonly card: CardSize | undefined;
	readonly hasMotto: boolean;
	readonly rows: number;
}

/** The largest title that fits in so many cells. */
export function titleLayout(width: number, height: number): TitleLayout {
	const card = cardSizes.find(size => NAME.length * (size.width + 1) <= width && size.height + size.drop <= height);
	const rows = card ? card.height + card.drop : 1;
	const hasMotto = card !== undefined && rows + 2 <= height;
	return {card, hasMotto, rows: hasMotto ? rows + 2 : rows};
}

/** The name as a hand of cards, one letter on each. */
export const Title = memo(function Title({card, hasMotto}: Omit<TitleLayout, 'rows'>): ReactNode {
	const t = useTranslate();
	if (!card) return <Text inverse bold>{` ${NAME} `}</Text>;

	return (
		<Box flexDirection="column" alignItems="center" rowGap={1}>
			<Box columnGap={1}>
				{[...NAME].map((_, index) => (
					<LetterCard key={index} index={index} {...card} />
				))}
			</Box>
			{hasMotto && (
				<Box>
					<Muted wrap="truncate">{t('menu.motto')}</Muted>
				</Box>
			)}
		</Box>
	);
});

function LetterCard({index, width, height, scale, drop}: CardSize & {readonly index: number}): ReactNode {
	const {ascii} = useTerminal();
	const fill = itemAt(fills, index);
	const ink = fill === 'yellow' ? 'black' : 'white';
	const letter = lettering.map(row => row.slice(6 * index, 6 * index + 5));

	return (
		<Box marginTop={index % 2 === 0 ? 0 : drop}>
			<Plate fill={fill} width={width} height={height}>
				{scale === 0 || ascii ? (
					<Box>
						<Text bold color={palette[ink]}>
							{NAME[index]}
						</Text>
					</Box>
				) : (
					<Pixels bitmap={scale === 2 ? doubled(letter).slice(1) : letter} paints={{'#': ink}} />
				)}
			</Plate>
		</Box>
	);
}
