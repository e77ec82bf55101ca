import {stepFrom} from '../core/lists.js';
import type {Terminal} from '../terminal/context.js';
import type {ColorDepth} from '../terminal/look.js';
import {type MenuItem, stepping} from '../widgets/menu.js';

const depths: readonly ColorDepth[] = [256, 16, 0];

/** A client's terminal type is only a guess at what it can show, so the visitor has the last word. */
export function lookItems({colors, ascii, setLook}: Terminal): MenuItem[] {
	return [
		{
			label: 'Colours',
			value: `${colors || 'none'}`,
			explanation: 'Change this if the colours look wrong.',
			...stepping(step => setLook({ascii, colors: stepFrom(depths, colors, step)})),
		},
		{
			label: 'Characters',
			value: ascii ? 'ASCII' : 'Unicode',
			explanation: 'Choose ASCII if lines and arrows look garbled.',
			...stepping(() => setLook({colors, ascii: !ascii})),
		},
	];
}
