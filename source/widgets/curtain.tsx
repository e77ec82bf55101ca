import {Box} from 'ink';
import type {ReactNode} from 'react';
import {palette} from '../terminal/palette.js';
import {widthOf, wrapWithin} from '../terminal/text.js';
import {centred, Lines} from './spans.js';

interface CurtainProps {
	readonly sentences: readonly string[];
	readonly width: number;
	readonly height: number;
}

/** Hangs where a hand would be. */
export function Curtain({sentences, width, height}: CurtainProps): ReactNode {
	if (sentences.length === 0) return null;
	const inner = Math.min(width, 72) - 2;
	const whole = sentences.join(' ');
	const texts = widthOf(whole) < inner - 2 ? [whole] : sentences;
	const lines = texts.flatMap(text => wrapWithin(text, inner, 1)).map(text => centred([{text, bold: true}], inner));
	// The same space above and below the words.
	const tall = Math.min(height - ((height - lines.length) % 2), lines.length + 6);
	return (
		<Box
			width={inner + 2}
			height={tall}
			marginTop={Math.floor((height - tall) / 2)}
			alignSelf="center"
			alignItems="center"
			borderStyle="round"
			borderColor={palette.muted}
		>
			<Lines lines={lines} />
		</Box>
	);
}
