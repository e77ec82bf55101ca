import {PassThrough} from 'node:stream';
import {Text} from 'ink';
import {afterEach, expect, onTestFinished, test, vi} from 'vitest';
import {Preferences} from '../../source/settings/preferences.js';
import {useTerminal} from '../../source/terminal/context.js';
import {QUESTIONS} from '../../source/terminal/input/answers.js';
import {KeyDecoder} from '../../source/terminal/input/key-decoder.js';
import {palette} from '../../source/terminal/palette.js';
import {Session} from '../../source/terminal/session.js';
import {useKeys} from '../../source/widgets/keys/use-keys.js';
import {until} from '../support/until.js';

const WHITE = '\x1b]11;rgb:ffff/ffff/ffff\x1b\\';
const IDENTITY = '\x1b[?64;1;2;6;9;15;16;17;18;21;22;28;29;42;52c';
const ESCAPE = '\x1b[27u';

afterEach(() => vi.useRealTimers());

/** With `isSlow`, the decoder's patience runs out after every read. */
function decoded(reads, isSlow = false) {
	const decoder = new KeyDecoder();
	return reads
		.flatMap(read => [...decoder.push(Buffer.from(read)), ...(isSlow && decoder.unfinished ? decoder.giveUp() : [])])
		.map(input => input.sequence ?? input.isLight ?? input.kind);
}

test('the answers are no keys, wherever they are cut', () => {
	const text = `a\x1b${WHITE}b\x1b${IDENTITY}c`;
	const cuts = [...text].map((_, at) => [text.slice(0, at), text.slice(at)]);
	for (const reads of [...cuts, [...text]])
		expect(decoded(reads)).toEqual(['a', ESCAPE, true, 'b', ESCAPE, 'answered', 'c']);
});

test('long after the question, a pause in an answer costs an Esc at worst', () => {
	expect(decoded([...WHITE, 'a'], true)).toEqual([ESCAPE, true, 'a']);
	expect(decoded(['\x1b[', ...IDENTITY.slice(2), 'a'], true)).toEqual(['answered', 'a']);
	expect(decoded(['\x1b', '?'], true)).toEqual([ESCAPE, '?']);
});

test.each([
	['rgb:28/2c/34\x07', [false]],
	['rgba:eeee/eeee/eeee/ffff\x07', [true]],
	['nonsense\x07', []],
	['rgb:ff\x1b[A', ['\x1b[A']],
	['rgb:ff\x03', ['interrupt']],
])('the answer %j', (rest, inputs) => {
	expect(decoded([`\x1b]11;${rest}`])).toEqual(inputs);
});

async function asked(preferences = new Preferences()) {
	const far = {input: new PassThrough(), text: '', keys: [], terminal: undefined};
	const output = new PassThrough({encoding: 'utf8'}).on('data', text => {
		far.text += text;
	});
	function App() {
		far.terminal = useTerminal();
		useKeys(key => far.keys.push(key));
		return <Text color={palette.muted}>Hello</Text>;
	}
	const session = new Session({
		input: far.input,
		output,
		window: {columns: 40, rows: 16},
		look: {colors: 256, ascii: false},
		preferences,
		isAsking: true,
		onInterrupt() {},
		onError: console.error,
	});
	onTestFinished(() => session.close());
	session.start(<App />);
	await until(() => far.text.includes('Hello'));
	return Object.assign(far, {session});
}

test('the first frame waits for no answer, which then picks the colours, unless Settings has', async () => {
	const preferences = new Preferences();
	const far = await asked(preferences);
	expect(far.text).toContain(QUESTIONS);
	expect(far.text).toContain('38;5;246');
	far.input.write(`${WHITE}${IDENTITY}a`);
	await until(() => far.text.includes('38;5;242') && far.keys.length > 0);
	expect(far.keys).toEqual(['a']);
	far.text = '';
	preferences.change({background: 'dark'});
	await until(() => far.text.includes('38;5;246'));
});

test('Ctrl-L asks again, and the new answer picks the colours', async () => {
	const far = await asked();
	far.text = '';
	far.input.write(`${IDENTITY}\x0c`);
	await until(() => far.text.includes(QUESTIONS));
	far.input.write(`${WHITE}${IDENTITY}`);
	await until(() => far.text.includes('38;5;242'));
	expect(far.keys).toEqual([]);
});

test('a quick exit waits for the answers, and takes no keys meanwhile', async () => {
	vi.useFakeTimers({toFake: ['performance']});
	const far = await asked();
	const done = vi.fn();
	far.session.release(done);
	expect(done).not.toHaveBeenCalled();
	far.input.write(`a${WHITE}${IDENTITY}`);
	await until(() => done.mock.calls.length > 0);
	expect([far.keys, far.input.readableLength]).toEqual([[], 0]);
});

test('a terminal that never answers holds an exit up only in its first half second', async () => {
	vi.useFakeTimers({toFake: ['performance']});
	const far = await asked();
	vi.advanceTimersByTime(500);
	const done = vi.fn();
	far.session.release(done);
	expect(done).toHaveBeenCalledOnce();
});

test('motion and the bell stop at once', async () => {
	const preferences = new Preferences();
	const far = await asked(preferences);
	await until(() => far.terminal.mayMove());
	preferences.change({motion: false, bell: false});
	expect([far.terminal.mayMove(), far.terminal.ring()]).toEqual([false, false]);
});
