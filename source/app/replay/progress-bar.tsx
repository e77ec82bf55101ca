import {Text} from 'ink';
import type {ReactNode} from 'react';
import {palette} from '../../terminal/palette.js';
import {Muted} from '../../widgets/text/styled.js';

interface ProgressBarProps {
	/** From 0 to 1. */
	readonly share: number;
	readonly width: number;
	/** Whether a knob shows the place, as for something that can be wound back. */
	readonly hasKnob?: boolean;
}

export function ProgressBar({share, width, hasKnob}: ProgressBarProps): ReactNode {
	const track = Math.max(0, hasKnob ? width - 1 : width);
	const done = Math.round(share * track);
	return (
		<Text>
			<Text color={palette.accent}>
				{'━'.repeat(done)}
				{hasKnob && '◆'}
			</Text>
			<Muted>{'─'.repeat(track - done)}</Muted>
		</Text>
	);
}
