/**
 * `next`, with every part that equals the same part of `old` replaced by that. Both are plain data. A list is kept
 * whole or not at all: the long ones slide along, so that comparing past their first difference would find nothing.
 */
export function shareUnchanged<Value>(old: unknown, next: Value): Value {
	if (old === next || !isObject(old) || !isObject(next) || Array.isArray(old) !== Array.isArray(next)) return next;
	if (Array.isArray(next)) {
		const isSame =
			next.length === old.length && next.every((item, index) => shareUnchanged(old[index], item) === old[index]);
		return (isSame ? old : next) as Value;
	}
	const keys = Object.keys(next);
	let merged: Record<string, unknown> = next;
	let isSame = keys.length === Object.keys(old).length;
	for (const key of keys) {
		const part = shareUnchanged(old[key], next[key]);
		isSame &&= part === old[key] && key in old;
		if (part === next[key]) continue;
		// Keeping `next` itself lets the following comparison end at once, if its maker has cached it.
		if (merged === next) merged = {...next};
		merged[key] = part;
	}
	return (isSame ? old : merged) as Value;
}

function isObject(value: unknown): value is Record<string, unknown> {
	return typeof value === 'object' && value !== null;
}
