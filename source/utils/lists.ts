/** The item at an index that the caller knows to exist. */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
	const item = items[index];
	if (item === undefined) throw new RangeError(`There is no item ${index} among ${items.length}.`);
	return item;
}

/** Brings an index back into `0..length - 1`, as on a ring. */
export function wrapIndex(index: number, length: number): number {
	return ((index % length) + length) % length;
}

/** The item that is some steps on from another, as on a ring. */
export function stepFrom<Item>(items: readonly Item[], item: Item, step: number): Item {
	return items[wrapIndex(items.indexOf(item) + step, items.length)] as Item;
}

export function clamp(value: number, least: number, most: number): number {
	return Math.max(least, Math.min(most, value));
}

/** The whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
	const numbers: number[] = [];
	for (let number = first; number <= last; number++) numbers.push(number);
	return numbers;
}

export function chunks<Item>(items: readonly Item[], size: number): Item[][] {
	return range(0, Math.ceil(items.length / size) - 1).map(index => items.slice(index * size, (index + 1) * size));
}

/** All the items that share the highest score. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
	const scores = items.map(score);
	const highest = Math.max(...scores);
	return items.filter((_, index) => scores[index] === highest);
}
