/** What a `Map` and a `WeakMap` have in common. */
interface Keyed<Key, Value> {
	get(key: Key): Value | undefined;
	set(key: Key, value: Value): unknown;
}

/** The value for a key, which is made and kept if there is none yet. */
export function getOrAdd<Key, Value>(map: Keyed<Key, Value>, key: Key, make: () => NoInfer<Value>): Value {
	const value = map.get(key) ?? make();
	map.set(key, value);
	return value;
}
