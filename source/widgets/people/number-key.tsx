import type {ReactNode} from 'react';
import type {PersonColor} from '../../core/avatar.js';
import {Tag} from '../text/styled.js';
import {personFills} from './colors.js';

/** A person's own key at one keyboard. Their colour is its ink, since a block of it would run into their animal. */
export function NumberKey({label, color}: {readonly label: string; readonly color: PersonColor}): ReactNode {
	return (
		<Tag fill="black" ink={personFills[color]}>
			{label}
		</Tag>
	);
}
