import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {describeDaily} from '../../client/wording.js';
import type {Training} from '../../puzzles/trainer.js';
import {type Climb, currentClimb} from '../../records/climb.js';
import {TREND_GAMES, trendOf} from '../../records/rating.js';
import {showRating} from '../../records/wording.js';
import {ladderTitle, opponents} from '../../table/ladder.js';
import {palette} from '../../terminal/palette.js';
import {shorten} from '../../terminal/text.js';
import {best} from '../../utils/lists.js';
import {PANEL_INSET, Panel} from '../../widgets/panel.js';
import {personInk} from '../../widgets/people/colors.js';
import {Portrait, portraitSizes} from '../../widgets/people/portrait.js';
import {Muted} from '../../widgets/text/styled.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {useConnection} from '../connection.js';
import {Streak} from '../puzzles/streak.js';
import {RatingChart, Trend} from '../records/rating.js';

/** With the edges. From `tall` on it has a larger portrait. */
export const DAY_PANEL = {width: 46, height: 12, tall: 15};

interface DayPanelProps {
	readonly training: Training;
	/** `undefined` while the saved games are being read. */
	readonly climbs: readonly Climb[] | undefined;
	readonly height: number;
}

/** What today has for the keyboard's owner: their ratings, the puzzle, and their next opponent. */
export function DayPanel({training, climbs, height}: DayPanelProps): ReactNode {
	const t = useTranslate();
	const {games, snapshot} = useConnection();
	const size = height >= DAY_PANEL.tall ? 'medium' : 'small';
	const inner = DAY_PANEL.width - PANEL_INSET.columns;
	const daily = describeDaily(
		training,
		games.map(({definition}) => definition),
	);
	return (
		<Panel
			title={shorten(t.spell(snapshot.name), 20)}
			corner={climbs?.some(({rating}) => rating.games > 0) ? t('day.trend', {count: TREND_GAMES}) : undefined}
			width={DAY_PANEL.width}
			height={height}
		>
			<Box columnGap={2} height={size === 'medium' ? portraitSizes.medium.height + 1 : 4} flexShrink={0}>
				<Portrait {...snapshot.avatar} size={size} />
				{climbs && (
					<Ratings climbs={climbs} width={inner - portraitSizes[size].width - 2} rows={size === 'medium' ? 6 : 3} />
				)}
			</Box>
			<Text wrap="truncate">
				<Text bold>{t('puzzle.today')}</Text>
				{'  '}
				{training.isSolved ? <Text color={palette.leaf}>{t('puzzles.solved')}</Text> : <Muted>{t(daily)}</Muted>}
			</Text>
			<Streak days={training.streak} />
			{climbs && <NextOpponent climb={currentClimb(climbs)} />}
		</Panel>
	);
}

interface RatingsProps {
	readonly climbs: readonly Climb[];
	readonly width: number;
	readonly rows: number;
}

/** A row for each rating. The rows that are left chart the game that is played most. */
function Ratings({climbs, width, rows}: RatingsProps): ReactNode {
	const t = useTranslate();
	const rated = climbs.filter(({rating}) => rating.games > 0);
	const [favourite] = best(rated, ({rating}) => rating.games);
	const spare = Math.min(3, rows - rated.length);
	return (
		<Box flexDirection="column" width={width}>
			{!favourite && <Muted>{t('day.noRating')}</Muted>}
			{rated.map(({game, rating}) => (
				<Box key={game.id} columnGap={1}>
					<Box flexGrow={1} flexBasis={0}>
						<Muted wrap="truncate">{t(game.title)}</Muted>
					</Box>
					<Box width={5} flexShrink={0}>
						<Text bold>{showRating(rating)}</Text>
					</Box>
					<Box width={4} flexShrink={0}>
						<Trend change={trendOf(rating)} />
					</Box>
				</Box>
			))}
			{favourite && spare > 0 && <RatingChart rating={favourite.rating} width={width} height={spare} />}
		</Box>
	);
}

function NextOpponent({climb: {game, next}}: {readonly climb: Climb}): ReactNode {
	const t = useTranslate();
	return (
		<Box flexDirection="column" marginTop={1} height={3} overflow="hidden">
			<Text wrap="truncate">
				<Text bold>{next ? t('day.nextOnLadder') : t('ladder.title')}</Text>
				{next && <Muted>{`  ${t(ladderTitle(game))}`}</Muted>}
			</Text>
			{next ? (
				<Text>
					<Text bold color={personInk(opponents[next].color)}>
						{opponents[next].name}
					</Text>
					{t('day.who', {manner: game.ladder.describe(next)})}
				</Text>
			) : (
				<Text color={palette.leaf}>{t('day.allBeaten')}</Text>
			)}
		</Box>
	);
}
