import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {describeDaily} from '../../client/wording.js';
import {type BotLevel, usualLevels} from '../../core/levels.js';
import type {Command} from '../../protocol/commands.js';
import type {Training} from '../../puzzles/trainer.js';
import {ladderTitle} from '../../table/ladder.js';
import {stepFrom} from '../../utils/lists.js';
import {BANNER_ROWS, Banner} from '../../widgets/art/banner.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import {MenuPage} from '../../widgets/menu/menu-page.js';
import {useIsShown} from '../../widgets/page/layer.js';
import {useScreens} from '../../widgets/page/screens.js';
import {useViewport} from '../../widgets/page/viewport.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {useConnection, useQuery, useSend} from '../connection.js';
import {PuzzleScreen} from './puzzle-screen.js';
import {Streak} from './streak.js';

/** The way to `PuzzlesScreen`, for the main menu and the lobby. */
export function usePuzzlesItem(): MenuItem {
	const t = useTranslate();
	const screens = useScreens();
	return {
		label: t('puzzles.title'),
		explanation: t('puzzles.explanation'),
		choose: () => screens.push(<PuzzlesScreen />),
	};
}

/** The command for more puzzles of the same kind as today's. */
export function likeDaily({daily: {game, level}}: Training): Command {
	return {type: 'freshPuzzle', game, level};
}

/** Today's puzzle, the mistakes that are due, and as many more as anybody likes. */
function PuzzlesScreen(): ReactNode {
	const t = useTranslate();
	const games = useConnection().games.map(({definition}) => definition);
	const {width, height} = useViewport();
	const screens = useScreens();
	const send = useSend();
	const [level, setLevel] = useState<BotLevel>('easy');
	const training = useQuery({type: 'training'}, useIsShown());
	if (!training) return null;

	const {isSolved, streak, mistakesDue} = training;
	const open = (command: Command, another?: Command): void =>
		send(command, () => screens.push(<PuzzleScreen another={another} />));
	const items: MenuItem[] = [
		{
			label: t('puzzle.today'),
			value: isSolved ? t('puzzles.solved') : t(describeDaily(training, games)),
			explanation: t('puzzles.dailyExplanation'),
			hint: t('hint.open'),
			choose: () => open({type: 'dailyPuzzle'}, likeDaily(training)),
		},
		{
			label: t('puzzles.mistakes'),
			value: t('puzzles.waiting', {count: mistakesDue}),
			explanation: t('puzzles.mistakesExplanation'),
			hint: mistakesDue > 0 && t('hint.open'),
			choose: () => open({type: 'dueMistake'}, {type: 'dueMistake'}),
		},
		...games.map((game, index): MenuItem => {
			const command: Command = {type: 'freshPuzzle', game: game.id, level};
			return {
				label: t(ladderTitle(game)),
				value: t(game.puzzler.name(game.puzzler.lengths[level])),
				startsGroup: index === 0,
				explanation: t('puzzles.freshExplanation', {level: t(`level.${level}`)}),
				hint: t('hint.open'),
				adjust: step => setLevel(stepFrom(usualLevels, level, step)),
				choose: () => open(command, command),
			};
		}),
		{label: t('common.back'), startsGroup: true, choose: screens.pop},
	];
	const bannerRows = [BANNER_ROWS.large + 1, BANNER_ROWS.small].find(rows => rows + items.length + 5 <= height);
	const heading = (
		<Box flexDirection="column" alignItems="center" rowGap={1}>
			{bannerRows && <Banner texts={[t('puzzles.title')]} width={width} height={bannerRows} isCheered />}
			<Streak days={streak} />
		</Box>
	);
	return (
		<MenuPage
			title={t('puzzles.title')}
			heading={heading}
			headingRows={bannerRows ? bannerRows + 2 : 1}
			items={items}
			onBack={screens.pop}
		/>
	);
}
