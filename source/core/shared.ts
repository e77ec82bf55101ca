/** `next`, with every part that equals the same part of `old` replaced by that. Both are plain data. */
export function shared<Value>(old: unknown, next: Value): Value {
	if (old === next || !isRecord(old) || !isRecord(next) || Array.isArray(old) !== Array.isArray(next)) return next;
	const keys = Object.keys(next);
	const merged = (Array.isArray(next) ? [] : {}) as Record<string, unknown>;
	let isSame = keys.length === Object.keys(old).length;
	let isNew = true;
	for (const key of keys) {
		merged[key] = shared(old[key], next[key]);
		isSame &&= merged[key] === old[key] && key in old;
		isNew &&= merged[key] === next[key];
	}
	// Keeping `next` itself lets the following comparison end at once, if its maker has cached it.
	return (isSame ? old : isNew ? next : merged) as Value;
}

function isRecord(value: unknown): value is Record<string, unknown> {
	return typeof value === 'object' && value !== null;
}
