import {type ReactNode, useEffect, useState} from 'react';
import type {Home} from '../home/home.js';
import type {PlayableGame} from '../widgets/board.js';
import {App} from './app.js';
import {FriendsScreen} from './hosting/friends-screen.js';
import {type Hosted, HostedContext, type StartHosting} from './hosting/hosted.js';
import {InviteScreen} from './hosting/invite-screen.js';

interface LocalAppProps {
	readonly games: readonly PlayableGame[];
	readonly home: Home;
	readonly startHosting: StartHosting;
	/** A screen to begin on, the question that comes before hosting, or a server that is running already. */
	readonly first?: {readonly screen: ReactNode} | {readonly hosted: Hosted | 'ask'} | undefined;
}

/** This terminal's own Parlor: at its keyboard alone, or as the host of a server. */
export function LocalApp({games, home, startHosting, first}: LocalAppProps): ReactNode {
	const wanted = first && 'hosted' in first ? first.hosted : undefined;
	const [hosted, setHosted] = useState(wanted === 'ask' ? undefined : wanted);
	const [hasStopped, setHasStopped] = useState(false);
	useEffect(() => {
		void hosted?.stopped.then(() => {
			setHasStopped(true);
			setHosted(undefined);
		});
	}, [hosted]);
	if (hosted) {
		const isAlone = hosted.client.snapshot().party?.people.length === 1;
		return (
			<HostedContext value={hosted}>
				<App games={games} client={hosted.client} first={isAlone && <InviteScreen />} />
			</HostedContext>
		);
	}
	const friends = <FriendsScreen start={choices => startHosting(choices).then(setHosted)} />;
	const screen = first && 'screen' in first ? first.screen : wanted && friends;
	return <App games={games} client={home.client} home={home} friends={friends} first={!hasStopped && screen} />;
}
