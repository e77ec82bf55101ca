import {type ReactNode, useMemo} from 'react';
import {Confirm} from '../widgets/confirm.js';
import {useScreens} from '../widgets/screens.js';
import {SurroundingsContext, useQuit} from '../widgets/surroundings.js';
import {useHosted} from './hosted.js';

export function StopHosting({yes, onYes}: {readonly yes: string; readonly onYes: () => void}): ReactNode {
	const question = 'Stop hosting?\nYour friends are disconnected. The table will be there next time.';
	return <Confirm title="Parlor" question={question} yes={yes} no="Keep hosting" isFinal onYes={onYes} />;
}

/** For a host, quitting ends everybody's evening, so on the pages within it asks first. */
export function HostsQuit({children}: {readonly children: ReactNode}): ReactNode {
	const isHosting = useHosted() !== undefined;
	const quit = useQuit();
	const screens = useScreens();
	const surroundings = useMemo(() => {
		const question = (
			<SurroundingsContext value={{quit, help: []}}>
				<StopHosting yes="Quit" onYes={quit} />
			</SurroundingsContext>
		);
		return {quit: isHosting ? () => screens.push(question) : quit, help: []};
	}, [isHosting, quit, screens]);
	return <SurroundingsContext value={surroundings}>{children}</SurroundingsContext>;
}
