import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {personIntent} from '../../../../settings/keymap.js';
import {Focus} from '../../../../terminal/caret.js';
import {useTerminal} from '../../../../terminal/context.js';
import {palette} from '../../../../terminal/palette.js';
import {widthOf} from '../../../../terminal/width.js';
import {clamp, range} from '../../../../utils/lists.js';
import {largestLettering, lettersPainted} from '../../../../widgets/art/font.js';
import {Pixels} from '../../../../widgets/art/pixels.js';
import {Plate} from '../../../../widgets/art/plate.js';
import {Ribbon} from '../../../../widgets/art/ribbon.js';
import type {SeatLabel} from '../../../../widgets/board.js';
import {useKeymap} from '../../../../widgets/keys/use-keymap.js';
import {personFills, personInks} from '../../../../widgets/people/colors.js';
import {NumberKey} from '../../../../widgets/people/number-key.js';
import {Portrait, type PortraitSize, portraitSizes} from '../../../../widgets/people/portrait.js';
import {Sentences} from '../../../../widgets/text/fitting.js';
import {useTranslate} from '../../../../widgets/text/translation.js';
import {CardBack} from './card.js';
import type {CardSize} from './pictures.js';

interface HandoverProps extends CardSize {
	readonly person: SeatLabel;
	/** How to lift it. */
	readonly advice: string;
}

/** The curtain between two people: the next one's animal and name, as large as there is room for. */
export function Handover({person: {name, avatar, number}, advice, width, height}: HandoverProps): ReactNode {
	const t = useTranslate();
	const {ascii, colors} = useTerminal();
	const keymap = useKeymap();
	const call = t('curtain.pass', {name});
	const fill = personFills[avatar.color];
	const isFramed = height >= 6;
	// With fewer colours the plate is an outline, which takes rows of its own.
	const inner = isFramed && colors < 256 ? height - 2 : height;
	const gap = width > 60 ? 4 : 1;
	const roomBeside = (portrait: PortraitSize | undefined): number =>
		width - 2 - (portrait ? portraitSizes[portrait].width + gap : 0);
	const size = (['large', 'medium', 'small'] as const).find(
		each => portraitSizes[each].height <= inner && roomBeside(each) >= Math.max(widthOf(call), widthOf(advice)),
	);
	const room = roomBeside(size);
	const isOneLine = widthOf(`${call} ${advice}`) + 4 <= room;
	const rows = inner - (isOneLine ? 1 : 2);
	const letters = ascii ? undefined : largestLettering(name, room, rows);

	const content = (
		<>
			{size && <Portrait {...avatar} size={size} />}
			<Box flexDirection="column" alignItems="center">
				{letters ? (
					<Pixels bitmap={letters} paints={lettersPainted(personInks[avatar.color])} />
				) : (
					rows > 0 && (
						<Box marginBottom={rows > 2 ? 1 : 0}>
							<Ribbon text={name} fill={fill} />
						</Box>
					)
				)}
				<Box flexDirection={isOneLine ? 'row' : 'column'} alignItems="center" columnGap={1}>
					{isOneLine && number !== undefined && (
						<NumberKey label={keymap[personIntent(number)][0] ?? ''} color={avatar.color} />
					)}
					<Box>
						<Text bold wrap="truncate">
							{call}
						</Text>
						<Focus />
					</Box>
					<Text wrap="truncate">{advice}</Text>
				</Box>
			</Box>
		</>
	);
	return isFramed ? (
		<Plate fill="wash" width={width} height={height} columnGap={gap}>
			{content}
		</Plate>
	) : (
		<Box height={height} justifyContent="center" alignItems="center" columnGap={gap}>
			{content}
		</Box>
	);
}

/** A hand face down, with a few words under it. */
export function HiddenHand({
	count,
	text,
	width,
	height,
}: CardSize & {readonly count: number; readonly text: string}): ReactNode {
	const cardWidth = clamp(Math.floor((width + 1) / Math.max(1, count)) - 1, 5, height + 2);
	const shown = height < 5 ? 0 : Math.min(count, Math.floor((width + 1) / (cardWidth + 1)));
	return (
		<Box flexDirection="column" height={height} overflow="hidden">
			<Box justifyContent="center" columnGap={1} flexShrink={0}>
				{range(1, shown).map(card => (
					<CardBack key={card} width={cardWidth} height={height - (widthOf(text) > width ? 2 : 1)} />
				))}
			</Box>
			<Sentences text={text} isCentred color={palette.muted} />
		</Box>
	);
}
