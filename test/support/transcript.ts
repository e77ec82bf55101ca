import {PassThrough} from 'node:stream';
import {until} from './until.js';

/** The far end of line mode on some streams: all that has come, and a way to wait for more. */
export function transcriptOf(input, ...outputs) {
	const both = new PassThrough({encoding: 'utf8'});
	for (const output of outputs) output.pipe(both, {end: false});
	const far = {
		text: '',
		type: line => input.write(`${line}\n`),
		hears: wanted =>
			until(
				() => (typeof wanted === 'string' ? far.text.includes(wanted) : wanted.exec(far.text)),
				() => far.text,
			),
	};
	both.on('data', text => {
		far.text += text;
	});
	return far;
}
