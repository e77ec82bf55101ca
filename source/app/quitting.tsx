import {type ReactNode, useEffect, useMemo} from 'react';
import {Confirm} from '../widgets/confirm.js';
import {useIsShown} from '../widgets/layer.js';
import {useScreens} from '../widgets/screens.js';
import {SurroundingsContext, useQuit, useTalk} from '../widgets/surroundings.js';
import {useHosted} from './hosted.js';
import {StopHosting} from './stop-hosting.js';

interface QuitQuestionProps {
	readonly quit: () => void;
	readonly children: ReactNode;
}

/** Goes round a question that `q` has pushed. A second `q` quits, and talk withdraws it: that `q` began a word. */
export function QuitQuestion({quit, children}: QuitQuestionProps): ReactNode {
	const {pop} = useScreens();
	const isTalking = useTalk()?.line !== undefined;
	const isWithdrawn = useIsShown() && isTalking;
	useEffect(() => {
		if (isWithdrawn) pop();
	}, [isWithdrawn, pop]);
	return <SurroundingsContext value={{quit, help: []}}>{children}</SurroundingsContext>;
}

/** On the pages within, `q` asks first where letters are talk. A host, who would end everybody's evening, is always asked. */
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
