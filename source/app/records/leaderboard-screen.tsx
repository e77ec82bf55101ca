import {type ReactNode, useEffect, useState} from 'react';
import {LEADERBOARD_DAYS} from '../../records/leaderboard.js';
import {MenuPage} from '../../widgets/menu/menu-page.js';
import {useScreens} from '../../widgets/screens.js';
import {useConnection} from '../client.js';
import {RankingsPage} from './rankings-page.js';

const TITLE = 'Leaderboard';
const COUNTING = 'Older games are still being counted.';

export function LeaderboardScreen(): ReactNode {
	const {client} = useConnection();
	const screens = useScreens();
	const [leaders, setLeaders] = useState(() => client.send({type: 'leaders'}).leaders);
	// The lobby hears of every game that ends, and of the end of the counting.
	useEffect(() => client.subscribe(() => setLeaders(client.send({type: 'leaders'}).leaders)), [client]);
	const {rankings = [], isCounting} = leaders ?? {};
	const details = [`last ${LEADERBOARD_DAYS} days`];
	if (rankings.length > 0) {
		return (
			<RankingsPage title={TITLE} details={details} rankings={rankings} news={isCounting ? COUNTING : undefined} />
		);
	}
	return (
		<MenuPage
			title={TITLE}
			details={details}
			heading={isCounting ? COUNTING : 'Nobody has finished a game here yet.'}
			items={[{label: 'Back', choose: screens.pop}]}
			onBack={screens.pop}
		/>
	);
}
