import {Text} from 'ink';
import type {ReactNode} from 'react';
import {useTerminal} from '../../terminal/context.js';
import {palette} from '../../terminal/palette.js';
import {Muted} from '../../widgets/text/styled.js';
import {useTranslate} from '../../widgets/text/translation.js';

const WEEK = 7;

/** A diamond for each day of the streak's latest week, and the count. */
export function Streak({days}: {readonly days: number}): ReactNode {
	const t = useTranslate();
	const [full, empty] = useTerminal().ascii ? ['#', '.'] : ['◆', '◊'];
	const filled = days === 0 ? 0 : ((days - 1) % WEEK) + 1;
	return (
		<Text wrap="truncate">
			<Text color={palette.accent}>{full.repeat(filled)}</Text>
			<Muted>{`${empty.repeat(WEEK - filled)}  ${t('puzzle.streak', {count: days})}`}</Muted>
		</Text>
	);
}
