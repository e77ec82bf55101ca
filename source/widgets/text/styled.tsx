import type {TextProps} from 'ink';
import {Text} from 'ink';
import type {ReactNode} from 'react';
import {useTerminal} from '../../terminal/context.js';
import {palette, type Swatch} from '../../terminal/palette.js';

/** Text that matters less than what is round it. */
export function Muted(props: TextProps): ReactNode {
	return <Text color={palette.muted} {...props} />;
}

/** Text that must not be missed. */
export function Loud(props: TextProps): ReactNode {
	return <Text bold color={palette.accent} {...props} />;
}

interface TagProps {
	readonly fill: Swatch;
	readonly ink?: Swatch;
	readonly children: ReactNode;
}

/** A few characters on a colour. Without colours they are inverted. It can stand inside a `Text`. */
export function Tag({fill, ink = 'black', children}: TagProps): ReactNode {
	const hasColor = useTerminal().colors > 0;
	return (
		<Text bold inverse={!hasColor} color={palette[ink]} backgroundColor={palette[fill]} wrap="truncate">
			{' '}
			{children}{' '}
		</Text>
	);
}
