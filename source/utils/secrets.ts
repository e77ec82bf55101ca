import {createHash, timingSafeEqual} from 'node:crypto';
import {randomLetters} from './random.js';
import {withoutDirectionMarks} from './text.js';

/** Groups of four letters, about 18 bits each. */
export function randomGroups(count: number): string {
	return Array.from({length: count}, () => randomLetters(4)).join('-');
}

export function digestOf(...parts: readonly string[]): string {
	return createHash('sha256').update(JSON.stringify(parts)).digest('base64url');
}

/** Takes the same time wherever the two differ, and whatever their lengths. */
export function isSameSecret(one: string, other: string): boolean {
	return timingSafeEqual(Buffer.from(digestOf(one)), Buffer.from(digestOf(other)));
}

/** A code as it was made, from a code as it was typed. */
export function tidyCode(text: string): string {
	return withoutDirectionMarks(text)
		.toUpperCase()
		.replace(/[\s\p{Dash}]/gu, '');
}
