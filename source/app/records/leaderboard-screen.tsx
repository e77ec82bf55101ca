import type {ReactNode} from 'react';
import {LEADERBOARD_DAYS} from '../../records/leaderboard.js';
import {MenuPage} from '../../widgets/menu/menu-page.js';
import {useScreens} from '../../widgets/page/screens.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {useConnection, useQuery} from '../connection.js';
import {RankingsPage} from './rankings-page.js';

export function LeaderboardScreen(): ReactNode {
	const t = useTranslate();
	const {snapshot} = useConnection();
	const screens = useScreens();
	const leaders = useQuery({type: 'leaders'}, snapshot.lobby?.leaderboardRevision);
	if (leaders === undefined) return null;
	const {rankings = [], isCounting} = leaders ?? {};
	const details = [t('leaderboard.period', {days: LEADERBOARD_DAYS})];
	if (rankings.length > 0) {
		return (
			<RankingsPage
				title={t('leaderboard.title')}
				details={details}
				rankings={rankings}
				news={isCounting ? t('records.stillCounting') : undefined}
			/>
		);
	}
	return (
		<MenuPage
			title={t('leaderboard.title')}
			details={details}
			heading={isCounting ? t('records.stillCounting') : t('leaderboard.empty')}
			items={[{label: t('common.back'), choose: screens.pop}]}
			onBack={screens.pop}
		/>
	);
}
