import {Text} from 'ink';
import {expect, test, vi} from 'vitest';
import {range} from '../../source/utils/lists.js';
import {bindings} from '../../source/widgets/keys/bindings.js';
import {LogScroller} from '../../source/widgets/page/log-scroller.js';
import {ScreensProvider} from '../../source/widgets/page/screens.js';
import {mount} from '../support/app.js';
import {KEY} from '../support/screen.js';

const [PAGE_UP, PAGE_DOWN] = ['\x1b[5~', '\x1b[6~'];

/** Every third entry takes two rows. */
function open(count) {
	const show = vi.fn(number => <Text>{number % 3 === 0 ? `<${number}\n${number}>` : `<${number} ${number}>`}</Text>);
	const screen = mount(
		<ScreensProvider>
			<LogScroller title="Log" entries={range(1, count)} closeKey={bindings.story} placeholder={null}>
				{show}
			</LogScroller>
		</ScreensProvider>,
	);
	return Object.assign(screen, {show});
}

const wholeIn = text => [...text.matchAll(/<(\d+)\s+\1>/g)].map(([, number]) => Number(number));

test('it begins at the end, and lays out only what may show', async () => {
	const screen = open(2000);
	const text = await screen.press();
	expect(wholeIn(text)).toEqual(range(1987, 2000));
	expect(text).toMatch(/▲ 1,?986/);
	expect(new Set(screen.show.mock.calls.flat()).size).toBeLessThan(24);
	expect(wholeIn(await screen.press(KEY.home))).toEqual(range(1, 14));
	expect(wholeIn(await screen.press(KEY.down)).at(-1)).toBe(15);
	expect(wholeIn(await screen.press(KEY.end, KEY.up))[0]).toBe(1986);
});

test('paging either way misses no entry, and ends on a full page', async () => {
	const screen = open(60);
	for (const [key, last] of [
		[PAGE_UP, range(1, 14)],
		[PAGE_DOWN, range(48, 60)],
	]) {
		const seen = new Set(wholeIn(await screen.press()));
		for (let page = 0; page < 6; page++) for (const number of wholeIn(await screen.press(key))) seen.add(number);
		expect([seen.size, wholeIn(screen.text())]).toEqual([60, last]);
	}
});

test('a short list has nothing to scroll', async () => {
	const text = await open(4).press(KEY.up, KEY.down, PAGE_UP);
	expect(wholeIn(text)).toEqual([1, 2, 3, 4]);
	expect(text).not.toMatch(/[▲▼]|scroll/);
});
