import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {isUncertain, trendOf} from '../../records/rating.js';
import type {Figures, Rivalry} from '../../records/tally.js';
import {aidsOf, rivalName, showRating} from '../../records/wording.js';
import {palette} from '../../terminal/palette.js';
import {shorten} from '../../terminal/text.js';
import {widthOf} from '../../terminal/width.js';
import {Scroller} from '../../widgets/page/scroller.js';
import {useViewport} from '../../widgets/page/viewport.js';
import {PANEL_INSET, Panel} from '../../widgets/panel.js';
import {Portrait, type PortraitSize, portraitSizes} from '../../widgets/people/portrait.js';
import {Loud, Muted} from '../../widgets/text/styled.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {chartedGames, FormChart, FormSign, formColors} from './form.js';
import type {RankedFigures} from './ranking-table.js';
import {type AvatarOf, inkOf} from './ranking-table.js';
import {RatingChart, Trend} from './rating.js';

interface RecordProps {
	readonly row: RankedFigures;
	readonly avatarOf: AvatarOf;
}

/** The columns that the chart and the figures need beside a portrait. */
const FIGURES_WIDTH = 28;

/** One person's record and their opponents, side by side under the table. */
export function RecordPanels({
	row,
	avatarOf,
	width,
	height,
}: RecordProps & {readonly width: number; readonly height: number}): ReactNode {
	const t = useTranslate();
	const {against = []} = row;
	const avatar = avatarOf?.(row.name);
	const hasRivals = width >= 76 && row.against !== undefined;
	const left = hasRivals ? Math.floor(width * 0.52) : width;
	const inner = left - PANEL_INSET.columns;
	const size = avatar && portraitBeside(inner);
	const chartWidth = inner - (size ? portraitSizes[size].width + 2 : 0);
	const isRated = row.rating.games > 0;
	const room = height - PANEL_INSET.rows - 1;
	const shown = against.length > room ? against.slice(0, room - 1) : against;
	return (
		<Box gap={1} flexShrink={0}>
			<Panel
				title={shorten(t.spell(row.name), inner - 16)}
				corner={
					isRated
						? t('rating.corner', {rating: showRating(row.rating)})
						: t('records.lastGames', {count: chartedGames(row, chartWidth, t)})
				}
				width={left}
				height={height}
			>
				<Box columnGap={2} overflow="hidden" alignItems="flex-start">
					{avatar && size === 'medium' && <Portrait {...avatar} size={size} />}
					<Box flexDirection="column" flexGrow={1} flexBasis={0} rowGap={1}>
						<Box columnGap={2}>
							{avatar && size === 'small' && <Portrait {...avatar} size={size} />}
							{isRated ? (
								<RatingChart rating={row.rating} width={chartWidth} height={3} />
							) : (
								<FormChart figures={row} width={chartWidth} />
							)}
						</Box>
						<Totals figures={row} />
					</Box>
				</Box>
			</Panel>
			{hasRivals && (
				<Panel title={t('records.against')} width={width - left - 1} height={height}>
					<Rivals avatarOf={avatarOf} against={shown} width={width - left - 1 - PANEL_INSET.columns} />
					{shown !== against && <Muted>{t('records.andMore', {count: against.length - shown.length})}</Muted>}
				</Panel>
			)}
		</Box>
	);
}

function portraitBeside(width: number): PortraitSize {
	return width >= FIGURES_WIDTH + portraitSizes.medium.width + 2 ? 'medium' : 'small';
}

/** All of one record, however small the window and however many the opponents. */
export function RecordScreen({row, avatarOf, game}: RecordProps & {readonly game: string}): ReactNode {
	const t = useTranslate();
	const width = Math.min(useViewport().width, 64);
	const {against = []} = row;
	const avatar = avatarOf?.(row.name);
	const hasThird = against.some(({played, won, drawn, lost}) => played > won + drawn + lost);
	return (
		<Scroller title={t.spell(row.name)}>
			<Box flexDirection="column" width={width} rowGap={1}>
				<Box columnGap={2} alignItems="center">
					{avatar && <Portrait {...avatar} size={portraitBeside(width)} />}
					<Box flexDirection="column" flexGrow={1} flexBasis={0}>
						<Loud wrap="truncate">{game}</Loud>
						<Totals figures={row} />
					</Box>
				</Box>
				{row.rating.games > 0 && (
					<Box flexDirection="column">
						<Loud>{t('rating.chart', {count: row.rating.history.length - 1})}</Loud>
						<RatingChart rating={row.rating} width={width} height={4} />
						<Text>
							<Text bold>{showRating(row.rating)}</Text> <Trend change={trendOf(row.rating)} />
						</Text>
						{isUncertain(row.rating) && <Muted>{t('rating.uncertain')}</Muted>}
					</Box>
				)}
				<Box flexDirection="column">
					<Loud>{t('records.recentForm')}</Loud>
					<FormChart figures={row} width={width} />
				</Box>
				{against.length > 0 && (
					<Box flexDirection="column">
						<Loud>{t('records.against')}</Loud>
						<Rivals avatarOf={avatarOf} against={against} width={width} />
						{hasThird && <Muted>{t('records.thirdPlayer')}</Muted>}
					</Box>
				)}
			</Box>
		</Scroller>
	);
}

function Totals({figures}: {readonly figures: Figures}): ReactNode {
	const t = useTranslate();
	const {played, won, drawn, lost, streak, bestStreak, wonAided} = figures;
	return (
		<Box flexDirection="column" flexShrink={0}>
			<BoldFigures text={t('records.results', {won, drawn, lost})} />
			<BoldFigures text={t('records.share', {percent: Math.round((100 * won) / played), streak, bestStreak})} />
			{wonAided > 0 && (
				<Box>
					<Box width={2} flexShrink={0}>
						<FormSign mark="aided" />
					</Box>
					<Text>{t('records.aidedWins', {aids: aidsOf(figures)})}</Text>
				</Box>
			)}
		</Box>
	);
}

function BoldFigures({text}: {readonly text: string}): ReactNode {
	return (
		<Text>
			{text.split(/(\d+%?)/).map((part, index) => (
				<Text key={index} bold={index % 2 === 1}>
					{part}
				</Text>
			))}
		</Text>
	);
}

const rivalFigures = ['played', 'won', 'drawn', 'lost'] as const;

interface RivalsProps {
	readonly against: readonly Rivalry[];
	readonly avatarOf: AvatarOf;
	readonly width: number;
}

/** A heading, and a row for each opponent. Where there is room, a bar shows the share of the games that were won. */
function Rivals({against, avatarOf, width}: RivalsProps): ReactNode {
	const t = useTranslate();
	const digits = against.reduce((most, {played}) => Math.max(most, `${played}`.length), 0);
	const widthFor = (figure: (typeof rivalFigures)[number]): number =>
		1 + Math.max(widthOf(t(`records.${figure}`)), digits);
	// Where long headings would cut the bots' names off, the count of games gives way.
	const needed = Math.max(0, ...against.map(rivalry => ('bot' in rivalry ? widthOf(t(rivalName(rivalry))) : 0)));
	const isTight = rivalFigures.reduce((sum, figure) => sum + widthFor(figure), needed) > width;
	const figures = rivalFigures.filter(figure => !isTight || figure !== 'played');
	const widths = figures.map(widthFor);
	const free = widths.reduce((rest, each) => rest - each, width);
	const barWidth = free >= 22 ? Math.min(16, free - 16) : 0;
	const nameWidth = free - (barWidth && barWidth + 2);
	return (
		<Box flexDirection="column" flexShrink={0}>
			<Box paddingLeft={nameWidth}>
				{figures.map((figure, column) => (
					<Box key={figure} width={widths[column]} justifyContent="flex-end">
						<Muted>{t(`records.${figure}`)}</Muted>
					</Box>
				))}
			</Box>
			{against.map((rivalry, row) => (
				<Box key={row}>
					<Box width={nameWidth}>
						<Text
							bold={'name' in rivalry}
							color={'name' in rivalry ? inkOf(rivalry.name, avatarOf) : undefined}
							wrap="truncate"
						>
							{t(rivalName(rivalry))}
						</Text>
					</Box>
					{figures.map((figure, column) => (
						<Box key={figure} width={widths[column]} justifyContent="flex-end">
							<Text>{rivalry[figure]}</Text>
						</Box>
					))}
					{barWidth > 0 && <ShareBar share={rivalry.won / rivalry.played} width={barWidth} />}
				</Box>
			))}
		</Box>
	);
}

function ShareBar({share, width}: {readonly share: number; readonly width: number}): ReactNode {
	const filled = Math.round(share * width);
	return (
		<Box marginLeft={2}>
			<Text color={palette[formColors.won]}>{'■'.repeat(filled)}</Text>
			<Text color={palette.line}>{'·'.repeat(width - filled)}</Text>
		</Box>
	);
}
