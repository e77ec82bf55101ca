import {fail} from '../core/errors.js';
import {msg} from '../messages/message.js';
import {excerpt} from '../utils/text.js';

const MS_A_MINUTE = 60_000;
const MS_A_DAY = 24 * 60 * MS_A_MINUTE;

/** An instant, and how many minutes the clocks where it is are ahead of Greenwich. */
export interface LocalTime {
	readonly ms: number;
	readonly zone: number;
}

export function localTime(ms: number): LocalTime {
	// A plain minus sign would give -0 at Greenwich.
	return {ms, zone: 0 - new Date(ms).getTimezoneOffset()};
}

/** A day is a date on the calendar, counted from 1 January 1970. */
export function dayOf({ms, zone}: LocalTime): number {
	return Math.floor((ms + zone * MS_A_MINUTE) / MS_A_DAY);
}

/** From 0 for Monday. */
export function weekdayOf(day: number): number {
	return (new Date(day * MS_A_DAY).getUTCDay() + 6) % 7;
}

/** `2031-03-09`. */
export function spellDay(day: number): string {
	return new Date(day * MS_A_DAY).toISOString().slice(0, 10);
}

/** Throws unless the calendar has that date. */
export function parseDay(text: string): number {
	const [, year, month = '', date = ''] = /^(\d{4})-(\d\d?)-(\d\d?)$/.exec(text.normalize('NFKC').trim()) ?? [];
	if (!year) fail(msg('puzzle.malformedDate', {text: excerpt(text)}));
	const spelt = `${year}-${month.padStart(2, '0')}-${date.padStart(2, '0')}`;
	const day = Date.parse(spelt) / MS_A_DAY;
	// `Date` takes 30 February for a day in March.
	return Number.isNaN(day) || spellDay(day) !== spelt ? fail(msg('puzzle.noSuchDate', {text: spelt})) : day;
}
