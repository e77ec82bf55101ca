import {Readable} from 'node:stream';
import {expect, test} from 'vitest';
import {LineReader} from '../../source/utils/line-reader.js';

async function linesOf(chunks) {
	const reader = new LineReader(Readable.from(chunks));
	const lines = [];
	for (let line = await reader.read(); line !== null; line = await reader.read()) lines.push(line);
	return lines;
}

test.each(['é\n\nb\n', 'é\r\n\r\nb\r\n', 'é\r\rb', '\ufeffé\n\nb'])(
	'%j is three lines, whole or a byte at a time',
	async text => {
		const bytes = Buffer.from(text);
		expect(await linesOf([bytes])).toEqual(['é', '', 'b']);
		expect(await linesOf([...bytes].map(byte => Buffer.of(byte)))).toEqual(['é', '', 'b']);
	},
);

test('UTF-16 is read too', async () => {
	expect(await linesOf([Buffer.from('\ufeff1 2\r\n', 'utf16le')])).toEqual(['1 2']);
});

test('a very long line is cut as it arrives, and the next is whole', async () => {
	const megabyte = Buffer.alloc(2 ** 20, 'a');
	expect(await linesOf([...Array(20).fill(megabyte), Buffer.from('\nnext')])).toEqual(['a'.repeat(1001), 'next']);
});
