import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {Caret} from '../../terminal/caret.js';
import {widthOf} from '../../terminal/width.js';
import {useIsShown} from '../page/layer.js';
import {Loud} from '../text/styled.js';
import {useTranslate} from '../text/translation.js';
import type {Field} from './field.js';
/** The part of a field round its cursor. The terminal's own cursor stands there, since input methods draw at it. */
export function TextField({
	field: {characters, at, isSelected},
	width,
}: {
	readonly field: Field;
	readonly width: number;
}): ReactNode {
	const isShown = useIsShown();
	const spelt = characters.map(useTranslate().spell);
	const before = fitting(spelt.slice(0, at).reverse(), width - 2)
		.reverse()
		.join('');
	const after = fitting(spelt.slice(at), width - 1 - widthOf(before)).join('');

	return (
		<Box width={width} flexShrink={0}>
			<Text wrap="truncate">
				<Text inverse={isSelected}>{before}</Text>
				<Loud>▏</Loud>
				{after}
			</Text>
			{isShown && <Caret column={widthOf(before)} />}
		</Box>
	);
}

/** As many as fit, from the first on. */
function fitting(characters: readonly string[], width: number): string[] {
	let room = width;
	const end = characters.findIndex(character => {
		room -= widthOf(character);
		return room < 0;
	});
	return characters.slice(0, end < 0 ? undefined : end);
}
