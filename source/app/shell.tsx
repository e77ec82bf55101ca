import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {msg} from '../messages/message.js';
import {TerminalContext, useTerminal} from '../terminal/context.js';
import {smallest} from '../terminal/size.js';
import {wrap} from '../terminal/text.js';
import {Layer} from '../widgets/layer.js';
import {centred, Lines} from '../widgets/spans.js';
import {SurroundingsContext} from '../widgets/surroundings.js';
import {useTranslate} from '../widgets/translation.js';

/** Goes round every screen: it gives them a way to quit, and keeps them waiting while the window is too small. */
export function Shell({quit, children}: {readonly quit: () => void; readonly children: ReactNode}): ReactNode {
	const terminal = useTerminal();
	const isTooSmall = terminal.columns < smallest.columns || terminal.rows < smallest.rows;
	const surroundings = useMemo(() => ({quit, help: []}), [quit]);
	const usable = useMemo(() => (isTooSmall ? {...terminal, ...smallest} : terminal), [terminal, isTooSmall]);
	return (
		<SurroundingsContext value={surroundings}>
			<Layer isHidden={isTooSmall}>
				<TerminalContext value={usable}>{children}</TerminalContext>
			</Layer>
			{isTooSmall && <TooSmall />}
		</SurroundingsContext>
	);
}

/** No letter does anything here, since somebody may be in the middle of a message. */
function TooSmall(): ReactNode {
	const {columns, rows} = useTerminal();
	const t = useTranslate();
	const sentences = [
		t('window.needed', smallest),
		t('window.actual', {columns, rows}),
		t('window.advice', {key: msg('key.interrupt')}),
	];
	const lines = sentences.flatMap(sentence => wrap(sentence, columns)).slice(0, rows);
	return (
		<Box width={columns} height={rows} alignItems="center">
			<Lines lines={lines.map(text => centred([{text}], columns))} />
		</Box>
	);
}
