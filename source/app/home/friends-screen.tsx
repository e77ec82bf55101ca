import {type ReactNode, useState} from 'react';
import {messageOf} from '../../core/errors.js';
import {useGuard} from '../../widgets/keys/use-guard.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import {MenuPage} from '../../widgets/menu/menu-page.js';
import {useScreens} from '../../widgets/screens.js';
import type {StartHosting} from '../hosting/hosted.js';

type Choices = Parameters<StartHosting>[0];

/** Asks before anything listens beyond this machine. Once the server runs, its table takes the place of this. */
export function FriendsScreen({start}: {readonly start: (choices: Choices) => Promise<unknown>}): ReactNode {
	const {pop} = useScreens();
	const [attempt, setAttempt] = useState<Choices & {readonly problem?: string}>();
	// A repeated Enter must not open a port.
	useGuard(attempt?.problem ?? true);
	const isStarting = attempt !== undefined && attempt.problem === undefined;
	const trying = (choices: Choices) => (): void => {
		if (isStarting) return;
		setAttempt(choices);
		start(choices).catch((error: unknown) => setAttempt({...choices, problem: messageOf(error)}));
	};
	const back: MenuItem = {label: 'Back', choose: () => isStarting || pop()};
	const ways: MenuItem[] = [
		{
			label: 'Yes, let other machines connect',
			explanation: 'Friends join with ssh. They get Parlor, and nothing else on this machine.',
			choose: trying({isPublic: true, isOnAnyPort: false}),
		},
		{
			label: 'No, only this machine',
			explanation: 'For friends who are logged in here, or to try it in a second terminal.',
			choose: trying({isPublic: false, isOnAnyPort: false}),
		},
	];
	const retry = attempt?.problem?.includes('--port')
		? [{label: 'Use any free port', choose: trying({isPublic: attempt.isPublic, isOnAnyPort: true})}]
		: [];
	return (
		<MenuPage
			key={attempt?.problem}
			title="Play with friends"
			heading={attempt?.problem ?? 'You host, and friends join from their own terminals.\nOpen a port to your network?'}
			items={[...(attempt?.problem ? retry : ways), back]}
			notice={isStarting ? 'Starting…' : undefined}
			onBack={back.choose}
		/>
	);
}
