import {createContext, useContext} from 'react';
import type {PersonColor} from '../../core/avatar.js';
import {palette, type Swatch} from '../../terminal/palette.js';
/** For a name, which must read on the terminal's own background. */
export const personInks: Readonly<Record<PersonColor, Swatch>> = {
	orange: 'peach',
	green: 'leaf',
	blue: 'sky',
	purple: 'orchid',
	pink: 'rose',
	teal: 'teal',
	yellow: 'lemon',
	red: 'coral',
};

/** For pictures and tags. Black reads on each. */
export const personFills: Readonly<Record<PersonColor, Swatch>> = {
	orange: 'orange',
	green: 'lime',
	blue: 'azure',
	purple: 'purple',
	pink: 'pink',
	teal: 'aqua',
	yellow: 'yellow',
	red: 'scarlet',
};

/** A person's colour for text, as Ink takes it. */
export function personInk(color: PersonColor): string {
	return palette[personInks[color]];
}

/** Each name's colour, for the messages within. */
export const NameColorsContext = createContext<ReadonlyMap<string, PersonColor>>(new Map());

/** The ink for a name, as Ink takes it. A name that nobody here has gets none. */
export function useNameColor(): (name: string) => string | undefined {
	const colors = useContext(NameColorsContext);
	return name => {
		const color = colors.get(name);
		return color && personInk(color);
	};
}
