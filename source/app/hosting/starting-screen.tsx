import {Box} from 'ink';
import {type ReactNode, useEffect, useState} from 'react';
import {explainError} from '../../core/errors.js';
import {useGuard} from '../../widgets/keys/use-guard.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import {MenuPage} from '../../widgets/menu/menu-page.js';
import {Page} from '../../widgets/page/page.js';
import {useScreens} from '../../widgets/page/screens.js';
import {Loud} from '../../widgets/text/styled.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {type HostingChoices, PortError, type Whereabouts} from './hosted.js';

interface StartingScreenProps {
	readonly start: (choices: HostingChoices) => Promise<unknown>;
	readonly friends: Whereabouts;
}

/** Starts the server, and says why if that fails. */
export function StartingScreen({start, friends}: StartingScreenProps): ReactNode {
	const t = useTranslate();
	const {pop} = useScreens();
	const [choices, setChoices] = useState<HostingChoices>({friends});
	const [failure, setFailure] = useState<{readonly error: unknown}>();
	useGuard(failure !== undefined);
	useEffect(() => {
		setFailure(undefined);
		start(choices).catch((error: unknown) => setFailure({error}));
	}, [start, choices]);

	if (!failure) {
		return (
			<Page title={t('friends.title')} actions={[]}>
				<Box flexGrow={1} justifyContent="center" alignItems="center">
					<Loud>
						{friends.kind === 'tunnel' ? t('friends.connecting', {host: friends.via.host}) : t('friends.starting')}
					</Loud>
				</Box>
			</Page>
		);
	}
	const retry: MenuItem =
		failure.error instanceof PortError
			? {label: t('friends.anyPort'), choose: () => setChoices({friends, isOnAnyPort: true})}
			: {label: t('friends.tryAgain'), choose: () => setChoices({...choices})};
	const items = [retry, {label: t('common.back'), choose: pop}];
	return <MenuPage title={t('friends.title')} heading={t(explainError(failure.error))} items={items} onBack={pop} />;
}
