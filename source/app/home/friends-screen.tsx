import {type ReactNode, useState} from 'react';
import {explainError} from '../../core/errors.js';
import {useGuard} from '../../widgets/keys/use-guard.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import {MenuPage} from '../../widgets/menu/menu-page.js';
import {useScreens} from '../../widgets/page/screens.js';
import {useTranslate} from '../../widgets/text/translation.js';
import type {StartHosting} from '../hosting/hosted.js';
import {PortError} from '../hosting/hosted.js';

type Choices = Parameters<StartHosting>[0];

/** Asks before anything listens beyond this machine. Once the server runs, its table takes the place of this. */
export function FriendsScreen({start}: {readonly start: (choices: Choices) => Promise<unknown>}): ReactNode {
	const t = useTranslate();
	const {pop} = useScreens();
	const [attempt, setAttempt] = useState<Choices & {readonly problem?: string; readonly isPortAtFault?: boolean}>();
	// A repeated Enter must not open a port.
	useGuard(attempt?.problem ?? true);
	const isStarting = attempt !== undefined && attempt.problem === undefined;
	const trying = (choices: Choices) => (): void => {
		if (isStarting) return;
		setAttempt(choices);
		start(choices).catch((error: unknown) =>
			setAttempt({...choices, problem: t(explainError(error)), isPortAtFault: error instanceof PortError}),
		);
	};
	const back: MenuItem = {label: t('common.back'), choose: () => isStarting || pop()};
	const ways: MenuItem[] = [
		{
			label: t('friends.public'),
			explanation: t('friends.publicExplanation'),
			choose: trying({isPublic: true, isOnAnyPort: false}),
		},
		{
			label: t('friends.private'),
			explanation: t('friends.privateExplanation'),
			choose: trying({isPublic: false, isOnAnyPort: false}),
		},
	];
	const retry = attempt?.isPortAtFault
		? [{label: t('friends.anyPort'), choose: trying({isPublic: attempt.isPublic, isOnAnyPort: true})}]
		: [];
	return (
		<MenuPage
			key={attempt?.problem}
			title={t('friends.title')}
			heading={attempt?.problem ?? t('friends.question')}
			items={[...(attempt?.problem ? retry : ways), back]}
			notice={isStarting ? t('friends.starting') : undefined}
			onBack={back.choose}
		/>
	);
}
