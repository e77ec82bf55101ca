import {PassThrough} from 'node:stream';
import {stripVTControlCharacters} from 'node:util';
import {render} from 'ink-testing-library';
import {afterEach, describe, expect, onTestFinished, test, vi} from 'vitest';
import {Guard} from '../../source/terminal/input/guard.js';
import {KeyQueue} from '../../source/terminal/input/key-queue.js';
import {Keyboard} from '../../source/terminal/input/keyboard.js';
import {edited, fieldOf, textOf, typed} from '../../source/widgets/text-field/field.js';
import {TextField} from '../../source/widgets/text-field/text-field.js';
import {fakeClock} from '../support/party.js';
import {until} from '../support/until.js';

afterEach(() => {
	vi.useRealTimers();
	vi.restoreAllMocks();
});

test.each([
	['a double press', [50], [true]],
	['a press after a look', [700], [false]],
	['a key that is held, and then pressed anew', [660, 200, 200, 200, 200, 300], [true, true, true, true, true, false]],
])('the guard and %s', (_title, pauses, stopped) => {
	const clock = fakeClock();
	const guard = new Guard(clock);
	guard.raise();
	expect(pauses.map(pause => clock.pass(pause) ?? guard.stops(clock.now()))).toEqual(stopped);
});

test('the guard stops a key that arrived early and had to wait', () => {
	const clock = fakeClock();
	const guard = new Guard(clock);
	const arrived = clock.now();
	guard.raise();
	clock.pass(5000);
	expect([guard.isUp(), guard.stops(arrived)]).toEqual([false, true]);
});

describe('the queue', () => {
	function queued(delivered, options = {}) {
		const input = new PassThrough();
		const queue = new KeyQueue(input, key => delivered.push(key.sequence ?? key.kind), options);
		onTestFinished(() => queue.close());
		return input;
	}

	test("lets a lone key pass the other terminals' backlogs", async () => {
		const delivered = [];
		for (let count = 0; count < 10; count++) queued(delivered).write('a'.repeat(400));
		const typist = queued(delivered);
		await until(() => delivered.length > 10);
		const before = delivered.length;
		typist.write('b');
		await until(() => delivered.length === 4001);
		expect(delivered.indexOf('b') - before).toBeLessThanOrEqual(2);
	});

	test('keeps keys waiting for a reply, in their order, but not Ctrl-C', async () => {
		const [delivered, keyboard] = [[], new Keyboard()];
		let reply = () => {};
		const awaitReply = () =>
			keyboard.holdUntil(
				new Promise(resolve => {
					reply = resolve;
				}),
			);
		const input = queued(delivered, {hold: () => keyboard.hold});
		const other = [];
		awaitReply();
		input.write('ab');
		// Another terminal's keys show that these have had their chance.
		queued(other).write('xyz');
		await until(() => other.length === 3);
		expect(delivered).toEqual([]);
		reply();
		await until(() => delivered.length === 2);
		awaitReply();
		input.write('c\x03');
		await until(() => delivered.length === 4);
		expect(delivered).toEqual(['a', 'b', 'c', 'interrupt']);
	});

	test('lets Ctrl-C pass a backlog, but not the few keys before it', async () => {
		const [flooded, typed] = [[], []];
		queued(flooded).write(`${'a'.repeat(5000)}\x03`);
		queued(typed).write('ab\x03');
		await until(() => flooded.includes('interrupt'));
		expect([flooded.length, typed]).toEqual([17, ['a', 'b', 'interrupt']]);
	});
});

describe('a text field', () => {
	const shown = ({characters, at}) => characters.toSpliced(at, 0, '|').join('');

	test.each([
		[['home'], '|Mary Ann 🦊'],
		[['wordLeft', 'wordLeft'], 'Mary |Ann 🦊'],
		[['home', 'wordRight'], 'Mary| Ann 🦊'],
		[['eraseWordBefore', 'eraseWordBefore'], 'Mary |'],
		[['home', 'eraseWordAfter'], '| Ann 🦊'],
		[['left', 'eraseToStart'], '|🦊'],
		[['home', 'right', 'eraseToEnd'], 'M|'],
		[['home', 'backspace', 'end', 'delete', 'up'], 'Mary Ann 🦊|'],
	])('%j leaves %s', (kinds, expected) => {
		expect(shown(kinds.reduce((field, kind) => edited(field, {kind}), fieldOf('Mary Ann 🦊', 20)))).toBe(expected);
	});

	test('is bounded in characters and in accents', () => {
		const type = text => [...text].reduce(typed, fieldOf('', 5));
		expect([textOf(type('山'.repeat(400))), type('山'.repeat(6)).isCut]).toEqual(['山'.repeat(5), true]);
		expect(textOf(type(`e${'\u0301'.repeat(400)}`))).toHaveLength(32);
	});

	test('segments no more text for a key when it is long than when it is short', () => {
		const cost = length => {
			const field = edited(fieldOf('山'.repeat(length), 500), {kind: 'end'});
			const ink = render(<TextField field={field} width={40} />);
			const segment = vi.spyOn(Intl.Segmenter.prototype, 'segment');
			ink.rerender(<TextField field={typed(field, '山')} width={40} />);
			const segmented = segment.mock.calls.join('').length;
			segment.mockRestore();
			expect(stripVTControlCharacters(ink.lastFrame())).toBe(`${'山'.repeat(19)}▏`);
			ink.unmount();
			return segmented;
		};
		cost(30);
		expect(cost(400)).toBe(cost(30));
	});
});
