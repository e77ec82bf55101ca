import {Box} from 'ink';
import {type ReactNode, useMemo, useSyncExternalStore} from 'react';
import {msg} from '../messages/message.js';
import {TerminalContext, useTerminal} from '../terminal/context.js';
import {smallest} from '../terminal/size.js';
import {Layer} from '../widgets/page/layer.js';
import {SurroundingsContext} from '../widgets/page/surroundings.js';
import {Sentences} from '../widgets/text/fitting.js';
import {useTranslate} from '../widgets/text/translation.js';
import {InLanguage} from './settings/in-language.js';

/** Goes round every screen: it gives them their language and a way to quit, and keeps them waiting while the window is too small. */
export function Shell({quit, children}: {readonly quit: () => void; readonly children: ReactNode}): ReactNode {
	const terminal = useTerminal();
	const isTooSmall = terminal.columns < smallest.columns || terminal.rows < smallest.rows;
	const surroundings = useMemo(() => ({quit, help: []}), [quit]);
	const usable = useMemo(() => (isTooSmall ? {...terminal, ...smallest} : terminal), [terminal, isTooSmall]);
	const language = useSyncExternalStore(terminal.preferences.subscribe, () => terminal.preferences.language);
	return (
		<InLanguage language={language}>
			<SurroundingsContext value={surroundings}>
				<Layer isHidden={isTooSmall}>
					<TerminalContext value={usable}>{children}</TerminalContext>
				</Layer>
				{isTooSmall && <TooSmall />}
			</SurroundingsContext>
		</InLanguage>
	);
}

/** No letter does anything here, since somebody may be in the middle of a message. */
function TooSmall(): ReactNode {
	const {columns, rows} = useTerminal();
	const t = useTranslate();

	return (
		<Box width={columns} height={rows} flexDirection="column" overflow="hidden">
			<Box flexDirection="column" flexShrink={0} flexGrow={1} justifyContent="center">
				<Box flexDirection="column">
					<Sentences text={t('window.needed', smallest)} isCentred />
					<Sentences text={t('window.actual', {columns, rows})} isCentred />
					<Sentences text={t('window.advice', {key: msg('key.interrupt')})} isCentred />
				</Box>
			</Box>
		</Box>
	);
}
