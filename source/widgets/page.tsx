import {createContext, type ReactNode, useContext, useState} from 'react';
import {useTerminal} from '../terminal/context.js';
import {Frame, type FrameProps} from './frame.js';
import {type Action, keys, labelOf} from './keys.js';
import {Layer} from './layer.js';
import {Reader, type Section} from './reader.js';

/** What `q` and `?` mean on the pages within. */
interface Surroundings {
	quit(): void;
	readonly help: readonly Section[];
}

export const SurroundingsContext = createContext<Surroundings>({quit: () => {}, help: []});

export function useQuit(): () => void {
	return useContext(SurroundingsContext).quit;
}

/** A frame that also answers `?` with its keys, and `q`. */
export function Page(props: FrameProps): ReactNode {
	const {ascii} = useTerminal();
	const {quit, help} = useContext(SurroundingsContext);
	const [isHelping, setIsHelping] = useState(false);
	const actions: Action[] = [
		...props.actions.filter(isReachable),
		{binding: keys.help, hint: 'help', run: () => setIsHelping(true)},
		{binding: keys.quit, hint: 'quit', run: quit},
	];
	const terms = [...new Set(actions.map(({binding}) => binding))].map(
		binding => [labelOf(binding, ascii), binding.help] as const,
	);
	const close = (): void => setIsHelping(false);
	const closeAndQuit = (): void => {
		close();
		quit();
	};

	return (
		<>
			<Layer isHidden={isHelping}>
				<Frame {...props} actions={actions} />
			</Layer>
			{isHelping && (
				<Reader title="Help" sections={[{heading: 'Keys', terms}, ...help]} onClose={close} onQuit={closeAndQuit} />
			)}
		</>
	);
}

/** Where two actions have the same key, as Esc has in a list within a game, the first takes it. */
function isReachable({binding}: Action, index: number, actions: readonly Action[]): boolean {
	return binding.keys.some(key => !actions.slice(0, index).some(other => other.binding.keys.includes(key)));
}
