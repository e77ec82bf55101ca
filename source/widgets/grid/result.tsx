import {Box} from 'ink';
import type {ReactNode} from 'react';
import {useTerminal} from '../../terminal/context.js';
import {shorten} from '../../terminal/text.js';
import {widthOf} from '../../terminal/width.js';
import {clamp} from '../../utils/lists.js';
import {BANNER_ROWS, Banner} from '../art/banner.js';
import {rowsFor} from '../art/bitmap.js';
import {letterings} from '../art/font.js';
import {RIBBON_PADDING, Ribbon} from '../art/ribbon.js';
import type {SeatLabel} from '../board.js';
import {Portrait, portraitSizes} from '../people/portrait.js';
import {Loud, Tag} from '../text/styled.js';
import {useTranslate} from '../text/translation.js';
import {PANEL} from './arrangement.js';
import type {Mark} from './marks.js';

export interface Verdict {
	/** `undefined` for a draw. */
	readonly winner: (SeatLabel & {readonly mark: Mark; readonly isYou: boolean}) | undefined;
	readonly sentence: string;
	/** No confetti is thrown at somebody who has lost alone. */
	readonly isCheered: boolean;
}

interface ResultProps extends Verdict {
	readonly width: number;
	readonly height: number;
	readonly motion: number | undefined;
}

/** Enough for `YOU WIN!` on one line. */
const ONE_LINE = 36;

/** Whether the large letters leave no row for the sentence. */
export const isAllBanner = (height: number): boolean => height === BANNER_ROWS.small;

/** Who won, as large as the room allows. */
export function Result({winner, sentence, isCheered, width, height, motion}: ResultProps): ReactNode {
	const t = useTranslate();
	const {ascii} = useTerminal();
	if (width < PANEL.least) {
		return (
			<Box height={height} alignItems="center" justifyContent="center" overflow="hidden">
				<Loud>{sentence}</Loud>
			</Box>
		);
	}

	const names = winner ? [winner.isYou ? t('result.you') : winner.name, winner.mark] : [];
	const winning = (name: string): string =>
		winner?.isYou && name === names[0] ? sentence : t('result.win', {names: [name], count: 1});
	const verb = winner?.isYou ? t('result.youVerb') : t('result.verb');
	const isSplit = height > 2 * BANNER_ROWS.small && width <= ONE_LINE + 4;
	const words = !winner ? [[t('result.drawBanner')]] : isSplit ? [names, [verb]] : [names.map(winning)];
	const smallest = letterings(words[0]?.[0] ?? '').at(-1);
	const hasLetters = !ascii && height >= BANNER_ROWS.small && (isSplit || smallest !== undefined);
	const banners = hasLetters ? words : [];
	const isLarge = height > words.length * (BANNER_ROWS.large + 1) && width >= 40;
	const rows = isLarge ? BANNER_ROWS.large + 1 : BANNER_ROWS.small;
	// A name's accents take rows of their own, and leave none of its pixels free to part it from the verb.
	const free = height - banners.length * rows - 1;
	const accents = smallest && hasLetters ? clamp(rowsFor(smallest) - rows, 0, Math.max(0, free)) : 0;
	const gap = accents > 0 && isSplit && free > accents ? 1 : 0;
	const spare = free - accents - gap;
	const size = (['large', 'medium'] as const).find(
		each => portraitSizes[each].height + 3 <= spare && portraitSizes[each].width <= width && !ascii,
	);
	const text = winner ? winning(shorten(names[0] ?? '', width - RIBBON_PADDING - 1 - widthOf(verb))) : sentence;

	return (
		<Box flexDirection="column" height={height} flexShrink={0} justifyContent="center">
			<Box flexDirection="column" alignItems="center">
				{winner && size && (
					<Box marginBottom={1}>
						<Portrait {...winner.avatar} bot={winner.bot} size={size} />
					</Box>
				)}
				<Box flexDirection="column" rowGap={gap}>
					{banners.map((texts, index) => (
						<Banner
							key={index}
							texts={texts}
							width={width}
							height={index === 0 ? rows + accents : rows}
							isCheered={isCheered}
							motion={motion}
						/>
					))}
				</Box>
				{spare >= 0 && (
					<Box marginTop={spare > 0 ? 1 : 0}>
						<Caption text={text} isWin={winner !== undefined} isAlone={!hasLetters} />
					</Box>
				)}
			</Box>
		</Box>
	);
}

interface CaptionProps {
	readonly text: string;
	readonly isWin: boolean;
	/** Without large letters, a ribbon makes the occasion. */
	readonly isAlone: boolean;
}

function Caption({text, isWin, isAlone}: CaptionProps): ReactNode {
	if (!isAlone) return <Loud wrap="truncate">{isWin ? `★ ${text} ★` : text}</Loud>;
	return isWin ? <Ribbon text={text} fill="turn" /> : <Tag fill="turn">{text}</Tag>;
}
