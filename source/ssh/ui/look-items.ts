import {itemAt, wrapIndex} from '../../core/lists.js';
import type {Terminal} from '../../terminal/context.js';
import type {ColorDepth} from '../../terminal/look.js';
import type {MenuItem} from '../../widgets/menu-page.js';

const depths: readonly ColorDepth[] = [256, 16, 0];

/** A client's terminal type is only a guess at what it can show, so the visitor has the last word. */
export function lookItems({colors, ascii, setLook}: Terminal): MenuItem[] {
	const stepColors = (step: number): void =>
		setLook({ascii, colors: itemAt(depths, wrapIndex(depths.indexOf(colors) + step, depths.length))});
	const toggleAscii = (): void => setLook({colors, ascii: !ascii});
	return [
		{
			label: 'Colours',
			value: `${colors || 'none'}`,
			explanation: 'Change this if the colours look wrong.',
			hint: 'change',
			choose: () => stepColors(1),
			adjust: stepColors,
		},
		{
			label: 'Characters',
			value: ascii ? 'ASCII' : 'Unicode',
			explanation: 'Choose ASCII if lines and arrows look garbled.',
			hint: 'change',
			choose: toggleAscii,
			adjust: toggleAscii,
		},
	];
}
