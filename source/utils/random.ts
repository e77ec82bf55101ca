import {createHash, randomBytes, randomInt} from 'node:crypto';
import {uniformFloat64} from 'pure-rand/distribution/uniformFloat64';
import {xoroshiro128plusFromState} from 'pure-rand/generator/xoroshiro128plus';
import {itemAt} from './lists.js';

/** Like `Math.random`. */
export interface Random {
	(): number;
	/** Where a seeded stream stands, for `resumedRandom`. */
	readonly state?: () => readonly number[];
}

export function newSeed(): string {
	return randomBytes(16).toString('hex');
}

/** Capitals for an id or a code, none of which can be misread as a digit. */
export function randomLetters(count: number): string {
	const letters = 'ABCDEFGHJKMNPQRSTUVWXYZ';
	return Array.from({length: count}, () => letters.charAt(randomInt(letters.length))).join('');
}

/** A stream that depends on its labels alone, so that using one stream never shifts another. */
export function seededRandom(...labels: readonly (string | number)[]): Random {
	const hash = createHash('sha256').update(JSON.stringify(labels)).digest();
	return resumedRandom([0, 4, 8, 12].map(offset => hash.readInt32LE(offset)));
}

export function resumedRandom(state: readonly number[]): Random {
	const generator = xoroshiro128plusFromState(state);
	return Object.assign(() => uniformFloat64(generator), {state: () => generator.getState()});
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
	return itemAt(items, Math.floor(random() * items.length));
}

/** Fisher-Yates, in place. Without `random` it uses the system's generator, which nobody can predict. */
export function shuffle<Item>(items: Item[], random?: Random): void {
	for (let last = items.length - 1; last > 0; last--) {
		const other = random ? Math.floor(random() * (last + 1)) : randomInt(last + 1);
		const item = items[last] as Item;
		items[last] = items[other] as Item;
		items[other] = item;
	}
}
