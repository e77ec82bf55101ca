import {Box} from 'ink';
import type {ReactNode} from 'react';
import {shorten, wrapWithin} from '../../terminal/text.js';
import {BANNER_ROWS, Banner} from '../art/banner.js';
import {centred, type Line, Lines} from '../spans.js';
import {useTranslate} from '../translation.js';
import {PANEL} from './arrangement.js';
import type {Mark} from './marks.js';

export interface Verdict {
	/** `undefined` for a draw. */
	readonly winner: {readonly name: string; readonly mark: Mark; readonly isYou: boolean} | undefined;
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
	if (width < PANEL.least) {
		const rows = wrapWithin(sentence, width, height);
		return (
			<Box height={height} alignItems="center">
				<Lines lines={rows.map(text => centred([{text, color: 'accent', bold: true}], width))} />
			</Box>
		);
	}
	const names = winner ? [winner.isYou ? t('result.you') : winner.name, winner.mark] : [];
	const winning = (name: string): string =>
		winner?.isYou && name === names[0] ? sentence : t('result.win', {names: [name], count: 1});
	const isSplit = height > 2 * BANNER_ROWS.small && width <= ONE_LINE + 4;
	const verb = winner?.isYou ? t('result.youVerb') : t('result.verb');
	const words = !winner ? [[t('result.drawBanner')]] : isSplit ? [names, [verb]] : [names.map(winning)];
	const rows =
		height > words.length * (BANNER_ROWS.large + 1) && width >= 40 ? BANNER_ROWS.large + 1 : BANNER_ROWS.small;
	const text = winner
		? `★ ${winning(shorten(names[0] ?? '', width - 9 - verb.length))} ★`
		: shorten(sentence, width - 4);
	const banners = height >= BANNER_ROWS.small ? words : [];
	// Without large letters, a ribbon makes the occasion.
	const line: Line =
		banners.length > 0
			? [{text, color: 'accent', bold: true}]
			: [{text: `  ${text}  `, background: 'turn', color: 'black', bold: true}];
	const hasGap = banners.length > 0 ? height > banners.length * rows + 1 : height > 1;
	return (
		<Box flexDirection="column" height={height} justifyContent="center">
			{banners.map((texts, index) => (
				<Banner key={index} texts={texts} width={width} height={rows} isCheered={isCheered} motion={motion} />
			))}
			{!isAllBanner(height) && <Lines lines={[...(hasGap ? [[]] : []), centred(line, width)]} />}
		</Box>
	);
}
