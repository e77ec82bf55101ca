import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {Translate} from '../../messages/translate.js';
import type {Figures, Mark} from '../../records/tally.js';
import {palette, type Swatch} from '../../terminal/palette.js';
import {widthOf} from '../../terminal/width.js';
import {Muted} from '../../widgets/text/styled.js';
import {useTranslate} from '../../widgets/text/translation.js';

export const formColors: Readonly<Record<Mark, Swatch>> = {won: 'leaf', aided: 'gold', drawn: 'muted', lost: 'coral'};

/** Their shapes differ in ASCII too. */
const signs: Readonly<Record<Mark, string>> = {won: '▲', aided: '★', drawn: '–', lost: '▼'};

/** How one game went. */
export function FormSign({mark}: {readonly mark: Mark}): ReactNode {
	return <Text color={palette[formColors[mark]]}>{signs[mark]}</Text>;
}

/** A narrow window explains only the mark that could not be guessed. */
export function Legend({isAided, width}: {readonly isAided: boolean; readonly width: number}): ReactNode {
	const t = useTranslate();
	const all: readonly Mark[] = isAided ? ['won', 'aided', 'drawn', 'lost'] : ['won', 'drawn', 'lost'];
	const needed = all.reduce((sum, mark) => sum + widthOf(t(`records.mark.${mark}`)) + 4, -2);
	return (
		<Box justifyContent="center" columnGap={2}>
			{(isAided && needed > width ? (['aided'] as const) : all).map(mark => (
				<Muted key={mark} wrap="truncate">
					<FormSign mark={mark} /> {t(`records.mark.${mark}`)}
				</Muted>
			))}
		</Box>
	);
}

const verdicts = ['won', 'drawn', 'lost'] as const;

const labelWidth = (t: Translate): number =>
	1 + Math.max(...verdicts.map(verdict => widthOf(t(`records.mark.${verdict}`))));

/** How many of the latest games a chart of that width shows. Each takes two cells. */
export function chartedGames({form}: Figures, width: number, t: Translate): number {
	return Math.min(form.length, Math.floor((width - labelWidth(t)) / 2));
}

/** The latest games from left to right, each at the height of its result. */
export function FormChart({figures, width}: {readonly figures: Figures; readonly width: number}): ReactNode {
	const t = useTranslate();
	const form = figures.form.slice(-chartedGames(figures, width, t));
	return (
		<Box flexDirection="column" flexShrink={0}>
			{verdicts.map(verdict => (
				<Box key={verdict} columnGap={1}>
					<Box width={labelWidth(t)} flexShrink={0}>
						<Muted wrap="truncate">{t(`records.mark.${verdict}`)}</Muted>
					</Box>
					{form.map((mark, game) =>
						(mark === 'aided' ? 'won' : mark) === verdict ? (
							<Text key={game} color={palette[formColors[mark]]}>
								{mark === 'aided' ? '★' : '█'}
							</Text>
						) : (
							<Text key={game} color={palette.line}>
								·
							</Text>
						),
					)}
				</Box>
			))}
		</Box>
	);
}
