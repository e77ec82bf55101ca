import {pick} from '../../source/utils/random.js';

export const nested = `${'['.repeat(10_000)}${']'.repeat(10_000)}`;

const oddities = [null, true, -1, 0, 1, 2, 3, 0.5, 1e12, 1e308, '', 'x', 'Wild', '__proto__', [], {}, 'NESTED'];

/** Every field and item in a value, as its holder and its key. */
const placesIn = value =>
	typeof value === 'object' && value !== null
		? Object.keys(value).flatMap(key => [[value, key], ...(key === 'pile' ? [] : placesIn(value[key]))])
		: [];

/** The value as a line, once for each of its parts, with that part nested too deeply for the stack. */
export function* nestedEverywhere(value) {
	for (const [holder, key] of placesIn(value)) {
		const part = holder[key];
		holder[key] = 'NESTED';
		yield `${JSON.stringify(value).replace('"NESTED"', nested)}\n`;
		holder[key] = part;
	}
}

/** Drops, doubles or replaces one part of one of the values. */
export function mutated(values, random) {
	const copy = structuredClone(values);
	// The last line is where damage is not found out by a later one.
	const places = placesIn(random() < 0.5 ? copy.at(-1) : pick([copy[0], pick(copy, random)], random));
	const [holder, key] = pick(places, random);
	const [donor, sameKey] = pick(
		places.filter(([, other]) => other === key),
		random,
	);
	pick(
		[
			() => (Array.isArray(holder) ? holder.splice(key, 1) : delete holder[key]),
			() => Array.isArray(holder) && holder.splice(key, 0, holder[key]),
			() => Object.assign(holder, {[key]: structuredClone(donor[sameKey])}),
			() => Object.assign(holder, {[key]: pick(oddities, random)}),
		],
		random,
	)();
	return copy.map(value => `${JSON.stringify(value).replace('"NESTED"', nested)}\n`).join('');
}

/** What a disk, an editor or a crash could do to any file. */
export function garbled(bytes, random) {
	const [from, to] = [random(), random()]
		.map(share => Math.floor(share * bytes.length))
		.sort((one, other) => one - other);
	const noise = length => Buffer.from(Array.from({length}, () => random() * 256));
	const spliced = (end, piece) => Buffer.concat([bytes.subarray(0, from), piece, bytes.subarray(end)]);
	return pick(
		[
			() => spliced(from + 1, Buffer.from([bytes[from] ^ (1 << (random() * 8))])),
			() => spliced(from, noise(1 + random() * 20)),
			() => spliced(from, Buffer.from(pick(['\n', '"', '\x1b[2J', '\u202e', '9999999999'], random))),
			() => spliced(to, Buffer.alloc(0)),
			() => spliced(to, Buffer.alloc(to - from)),
			() => spliced(from, bytes.subarray(from, to)),
			() => bytes.subarray(0, from),
			() => Buffer.from(bytes.toString(), 'utf16le'),
		],
		random,
	)();
}
