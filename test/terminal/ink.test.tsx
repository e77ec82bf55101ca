import {PassThrough} from 'node:stream';
import chalk from 'chalk';
import fc from 'fast-check';
import {Box, Static, Text, Transform} from 'ink';
import {render} from 'ink-testing-library';
import {createRef, memo} from 'react';
import stringWidth from 'string-width';
import {expect, onTestFinished, test} from 'vitest';
import wrapText from '../../source/terminal/ink/wrap-text.js';
import {Session} from '../../source/terminal/session.js';
import {drawnAsShipped, drawnByStockInk, expectSameAsStockInk} from '../support/stock-ink.js';
import {until} from '../support/until.js';

chalk.level = 2;

const size = {columns: 40, rows: 24};

function mounted(content) {
	const root = createRef();
	const tree = children => (
		<Box ref={root} width={30} height={23} flexDirection="column">
			{children}
		</Box>
	);
	const ink = render(tree(content));
	onTestFinished(() => ink.unmount());
	return {root: root.current, show: children => ink.rerender(tree(children))};
}

const at = (x, y, children, box = {}) => (
	<Box position="absolute" marginLeft={x} marginTop={y} {...box}>
		{children}
	</Box>
);
const colors = ['red', 'blueBright', 'gray', '#ff8800', '#abc', 'rgb(10, 200, 90)', 'ansi256(99)', 'nonsense'];
const effects = ['bold', 'dimColor', 'italic', 'underline', 'strikethrough', 'inverse'];
const long = (
	<>
		The quick <Text color="red">brown 山田 fox jumps</Text> over Wolfeschlegelsteinhausen
	</>
);
const block = <Text color="green">{'abcdefgh\nijklmnop\nqrstuvwx\nyz012345'}</Text>;

const sheet = {
	colours: colors.map(color => (
		<Box key={color}>
			<Text color={color}>ink</Text>
			<Text backgroundColor={color}>on it</Text>
			<Box width={3} backgroundColor={color} />
			<Box borderStyle="single" borderTop={false} borderBottom={false} borderColor={color} />
		</Box>
	)),
	effects: effects.map(effect => (
		<Text key={effect} {...{[effect]: true}}>
			a b <Text color="cyan">c</Text> <Text italic>d</Text> e <Text bold>f</Text>
		</Text>
	)),
	wrapping: ['wrap', 'truncate', 'truncate-start', 'truncate-middle', 'truncate-end'].map(wrap => (
		<Box key={wrap} width={14}>
			<Text wrap={wrap} underline>
				{long}
			</Text>
		</Box>
	)),
	overflow: ['overflow', 'overflowX', 'overflowY'].map(overflow => (
		<Box key={overflow} width={6} height={4} marginBottom={2} borderStyle="round" {...{[overflow]: 'hidden'}}>
			{at(-1, -1, block, {width: 8})}
		</Box>
	)),
	'a clip in a clip': (
		<Box width={7} height={4} padding={1} overflow="hidden">
			<Box width={3} height={2} overflow="hidden">
				{at(-1, 0, block, {width: 8})}
			</Box>
			{at(4, 0, block, {width: 8})}
		</Box>
	),
	boxes: (
		<>
			<Box borderStyle="double" borderColor="red" borderTopColor="#00ff00" borderLeftDimColor backgroundColor="blue">
				<Text>inherited</Text>
				<Text>
					<Text bold backgroundColor="ansi256(160)">
						a
					</Text>
					{'b\n'}
					<Text color="ansi256(117)">{'c\nd'}</Text>
				</Text>
			</Box>
			<Box borderStyle="classic" borderRight={false} borderTop={false} borderDimColor height={3} />
		</>
	),
	transforms: (
		<>
			<Transform transform={(line, index) => `${index}: ${line}`}>{block}</Transform>
			<Text italic>
				a <Transform transform={(text, index) => text.toUpperCase() + index}>nested</Transform>
			</Text>
		</>
	),
	positions: (
		<>
			{at(-3, 0, block)}
			{at(3, 1, <Text inverse>over</Text>)}
			{at(26, 21, block, {width: 8})}
			<Box display="none">{block}</Box>
		</>
	),
	'codes in a text': <Text>{'a\x1b[2Jb\x1b[1;1Hc \x1b[32md\x1b[39m 🦊 e\u0301 f'}</Text>,
};

test.each(Object.keys(sheet))('as in stock Ink: %s', name => expectSameAsStockInk(mounted(sheet[name]).root, size));

test('after any changes, what is kept from earlier frames is still right', () => {
	const Item = memo(({text, color, width, isHidden, isFramed}) => (
		<Box width={width} flexShrink={0} display={isHidden ? 'none' : 'flex'} borderStyle={isFramed ? 'round' : undefined}>
			<Box flexGrow={1} justifyContent="flex-end">
				<Text>
					<Text color={color}>{text}</Text>!
				</Text>
			</Box>
		</Box>
	));
	const change = fc.tuple(
		fc.nat(2),
		fc.constantFrom(
			...['a', 'two words', 'b\nc'].map(text => ({text})),
			...['red', 'blue'].map(color => ({color})),
			...[6, 9].map(width => ({width})),
			...[true, false].flatMap(is => [{isHidden: is}, {isFramed: is}]),
		),
	);
	return fc.assert(
		fc.asyncProperty(fc.array(change, {minLength: 8, maxLength: 12}), async changes => {
			const items = [0, 1, 2].map(() => ({text: 'a', width: 6}));
			const row = () => (
				<Box>
					{items.map((item, key) => (
						<Item key={key} {...item} />
					))}
				</Box>
			);
			const {root, show} = mounted(row());
			for (const [index, changed] of changes) {
				Object.assign(items[index], changed);
				show(row());
				await expectSameAsStockInk(root, size);
			}
		}),
		{numRuns: 12, seed: 1},
	);
});

test('an inner clip never reaches past an outer one, as it does in stock Ink', async () => {
	const {root} = mounted(
		<Box width={3} height={1} overflow="hidden">
			{at(0, 0, block, {width: 8, overflow: 'hidden'})}
		</Box>,
	);
	expect((await drawnAsShipped(root, size)).text.trim()).toBe('abc');
	expect((await drawnByStockInk(root, size)).lines[0]).toBe('abcdefgh');
});

test('a text that starts above the screen shows its other lines, which stock Ink drops', async () => {
	const {root} = mounted(at(0, -3, block));
	expect((await drawnAsShipped(root, size)).text.trim()).toBe('yz012345');
	expect((await drawnByStockInk(root, size)).text.trim()).toBe('');
});

test.each(['truncate', 'truncate-middle', 'truncate-start'])('%s keeps wide characters within any width', how => {
	for (let width = 1; width < 20; width++) {
		expect([width - 1, width]).toContain(stringWidth(wrapText('a漢字漢字漢字漢字漢字', width, how)));
	}
});

test('a row that follows a full one starts at the edge, and an indent that was written stays', () => {
	expect(wrapText('abcd \x1b[1mef\x1b[22m\n gh', 4)).toBe('abcd\n\x1b[1mef\x1b[22m\n gh');
});

test('bold resumes after a dim text inside it, which in stock Ink it does not', async () => {
	const {root} = mounted(
		<Text bold>
			a<Text dimColor>b</Text>c
		</Text>,
	);
	const isBold = ({terminal}) => Boolean(terminal.buffer.active.getLine(0).getCell(2).isBold());
	expect([isBold(await drawnAsShipped(root, size)), isBold(await drawnByStockInk(root, size))]).toEqual([true, false]);
});

test.each([
	['covered on its left', at(2, 0, <Text>x</Text>), '山x 川|'],
	['covered on its right', at(3, 0, <Text>x</Text>), '山 x川|'],
	['covered by another', at(1, 0, <Text>海</Text>), ' 海 川|'],
	[
		'clipped',
		at(0, 0, at(-1, 0, <Text>海海海</Text>, {width: 6}), {width: 4, height: 1, overflow: 'hidden'}),
		' 海 川|',
	],
])('a wide character that is half %s leaves the columns in place', async (_, cover, line) => {
	const {root} = mounted(
		<>
			<Text>山田川|</Text>
			{cover}
		</>,
	);
	expect((await drawnAsShipped(root, size)).lines[0]).toBe(line);
});

test.each([
	[16, [1, 12, 10, 9, 15]],
	[0, [-1, -1, -1, -1, -1]],
])('any colour is reduced to %i', async (depth, expected) => {
	const {root} = mounted(
		<Text>
			{['red', 'blueBright', '#00ff00', 'rgb(255, 0, 0)', 'ansi256(255)'].map(color => (
				<Text key={color} color={color}>
					x
				</Text>
			))}
		</Text>,
	);
	const line = (await drawnAsShipped(root, size, depth)).terminal.buffer.active.getLine(0);
	expect(expected.map((_, x) => line.getCell(x).getFgColor())).toEqual(expected);
});

test('<Static> says why it cannot be used', async () => {
	const errors = [];
	const streams = {input: new PassThrough(), output: new PassThrough()};
	const look = {colors: 0, ascii: false};
	const session = new Session({...streams, window: size, look, onInterrupt() {}, onError: error => errors.push(error)});
	session.start(<Static items={['a']}>{item => <Text key={item}>{item}</Text>}</Static>);
	await until(() => errors.length > 0);
	session.close();
	expect(errors[0].message).toMatch(/<Static>.*scrollback/);
});
