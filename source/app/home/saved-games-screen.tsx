import {type ReactNode, useMemo, useState} from 'react';
import type {Home} from '../../home/home.js';
import {msg} from '../../messages/message.js';
import type {Translate} from '../../messages/translate.js';
import type {Archive, SavedFile, SavedGame} from '../../storage/games/archive.js';
import {dateOf, describe, playersOf, stateOf} from '../../storage/games/describe.js';
import {fit, shorten} from '../../terminal/text.js';
import {widthOf} from '../../terminal/width.js';
import {type Action, bindings} from '../../widgets/keys/bindings.js';
import {Confirm} from '../../widgets/menu/confirm.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import {MenuPage} from '../../widgets/menu/menu-page.js';
import {useScreens} from '../../widgets/screens.js';
import {useTranslate} from '../../widgets/translation.js';
import {useViewport} from '../../widgets/viewport.js';
import {savedRecording} from '../replay/recording.js';
import {ReplayScreen} from '../replay/replay-screen.js';
import {ReviewScreen} from '../replay/review-screen.js';
import {attempt, Problem, useAttempt} from './attempt.js';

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
	const labels = useMemo(() => rowsOf(games, Math.min(width, MAX_WIDTH) - 3, t), [games, width, t]);

	const replay = ({file}: SavedFile): void =>
		tryTo(() => {
			const {log, notice} = archive.read(file);
			screens.push(<ReplayScreen recording={savedRecording(log, home)} notice={notice} />);
		});
	const review = ({file}: SavedFile): void =>
		tryTo(() => screens.push(<ReviewScreen recording={savedRecording(archive.read(file).log, home)} />));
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
		...games.map((saved, index) => ({
			id: saved.file,
			label: labels[index] ?? '',
			explanation: `${dateOf(saved)}. ${t(describe(saved))}`,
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
			onBack={screens.pop}
		/>
	);
}

/** Game, players, date and state in columns. A narrow window leaves the date to the status line. */
function rowsOf(games: readonly SavedGame[], width: number, t: Translate): string[] {
	const isNarrow = width < 60;
	const titles = new Set(games.map(({setup}) => t(setup.game.title)));
	const longest = Math.max(11, ...[...titles].map(widthOf));
	const titleWidth = isNarrow ? (width < 40 ? 7 : 11) : Math.min(longest, width - 49);
	return games.map(saved => {
		const rest = isNarrow ? fit(t(stateOf(saved)), 10) : `${dateOf(saved)}  ${fit(t(stateOf(saved)), 14)}`;
		const players = fit(t(playersOf(saved)), width - titleWidth - (isNarrow ? 12 : 36));
		return [fit(t(saved.setup.game.title), titleWidth), players, rest].join(isNarrow ? ' ' : '  ');
	});
}
