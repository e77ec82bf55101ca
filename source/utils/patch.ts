import {isRecord} from './records.js';

/** How to make one piece of plain data from another. A number stands for the old list's item at that index. */
export type Patch =
	| {readonly value: unknown}
	| {readonly fields: Readonly<Record<string, Patch>>}
	| {readonly items: readonly (number | Patch)[]};

type Fields = Readonly<Record<string, unknown>>;

/** It goes by identity, so it is small where the two share their unchanged parts. */
export function patchBetween(old: unknown, next: unknown): Patch {
	if (Array.isArray(old) && Array.isArray(next)) {
		// Long lists slide along, so an item is looked for from where the one before it was found.
		let from = 0;
		const items = next.map((item): number | Patch => {
			const index = old.indexOf(item, from);
			if (index >= 0) from = index + 1;
			return index < 0 ? {value: item} : index;
		});
		return items.some(item => typeof item === 'number') ? {items} : {value: next};
	}
	if (!isRecord(old) || !isRecord(next) || Object.keys(old).some(key => !(key in next))) return {value: next};
	const changed = Object.keys(next).filter(key => old[key] !== next[key] || !(key in old));
	return {fields: Object.fromEntries(changed.map(key => [key, patchBetween(old[key], next[key])]))};
}

/** Whatever the patch leaves alone stays the same object. */
export function patched(old: unknown, patch: Patch): unknown {
	if ('value' in patch) return patch.value;
	if ('items' in patch)
		return patch.items.map(item => (typeof item === 'number' ? (old as unknown[])[item] : patched(undefined, item)));
	const changes = Object.entries(patch.fields).map(([key, part]) => [key, patched((old as Fields)[key], part)]);
	return {...(old as Fields), ...Object.fromEntries(changes)};
}
