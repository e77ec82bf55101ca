import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import type {Avatar} from '../../core/avatar.js';
import type {Level} from '../../core/levels.js';
import {useTerminal} from '../../terminal/context.js';
import {bitmapOf, doubled} from '../art/bitmap.js';
import {type Paints, Pixels} from '../art/pixels.js';
import {useTranslate} from '../text/translation.js';
import {personFills, personInk} from './colors.js';
import {largeFaces, smallFaces} from './faces.js';

/** In cells. */
export const portraitSizes = {
	small: {width: 7, height: 3},
	medium: {width: 12, height: 6},
	large: {width: 24, height: 12},
} as const;

export type PortraitSize = keyof typeof portraitSizes;

interface PortraitProps extends Avatar {
	readonly bot?: Level | undefined;
	readonly size: PortraitSize;
}

/** A bot's face where there is only one row, or no blocks to draw with. */
export const botFaces: Readonly<Record<Level, string>> = {
	easy: '(^_^)',
	casual: '(o.o)',
	normal: '[o_o]',
	tricky: '<o_->',
	hard: '{>_<}',
};

/** Somebody's animal in their colour, or a bot's face. In ASCII it is the animal's name. */
export const Portrait = memo(function Portrait({color, animal, bot, size}: PortraitProps): ReactNode {
	const t = useTranslate();
	const {ascii, colors} = useTerminal();
	if (ascii) {
		return (
			<Box {...portraitSizes[size]} flexShrink={0} alignItems="center" justifyContent="center">
				<Text color={personInk(color)} wrap="truncate">
					{bot ? botFaces[bot] : t(`animal.${animal}`)}
				</Text>
			</Box>
		);
	}
	const face = bitmapOf((size === 'small' ? smallFaces : largeFaces)[bot ?? animal]);
	// Without colours the features are holes in a silhouette.
	const features: Paints =
		colors === 0
			? {w: 'white', y: 'white'}
			: {w: 'white', k: 'black', y: color === 'yellow' ? 'orange' : 'yellow', p: color === 'pink' ? 'white' : 'pink'};
	return <Pixels bitmap={size === 'large' ? doubled(face) : face} paints={{'#': personFills[color], ...features}} />;
});
