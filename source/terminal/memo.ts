/** Remembers results for about the last `size` texts. When it is full it starts a new page, and drops the oldest. */
export function memoized<Result>(size: number, compute: (text: string) => Result): (text: string) => Result {
	let current = new Map<string, Result>();
	let previous = new Map<string, Result>();
	return text => {
		const known = current.get(text);
		if (known !== undefined) return known;
		const result = previous.get(text) ?? compute(text);
		if (current.size >= size) [previous, current] = [current, new Map()];
		current.set(text, result);
		return result;
	};
}
