import {Box, Text} from 'ink';
import {type ReactNode, useMemo, useState} from 'react';
import {attempt} from '../../core/errors.js';
import type {Home} from '../../home/home.js';
import {msg} from '../../messages/message.js';
import {showTime} from '../../messages/times.js';
import type {Archive, SavedFile, SavedGame} from '../../storage/games/archive.js';
import {describe, playersOf, stateOf} from '../../storage/games/describe.js';
import {palette} from '../../terminal/palette.js';
import {shorten} from '../../terminal/text.js';
import {widthOf} from '../../terminal/width.js';
import {type Action, bindings} from '../../widgets/keys/bindings.js';
import {Confirm} from '../../widgets/menu/confirm.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import {MenuPage} from '../../widgets/menu/menu-page.js';
import {useScreens} from '../../widgets/page/screens.js';
import {useViewport} from '../../widgets/page/viewport.js';
import {Muted} from '../../widgets/text/styled.js';
import {Translated} from '../../widgets/text/translated.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {savedRecording} from '../replay/recording.js';
import {ReplayScreen} from '../replay/replay-screen.js';
import {ReviewScreen} from '../replay/review-screen.js';
import {Problem, useAttempt} from './attempt.js';

/** Any wider, and the eye loses its row between the players and the date. */
const MAX_WIDTH = 90;
const NOTHING: ReturnType<Archive['list']> = {games: [], damaged: []};

export function SavedGamesScreen({home}: {readonly home: Home}): ReactNode {
	const t = useTranslate();
	const {archive} = home;
	const {width} = useViewport();
	const screens = useScreens();
	const tryTo = useAttempt();
	const [listing, setListing] = useState(() => attempt(() => archive.list()));
	const {games, damaged} = listing.result ?? NOTHING;
	const titleWidth = useMemo(
		() => Math.max(0, ...[...new Set(games.map(({setup}) => setup.game))].map(({title}) => widthOf(t(title)))),
		[games, t],
	);

	const replay = ({file}: SavedFile): void =>
		tryTo(() => {
			const {log, notice} = archive.read(file);
			screens.push(<ReplayScreen recording={savedRecording(log, home, file)} notice={notice} />);
		});
	const review = ({file}: SavedFile): void =>
		tryTo(() => screens.push(<ReviewScreen recording={savedRecording(archive.read(file).log, home, file)} />));
	const askToDelete = ({id, file}: SavedFile): void => {
		const remove = (): void => {
			archive.remove(file);
			setListing(attempt(() => archive.list()));
		};
		screens.push(
			<Confirm
				title={t('saved.title')}
				question={t('saved.deleteQuestion', {id})}
				yes={t('saved.deleteYes')}
				no={t('common.keepIt')}
				isFinal
				onYes={() => tryTo(remove)}
			/>,
		);
	};
	const open = (saved: SavedGame): void => {
		const fromTheList = (action: () => void) => (): void => {
			screens.pop();
			action();
		};
		const choices: MenuItem[] = [
			...(saved.outcome
				? []
				: [{label: t('saved.resume'), choose: fromTheList(() => tryTo(() => home.resume(saved.file)))}]),
			{label: t('replay.title'), choose: fromTheList(() => replay(saved))},
			...(saved.outcome ? [{label: t('review.title'), choose: fromTheList(() => review(saved))}] : []),
			{label: t('saved.delete'), choose: fromTheList(() => askToDelete(saved))},
			{label: t('common.back'), choose: screens.pop},
		];
		screens.push(
			<MenuPage
				title={t('saved.title')}
				details={[saved.id]}
				heading={t(describe(saved))}
				items={choices}
				onBack={screens.pop}
			/>,
		);
	};
	const deleteAction = (saved: SavedFile): Action => ({
		binding: bindings.remove,
		hint: t('hint.delete'),
		run: () => askToDelete(saved),
	});

	const items: MenuItem[] = [
		...games.map(saved => ({
			id: saved.file,
			label: saved.id,
			content: (isSelected: boolean) => <SavedRow saved={saved} titleWidth={titleWidth} isSelected={isSelected} />,
			explanation: `${t(showTime(saved.played))}. ${t(describe(saved))}`,
			hint: t('hint.open'),
			choose: () => open(saved),
			actions: [
				{binding: bindings.replay, hint: t('hint.replay'), run: () => replay(saved)},
				...(saved.outcome ? [{binding: bindings.review, hint: t('hint.review'), run: () => review(saved)}] : []),
				deleteAction(saved),
			],
		})),
		...damaged.map(saved => ({
			id: saved.file,
			label: t('saved.damaged', {id: shorten(saved.id, width - 14)}),
			explanation: t('saved.cannotOpen'),
			hint: t('hint.why'),
			choose: () => screens.push(<Problem problem={saved.problem} />),
			actions: [deleteAction(saved)],
		})),
		{label: t('common.back'), startsGroup: true, choose: screens.pop},
	];
	const isEmpty = games.length + damaged.length === 0;
	return (
		<MenuPage
			title={t('saved.title')}
			details={[t('saved.count', {count: games.length})]}
			heading={isEmpty ? t(listing.problem ?? msg('saved.none')) : undefined}
			items={items}
			drawnWidth={MAX_WIDTH}
			onBack={screens.pop}
		/>
	);
}

interface SavedRowProps {
	readonly saved: SavedGame;
	/** Of the longest title in the list. */
	readonly titleWidth: number;
	readonly isSelected: boolean;
}

/** Game, players, date and state in columns. A narrow window leaves the date to the status line. */
function SavedRow({saved, titleWidth, isSelected}: SavedRowProps): ReactNode {
	const t = useTranslate();
	const {width} = useViewport();
	const isNarrow = width < 70;
	const style = {bold: isSelected, color: isSelected ? palette.accent : undefined, wrap: 'truncate'} as const;

	return (
		<Box flexGrow={1} columnGap={isNarrow ? 1 : 2}>
			<Box width={isNarrow ? Math.min(titleWidth, Math.floor(width / 4)) : titleWidth} flexShrink={0}>
				<Text {...style}>{t(saved.setup.game.title)}</Text>
			</Box>
			<Box flexGrow={1} flexBasis={0}>
				<Translated message={playersOf(saved)} wrap="truncate" />
			</Box>
			{!isNarrow && (
				<Box flexShrink={0}>
					<Muted>{t(showTime(saved.played))}</Muted>
				</Box>
			)}
			<Box width={isNarrow ? 11 : 15} paddingRight={1} flexShrink={0}>
				<Translated message={stateOf(saved)} wrap="truncate" />
			</Box>
		</Box>
	);
}
