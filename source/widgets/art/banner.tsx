import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {useTerminal} from '../../terminal/context.js';
import {widthOf} from '../../terminal/width.js';
import {seededRandom} from '../../utils/random.js';
import {type Bitmap, paint, pixelWidth} from './bitmap.js';
import {largestLettering, letterings, lettersPainted} from './font.js';
import {type Paints, Pixels} from './pixels.js';
import {RIBBON_PADDING, Ribbon} from './ribbon.js';
import {MAX_FRAMES} from './use-motion.js';

export const BANNER_ROWS = {large: 5, small: 3};

interface BannerProps {
	/** The first that the font has the letters for, and that fits, is drawn. */
	readonly texts: readonly string[];
	readonly width: number;
	readonly height: number;
	/** In many colours, with confetti. */
	readonly isCheered: boolean;
	readonly motion?: number | undefined;
}

const MIN_CONFETTI_COLUMNS = 6;
const festive: Paints = {0: 'coral', 1: 'gold', 2: 'leaf', 3: 'sky'};
const sober = lettersPainted('accent');

/** A few words in large letters. Where there are none for them, a ribbon takes their place. */
export const Banner = memo(function Banner({texts, width, height, isCheered, motion}: BannerProps): ReactNode {
	const {ascii} = useTerminal();
	const room = width - (isCheered ? MIN_CONFETTI_COLUMNS : 0);
	const [first = ''] = texts;
	// A name in another script is worth more than a stand-in such as "Winner!".
	const candidates = ascii || letterings(first).length === 0 ? [] : texts;
	const letters = candidates.map(text => largestLettering(text, room, height)).find(Boolean);
	const side = Math.max(0, Math.floor((width - (letters ? pixelWidth(letters) : widthOf(first) + RIBBON_PADDING)) / 2));
	const confetti = (seed: string): ReactNode =>
		isCheered && !ascii && side > 0 && <Pixels bitmap={confettiOf(side, height, seed, motion)} paints={festive} />;
	return (
		<Box width={width} height={height} flexShrink={0} justifyContent="center" alignItems="center">
			{confetti('left')}
			{letters ? <Pixels bitmap={letters} paints={isCheered ? festive : sober} /> : <Ribbon text={first} fill="turn" />}
			{confetti('right')}
		</Box>
	);
});

/** Scraps that fly out from the words and settle, nearest first. */
function confettiOf(width: number, height: number, side: string, motion: number | undefined): Bitmap {
	const random = seededRandom('confetti', side);
	const flight = 1 - (1 - (motion ?? MAX_FRAMES) / MAX_FRAMES) ** 2;
	const scraps = new Map<number, string>();
	for (let scrap = 0; scrap < (width * height) / 7; scrap++) {
		const distance = Math.floor(2 + random() * flight * (width - 2));
		const y = Math.floor(random() * 2 * height);
		if (distance < width) scraps.set(y * width + (side === 'left' ? width - 1 - distance : distance), `${scrap % 4}`);
	}
	return paint(width, 2 * height, (x, y) => scraps.get(y * width + x) ?? ' ');
}
