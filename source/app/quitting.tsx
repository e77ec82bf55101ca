import {type ReactNode, useMemo} from 'react';
import {Confirm} from '../widgets/menu/confirm.js';
import {useScreens} from '../widgets/screens.js';
import {SurroundingsContext, useQuit, useTalk} from '../widgets/surroundings.js';
import {useHosted} from './hosting/hosted.js';
import {StopHosting} from './hosting/stop-hosting.js';

interface QuitQuestionProps {
	readonly quit: () => void;
	readonly children: ReactNode;
}

/** Goes round a question that `q` has pushed. A second `q` quits. */
export function QuitQuestion({quit, children}: QuitQuestionProps): ReactNode {
	return <SurroundingsContext value={{quit, help: []}}>{children}</SurroundingsContext>;
}

/** On the pages within, `q` asks first among friends. A host, who would end everybody's evening, is always asked. */
export function CarefulQuit({children}: {readonly children: ReactNode}): ReactNode {
	const isHosting = useHosted() !== undefined;
	const hasTalk = useTalk() !== undefined;
	const quit = useQuit();
	const screens = useScreens();
	const surroundings = useMemo(() => {
		const ask = (): void =>
			screens.push(
				<QuitQuestion quit={quit}>
					{isHosting ? (
						<StopHosting yes="Quit" onYes={quit} />
					) : (
						<Confirm title="Parlor" question="Quit Parlor?" yes="Quit" no="Stay" onYes={quit} />
					)}
				</QuitQuestion>,
			);
		return {quit: isHosting ? ask : quit, askToQuit: hasTalk ? ask : undefined, help: []};
	}, [isHosting, hasTalk, quit, screens]);
	return <SurroundingsContext value={surroundings}>{children}</SurroundingsContext>;
}
