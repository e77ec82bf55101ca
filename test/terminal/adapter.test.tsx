import {PassThrough, Writable} from 'node:stream';
import fc from 'fast-check';
import {Text, useInput} from 'ink';
import {useState} from 'react';
import {describe, expect, test} from 'vitest';
import {KeyDecoder} from '../../source/terminal/input/key-decoder.js';
import {lookOf} from '../../source/terminal/look.js';
import {cellsOf} from '../../source/terminal/output/cells.js';
import {Painter} from '../../source/terminal/output/painter.js';
import {Session} from '../../source/terminal/session.js';
import {Screen} from '../support/screen.js';
import {until} from '../support/until.js';

function decode(...chunks) {
	const decoder = new KeyDecoder();
	const inputs = [...chunks.flatMap(chunk => decoder.push(Buffer.from(chunk))), ...decoder.giveUp()];
	return inputs.map(input => input.sequence ?? input.edit?.text ?? input.edit?.kind ?? input.kind);
}

describe('keys', () => {
	test.each([
		['\x1b[A\x1bOA', ['\x1b[A', '\x1b[A']],
		['\x7f\b', ['\b', '\b']],
		['\r\n\n\x1bOM', ['\r', '\r', '\r']],
		['\x1b[1~\x1bOH\x1b[4~', ['\x1b[H', '\x1b[H', '\x1b[F']],
		['jj\r', ['j', 'j', '\r']],
		['é🦊', ['é', '🦊']],
		['\x1b', ['\x1b[27u']],
		['\x1b\x1b', ['\x1b[27u', '\x1b[27u']],
		['\x1bq\x1b\r\x1bé\x1b🦊\x1b\x1b[B\x1b[1;3Ax', ['x']],
		['\x1b\x7f\x1bb\x1b\x1b[D\x1b[1;5C', ['eraseWordBefore', 'wordLeft', 'wordLeft', 'wordRight']],
		['\x01\x05\x15\x17\x0b', ['home', 'end', 'eraseToStart', 'eraseWordBefore', 'eraseToEnd']],
		['\x1b\x03', ['\x1b[27u', 'interrupt']],
		['\x1b\x1b[200~a\x1b[201~', ['\x1b[27u', 'a']],
		['\x1b[1;5P\x1bOP\x1b[15~\x1b[[A\x1b[<0;1;1M\x1b[I\0\x07\u202e', []],
		['\x03\x1a\x0c', ['interrupt', 'suspend', 'repaint']],
		['a\x1b[200~q\r\x03\x1b[A\x1b[201~b', ['a', 'q\r\x03\x1b[A', 'b']],
		['\x1b[200~never ends', []],
	])('%j', (sent, keys) => {
		expect(decode(sent)).toEqual(keys);
		expect(decode(...[...Buffer.from(sent)].map(byte => [byte]))).toEqual(keys);
	});

	test('any bytes give the same keys however they are cut', () => {
		const piece = fc.oneof(
			fc
				.constantFrom('\x1b', '[', 'O', 'A', '1', ';', '~', '\x1b[200~', '\x1b[201~', '\r', '\n', '🦊')
				.map(text => [...Buffer.from(text)]),
			fc.uint8Array({maxLength: 2}).map(bytes => [...bytes]),
		);
		fc.assert(
			fc.property(fc.array(piece, {maxLength: 30}), pieces => {
				expect(decode(...pieces.flat().map(byte => [byte]))).toEqual(decode(pieces.flat()));
			}),
			{numRuns: 500, seed: 1},
		);
	});
});

test.each([
	[{TERM: 'xterm-256color', LANG: 'en_GB.UTF-8'}, 256, false],
	[{TERM: 'xterm'}, 16, false],
	[{TERM: 'xterm', COLORTERM: 'truecolor', LANG: 'C.utf8'}, 256, false],
	[{TERM: 'linux'}, 16, true],
	[{TERM: 'vt100'}, 0, true],
	[{TERM: 'xterm', LANG: 'C.UTF-8', LC_ALL: 'C'}, 16, true],
	[{TERM: 'xterm-256color', NO_COLOR: '1'}, 0, false],
	[{TERM: 'xterm-256color', NO_COLOR: ''}, 256, false],
	[{TERM: 'xterm-256color', FORCE_COLOR: '0'}, 0, false],
	[{TERM: 'xterm', NO_COLOR: '1', FORCE_COLOR: '3'}, 256, false],
])('%j has %i colours, ASCII: %s', (env, colors, ascii) => {
	expect(lookOf(env)).toEqual({colors, ascii});
});

describe('painting', () => {
	const window = {columns: 12, rows: 3};
	const look = {colors: 256, ascii: false};

	const frameOf = text => text.split('\n').map(cellsOf);

	async function shown(frames, size = window, how = look) {
		const screen = new Screen(() => {}, size.columns, size.rows);
		const painter = new Painter(size, how);
		for (const frame of frames) screen.feed(painter.paint(frameOf(frame)));
		await screen.until(() => true);
		return screen;
	}

	test('after any frames the screen equals a fresh one with the last', () => {
		const line = fc
			.array(fc.constantFrom('a', 'b', ' ', '山', 'e\u0301', '─', '\x1b[48;5;28m', '\x1b[49m', '\x1b[7m', '\x1b[0m'), {
				maxLength: 14,
			})
			.map(parts => parts.join(''));
		const frame = fc.array(line, {maxLength: 4}).map(lines => lines.join('\n'));
		return fc.assert(
			fc.asyncProperty(fc.array(frame, {minLength: 2, maxLength: 4}), async frames => {
				expect((await shown(frames)).picture).toEqual((await shown(frames.slice(-1))).picture);
			}),
			{numRuns: 100, seed: 1},
		);
	});

	test.each(['❤️☀️Bo', '山☀️', '👩‍👩‍👧 x'])(
		'%s leaves nothing of the old text, however wide the terminal draws it',
		async name => {
			expect((await shown(['Alexandra', name])).lines).toEqual((await shown([name])).lines);
		},
	);

	test('only what changed is written', () => {
		const painter = new Painter(window, look);
		painter.paint(frameOf('one two\nthree'));
		expect([painter.paint(frameOf('one two\nthree')), painter.paint(frameOf('one too\nthree'))]).toEqual([
			'',
			'\x1b[1;6Ho',
		]);
	});

	test('between two styles with the same effects, only the colour that differs is written', () => {
		const frame = frameOf('\x1b[1;38;5;16;48;5;28ma\x1b[48;5;26mb\x1b[39mc\x1b[22md');
		const painter = new Painter(window, look);
		painter.paint([]);
		expect(painter.paint(frame)).toBe(
			'\x1b[1;1H\x1b[1;38;5;16;48;5;28ma\x1b[48;5;26mb\x1b[39mc\x1b[0;48;5;26md\x1b[0m',
		);
	});

	test('the bottom-right cell is never written, and a large window centres the stage', async () => {
		expect((await shown(['\n\n123456789012'])).lines[2]).toBe('12345678901');
		expect((await shown(['x'], {columns: 170, rows: 54})).lines[2]).toBe('     x');
	});

	test('codes that are not styles never get through', () => {
		expect(new Painter(window, look).paint(frameOf('a\x1b]0;b\x07\x9b'))).toMatch(/Ha]0;b$/);
	});

	test('ASCII keeps the columns', async () => {
		expect((await shown(['► Zoë山│'], window, {colors: 0, ascii: true})).lines[0]).toBe('> Zoe??|');
	});
});

describe('a session', () => {
	function started(app, output = new PassThrough()) {
		const input = new PassThrough();
		const errors = [];
		const session = new Session({
			input,
			output,
			window: {columns: 40, rows: 16},
			look: {colors: 0, ascii: false},
			onInterrupt: () => {},
			onError: error => errors.push(error),
		});
		session.start(app);
		return {session, input, errors};
	}

	test('reports an error in a render or a handler, and shows no source code', async () => {
		const Broken = () => {
			throw new Error('in a render');
		};
		const Touchy = () => {
			useInput(() => {
				throw new Error('in a handler');
			});
			return <Text>fine</Text>;
		};
		const output = new PassThrough();
		const [broken, touchy] = [started(<Broken />, output), started(<Touchy />)];
		touchy.input.write('a');
		await until(() => touchy.errors.length > 0);
		expect([...broken.errors, ...touchy.errors].map(({message}) => message)).toEqual(['in a render', 'in a handler']);
		expect(`${output.read()}`).not.toContain('render');
		for (const {session} of [broken, touchy]) session.close();
	});

	test('gives a reader that has stalled only the newest frame', async () => {
		let pressed = 0;
		const Counter = () => {
			const [count, setCount] = useState(0);
			useInput(() => setCount(count + 1));
			pressed = count;
			return <Text>{count}</Text>;
		};
		const writes = [];
		let resume: (() => void) | undefined;
		const write = (chunk, _encoding, done) => {
			writes.push(`${chunk}`);
			if (resume) done();
			else resume = done;
		};
		const {session, input} = started(<Counter />, new Writable({highWaterMark: 1, write}));
		input.write('a'.repeat(600));
		await until(() => pressed === 600);
		resume();
		await until(() => writes.length > 1);
		expect(writes.slice(1)).toEqual([expect.stringMatching(/H600.\[H.\[\?2026l$/)]);
		session.close();
	});
});
