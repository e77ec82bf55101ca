import {expect, test} from 'vitest';
import {startingCell, stepped} from '../../source/games/ultimate/ui/cursor.js';
import {Ultimate} from '../../source/games/ultimate/ultimate.js';
import {viewOf} from '../../source/games/ultimate/view.js';
import {readGame} from '../../source/storage/games/read-game.js';
import {seededRandom} from '../../source/utils/random.js';
import {launch, launchImpatient} from '../support/command.js';
import {savedFiles} from '../support/folders.js';
import {isLongRun} from '../support/long-run.js';
import {isOver, place, playUno} from '../support/players.js';
import {KEY} from '../support/screen.js';
import {definitions} from '../support/tables.js';

const logOf = screen => readGame(savedFiles(screen.home)[0], definitions).log;

test('tic-tac-toe is played from the main menu to its result and out again, with arrows and Enter alone', async () => {
	const screen = launch([]);
	await screen.choose('Tic-tac-toe');
	await screen.choose('Robo');
	await screen.choose('Human');
	await screen.choose('Start');
	const cells = [
		[1, 1],
		[0, 0],
		[1, 0],
		[1, 2],
		[2, 0],
		[0, 2],
		[0, 1],
		[2, 1],
		[2, 2],
	];
	await screen.sees('Place an x');
	for (const cell of cells) await place(screen, cell);
	await screen.until(() => isOver(screen));
	expect(screen.text).toContain("It's a draw.");
	await screen.sees('Enter rematch');
	screen.send(KEY.left, KEY.enter);
	await screen.choose('Quit');
	expect(await screen.exited).toBe(0);
});

test.concurrent.for([
	['simple', ['Ann', 'Bob', 'Cy'], ['--rule', 'hand-size=3', '--seed', '1'], []],
	[
		'official',
		['Ann', 'bot', 'Cy'],
		['--rule', 'target=50', '--rule', 'hand-size=2', '--seed', '2'],
		[/Round 2/, /\b1 +UNO!/, /Cards left/],
	],
	['party', ['Ann', 'Bob', 'bot'], ['--seed', 'four'], [/had to swap/, /Take \d+ cards/]],
	['no-mercy', ['Ann', 'Bob', 'bot'], ['--rule', 'mercy=12', '--seed', '1'], [/\d\/12/, /put out/]],
	['flip', ['Ann', 'Bob'], ['--rule', 'target=0', '--rule', 'several=on', '--seed', '1'], [/dark side/]],
])(
	'%s UNO is played to its result with arrows and Enter alone',
	async ([preset, players, more, sights], {expect, onTestFinished, skip}) => {
		skip(!isLongRun && !['simple', 'official'].includes(preset));
		const screen = launchImpatient(['uno', ...players, '--rules', preset, ...more, '--pace', '0'], {
			onFinished: onTestFinished,
		});
		let seen = '';
		screen.onFrame = text => {
			seen += text;
		};
		await playUno([screen]);
		const log = logOf(screen);
		expect(screen.text).toContain(`${log.names[log.standing.outcome[0][0]]} wins!`);
		expect(sights.filter(sight => !sight.test(seen))).toEqual([]);
		expect(screen.raw).not.toMatch(/\[[23]J/);
	},
);

test.concurrent('the curtain never lets a hand through, even to a player who hammers on Enter', async ({
	expect,
	onTestFinished,
}) => {
	const screen = launchImpatient(['uno', 'Ann', 'Bob', 'Cy', '--seed', 'curtain', '--no-color'], {
		onFinished: onTestFinished,
	});
	let holder: string | undefined;
	const leaks = [];
	screen.onFrame = text => {
		const shown = /(\w+)'s hand/.exec(text)?.[1];
		const hasCards = text
			.split('\n')
			.slice(15, 21)
			.some(line => /[╭│][GBYR] |[╭│]\+4|wild/i.test(line));
		if (!isOver(screen) && (shown ?? hasCards) && shown !== holder) leaks.push(text);
	};
	let handovers = 0;
	await playUno([screen], {
		async look() {
			const next = /Pass the keyboard to (\w+)/.exec(screen.text)?.[1];
			if (!next) return;
			handovers++;
			holder = undefined;
			screen.send(KEY.enter, KEY.enter, KEY.down, KEY.up, 'd');
			// Opening the help shows that the keys before it have been handled.
			screen.send('?');
			await screen.sees('Keys');
			await screen.press('?');
			holder = next;
		},
	});
	expect(handovers).toBeGreaterThan(10);
	expect(leaks).toEqual([]);
});

test('Ultimate is played to its result with arrows and Enter, in the smallest window', async () => {
	const screen = launch(['ultimate', 'Ann', 'Bob'], {columns: 40, rows: 16});
	await screen.sees('Enter place');
	// Enter alone would be taken for a slip, so the cursor always moves first.
	const [game, random] = [new Ultimate(), seededRandom('keys')];
	while (game.result === undefined) {
		const view = viewOf(game);
		let cell = startingCell(view);
		do {
			const isAcross = random() < 0.5;
			screen.send(isAcross ? KEY.right : KEY.down);
			cell = stepped(view, cell, {x: Number(isAcross), y: Number(!isAcross)});
		} while (game.whyNot(cell));
		game.play(cell);
		screen.send(KEY.enter);
	}
	await screen.sees(game.result === 'draw' ? 'draw' : 'wins!');
	expect(logOf(screen).view(undefined)).toEqual(viewOf(game));
});
