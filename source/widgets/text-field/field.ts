import type {Edit} from '../../terminal/input/edits.js';
import {clamp} from '../../utils/lists.js';
import {graphemes, printable, withoutDirectionMarks} from '../../utils/text.js';

/** A line of text being typed. It is kept in whole characters, so that a key costs the same however long it is. */
export interface Field {
	readonly characters: readonly string[];
	/** The number of characters before the cursor. */
	readonly at: number;
	/** The most characters that it takes. */
	readonly limit: number;
	/** Whether typing replaces all of it. */
	readonly isSelected?: boolean;
	/** Whether the last thing typed found no room. */
	readonly isCut?: boolean;
}

/** More than the longest emoji has. A letter can be given accents without end. */
const MAX_CODE_UNITS_EACH = 32;

export function fieldOf(text: string, limit: number): Field {
	const characters = graphemes(text).slice(0, limit);
	return {characters, at: characters.length, limit, isSelected: text !== ''};
}

export function textOf({characters}: Field): string {
	return characters.join('');
}

export function typed(field: Field, text: string): Field {
	const {characters, at, limit} = field.isSelected ? fieldOf('', field.limit) : field;
	// What is typed may belong to the character before it, as an accent or the rest of an emoji does.
	const start = Math.max(0, at - 1);
	const offered = graphemes(characters.slice(start, at).join('') + text);
	const taken = offered.slice(0, limit - characters.length + at - start);
	if (taken.some(character => character.length > MAX_CODE_UNITS_EACH)) return field;
	return {
		characters: characters.toSpliced(start, at - start, ...taken),
		at: start + taken.length,
		limit,
		isCut: taken.length < offered.length,
	};
}

/** After a paste or a key that types nothing. One that is of no use to a line of text changes nothing. */
export function edited(field: Field, edit: Edit | {readonly kind: string}): Field {
	if ('text' in edit) return typed(field, printable(withoutDirectionMarks(edit.text).replace(/\s+/g, ' ').trim()));
	const {characters, at, limit} = field;
	const within = (place: number): number => clamp(place, 0, characters.length);
	const moveTo = (place: number): Field => ({characters, at: within(place), limit});
	const eraseTo = (place: number): Field => {
		const start = Math.min(at, within(place));
		return {characters: characters.toSpliced(start, Math.abs(within(place) - at)), at: start, limit};
	};
	const edits: Record<string, () => Field> = {
		left: () => moveTo(at - 1),
		right: () => moveTo(at + 1),
		home: () => moveTo(0),
		end: () => moveTo(characters.length),
		wordLeft: () => moveTo(wordEdge(field, -1)),
		wordRight: () => moveTo(wordEdge(field, 1)),
		backspace: () => eraseTo(at - 1),
		delete: () => eraseTo(at + 1),
		eraseWordBefore: () => eraseTo(wordEdge(field, -1)),
		eraseWordAfter: () => eraseTo(wordEdge(field, 1)),
		eraseToStart: () => eraseTo(0),
		eraseToEnd: () => eraseTo(characters.length),
	};
	return edits[edit.kind]?.() ?? field;
}

function wordEdge({characters, at}: Field, step: 1 | -1): number {
	let place = at;
	const ahead = (): string | undefined => characters[step > 0 ? place : place - 1];
	while (ahead() === ' ') place += step;
	while ((ahead() ?? ' ') !== ' ') place += step;
	return place;
}
