import {type Message, msg} from './message.js';

/** In seconds, the largest first. */
export const timeUnits = {days: 86_400, hours: 3600, minutes: 60, seconds: 1} as const;

type TimeUnit = keyof typeof timeUnits;

const units = Object.keys(timeUnits) as TimeUnit[];

/** Two minutes are still counted in seconds, two hours in minutes, and two days in hours. */
export function unitForCountdown(seconds: number): TimeUnit {
	return units.find(unit => seconds > 2 * timeUnits[unit]) ?? 'seconds';
}

/** `45 s`, `5 hours`: rounded up, or with `isBrief` as `45s`, `5h`. */
export function showCountdown(seconds: number, isBrief = false): Message {
	const unit = unitForCountdown(seconds);
	const count = Math.ceil(seconds / timeUnits[unit]);
	return msg(isBrief ? `duration.brief.${unit}` : `duration.${unit}`, {count});
}

/** `90 s`, `1 day`: exactly. */
export function showDuration(seconds: number): Message {
	const whole = units.find(unit => seconds % timeUnits[unit] === 0) ?? 'seconds';
	const unit = seconds <= 2 * timeUnits.minutes ? 'seconds' : whole;
	return msg(`duration.${unit}`, {count: seconds / timeUnits[unit]});
}

/** The seconds in `30`, `30s`, `5 min`, `1.5h` or `1 day`, or `NaN`. */
export function parseDuration(text: string): number {
	const [, count, word = 's'] =
		/^(\d+(?:[.,]\d)?) ?(s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?)?$/.exec(text.toLowerCase()) ?? [];
	const unit = units.find(each => each[0] === word[0]) ?? 'seconds';
	return Math.round(Number(count?.replace(',', '.')) * timeUnits[unit] * 10) / 10;
}

/** For the start of an ISO text: `2031-03-09`. */
export function showDay(iso: string): Message {
	const [year = '', month = '', day = ''] = iso.split(/[-T]/);
	return msg('date.day', {year, month, day});
}

/** In local time, to the minute. */
export function showTime(ms: number): Message {
	const iso = new Date(ms - new Date(ms).getTimezoneOffset() * 60_000).toISOString();
	return msg('date.time', {day: showDay(iso), hour: iso.slice(11, 13), minute: iso.slice(14, 16)});
}
