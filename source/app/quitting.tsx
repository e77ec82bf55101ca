import {type ReactNode, useMemo} from 'react';
import {Confirm} from '../widgets/menu/confirm.js';
import {useScreens} from '../widgets/page/screens.js';
import {SurroundingsContext, useQuit, useTalk} from '../widgets/page/surroundings.js';
import {useTranslate} from '../widgets/text/translation.js';
import {useHosted} from './hosting/hosted.js';
import {StopHosting} from './hosting/stop-hosting.js';

interface QuitQuestionProps {
	readonly quit: () => void;
	readonly children: ReactNode;
}

/** Goes round the question whether to quit, so that the same key again says yes. */
export function QuitQuestion({quit, children}: QuitQuestionProps): ReactNode {
	return <SurroundingsContext value={{quit, help: []}}>{children}</SurroundingsContext>;
}

/** On the pages within, the key for quitting asks first among friends. A host, who would end everybody's evening, is always asked. */
export function CarefulQuit({children}: {readonly children: ReactNode}): ReactNode {
	const t = useTranslate();
	const isHosting = useHosted() !== undefined;
	const hasTalk = useTalk() !== undefined;
	const quit = useQuit();
	const screens = useScreens();
	const surroundings = useMemo(() => {
		const ask = (): void =>
			screens.push(
				<QuitQuestion quit={quit}>
					{isHosting ? (
						<StopHosting yes={t('menu.quit')} onYes={quit} />
					) : (
						<Confirm
							title="Parlor"
							question={t('quit.question')}
							yes={t('menu.quit')}
							no={t('common.stay')}
							onYes={quit}
						/>
					)}
				</QuitQuestion>,
			);
		return {quit: isHosting ? ask : quit, askToQuit: hasTalk ? ask : undefined, help: []};
	}, [isHosting, hasTalk, quit, screens, t]);
	return <SurroundingsContext value={surroundings}>{children}</SurroundingsContext>;
}
