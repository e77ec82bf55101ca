import {setImmediate} from 'node:timers/promises';
import {stripVTControlCharacters} from 'node:util';
import chalk from 'chalk';
import {Box} from 'ink';
import {render} from 'ink-testing-library';
import {createRef} from 'react';
import {onTestFinished} from 'vitest';
import {App} from '../../source/app/app.js';
import {Shell} from '../../source/app/shell.js';
import {games} from '../../source/games/index.js';
import {Game} from '../../source/index.js';
import {Parlor} from '../../source/storage/parlor.js';
import {Log} from '../../source/table/log.js';
import {Table} from '../../source/table/table.js';
import {standardTerminal, TerminalContext} from '../../source/terminal/context.js';
import {scratch} from './folders.js';
import {KEY} from './screen.js';
import {definitions, setupOf, tableOptions, uno} from './tables.js';
import {faces, stacked} from './uno.js';
import {until} from './until.js';

chalk.level = 2;

/** Renders a screen with ink-testing-library, and gives it keys one at a time as the terminal adapter does. */
export function mount(screen, look = {}) {
	let terminal = {...standardTerminal, ...look};
	const root = createRef();
	const mounted = {hasQuit: false, root};
	const quit = () => {
		mounted.hasQuit = true;
	};
	const tree = () => (
		<Box ref={root} width={terminal.columns} flexShrink={0} flexDirection="column">
			<TerminalContext value={terminal}>
				<Shell quit={quit}>{screen}</Shell>
			</TerminalContext>
		</Box>
	);
	const ink = render(tree());
	onTestFinished(() => ink.unmount());

	const text = () => stripVTControlCharacters(ink.lastFrame());
	return Object.assign(mounted, {
		ink,
		text,
		line: wanted =>
			text()
				.split('\n')
				.find(line => line.includes(wanted)) ?? '',
		sees: wanted => until(() => text().includes(wanted), text),
		async press(...keys) {
			for (const key of keys) {
				ink.stdin.write(key === KEY.escape ? '\x1b[27u' : key === KEY.backspace ? '\b' : key);
				ink.rerender(tree());
				await setImmediate();
			}
			return text();
		},
		async pointAt(label) {
			for (
				let steps = 0;
				!text()
					.split('\n')
					.some(line => line.split('▶ ')[1]?.includes(label));
				steps++
			) {
				if (steps > 30) throw new Error(`The cursor never reaches ${label}\n${text()}`);
				await mounted.press(KEY.down);
			}
		},
		async choose(label) {
			await mounted.pointAt(label);
			return mounted.press(KEY.enter);
		},
		change(changes) {
			terminal = {...terminal, ...changes};
			ink.rerender(tree());
			return text();
		},
	});
}

export function parlorIn(home = scratch(), options = {}) {
	const parlor = new Parlor({...tableOptions, games: definitions, home, seed: 'test', isSaving: true, ...options});
	onTestFinished(() => parlor.leave());
	return parlor;
}

export function mountApp(first = {kind: 'menu'}, {parlor = parlorIn(), ...look} = {}) {
	return Object.assign(mount(<App games={games} parlor={parlor} first={first} />, look), {parlor});
}

export function mountTable(table, look = {}) {
	onTestFinished(() => table.close());
	return mountApp({kind: 'game', table}, look);
}

/** A table whose deal gave these hands. They need not be the same size. */
export function unoTable(players, {hands, top = 'R5', pile = '', rules = {}}, options = {}) {
	const deck = Game.getAllCards();
	stacked([...hands, top, pile].join(' '))(deck);
	const opening = [
		{type: 'roundStarted', round: 1, seat: 0},
		{type: 'shuffled', pile: deck.map(String)},
		...hands.flatMap((hand, seat) =>
			faces(hand).flatMap(card => [
				{type: 'taken', card},
				{type: 'dealt', seat, card},
			]),
		),
		...faces(top).flatMap(card => [
			{type: 'taken', card},
			{type: 'placed', card},
		]),
		...(top === 'Wild' ? [{type: 'colorAsked'}] : []),
	];
	return new Table(new Log(setupOf(uno, players, rules), opening), {...tableOptions, ...options});
}
