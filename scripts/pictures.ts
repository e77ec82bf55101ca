// Makes the README's pictures by playing the built command in a pseudo-terminal. The PNGs need DejaVu Sans Mono.

import {execFileSync, spawnSync} from 'node:child_process';
import {mkdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {setTimeout} from 'node:timers/promises';
import {Resvg} from '@resvg/resvg-js';
import {CLI, Program, scratch} from '../bench/program.js';
import {range} from '../source/utils/lists.js';
import {isOver, place, playUno, unoStep, wantsKey} from '../test/support/players.js';
import {KEY, type Screen} from '../test/support/screen.js';
import {type Still, stillOf, svgOf} from './screen-svg.js';

const FOLDER = 'docs/pictures';
const REST_MS = 300;
const TIPS = 21;

async function playing(line: string, play: (screen: Screen) => Promise<void>, home = scratch()): Promise<void> {
	const program = new Program([CLI, ...line.split(' ')], {home});
	await program.screen.sees(/\? \p{L}+/u);
	await play(program.screen);
	await program.stop();
}

async function photograph(screen: Screen, name: string): Promise<void> {
	await atRest(screen);
	const picture = new Resvg(svgOf([stillOf(screen.terminal)]), {fitTo: {mode: 'zoom', value: 2}});
	writeFileSync(`${FOLDER}/${name}.png`, picture.render().asPng());
}

/** Waits until the screen has stood still for a while. */
async function atRest(screen: Screen): Promise<void> {
	for (let before = -1; screen.raw.length > before; await setTimeout(REST_MS)) before = screen.raw.length;
}

/** In real time, but that the player's pauses are made long enough to read. */
async function record(screen: Screen): Promise<void> {
	const stills: Still[] = [];
	let shown = {still: stillOf(screen.terminal), since: performance.now()};
	let pause: number | undefined;
	screen.onFrame = (): void => {
		if (screen.terminal.modes.synchronizedOutputMode) return;
		const now = performance.now();
		stills.push({...shown.still, seconds: pause ?? (now - shown.since) / 1000});
		shown = {still: stillOf(screen.terminal), since: now};
		pause = undefined;
	};
	const look = async (): Promise<void> => {
		await atRest(screen);
		pause = 1.1;
	};
	await playUno([screen], {look});
	const [first, ...rest] = stills;
	if (first) writeFileSync(`${FOLDER}/recording.svg`, svgOf([first, ...rest, {...shown.still, seconds: 3}]));
}

execFileSync(process.execPath, ['scripts/build.js'], {stdio: 'inherit'});
mkdirSync(FOLDER, {recursive: true});

await playing('uno Ann bot bot bot --rules official --rule target=0 --rule hand-size=5 --seed 120 --pace 800', record);

await playing('uno Ann bot bot bot --rules flip --seed parlor --pace 0', async screen => {
	while (!screen.text.includes('dark side')) {
		await unoStep(screen);
		await screen.until(() => wantsKey(screen));
	}
	await screen.press(KEY.tab);
	await photograph(screen, 'flip');
});

await playing('uno Anna bot bot --rules no-mercy --seed parlor --pace 0 --language hu', screen =>
	photograph(screen, 'no-mercy'),
);

await playing('ttt Ann Bob', async screen => {
	const cells = [
		[1, 1],
		[1, 0],
		[0, 0],
		[2, 2],
	];
	await screen.sees('Place an x');
	for (const cell of cells) await place(screen, cell);
	await screen.sees('Enter place');
	await photograph(screen, 'tic-tac-toe');
});

await playing('ultimate Ann bot --seed parlor --pace 0', async screen => {
	// Ann follows the tips until the board has something to show, and then plays wherever the cursor is.
	for (let move = 0; !isOver(screen); move++) {
		if (move < TIPS) {
			screen.send('t');
			await screen.sees('Tip:');
		}
		if (move === TIPS - 1) await photograph(screen, 'ultimate');
		await screen.press(KEY.enter);
		await screen.until(() => isOver(screen) || screen.text.includes('Your turn'));
	}
	await screen.pressButton('Review');
	await screen.sees(/made \d+ mistake/);
	await atRest(screen);
	await screen.press('n');
	screen.send('t');
	await screen.sees('was better');
	// Any key clears the notice that lies over the buttons.
	await screen.press(KEY.down);
	await screen.press(KEY.up);
	await photograph(screen, 'review');
});

// For a rating to show, Ann plays some games in which she takes the first cell that is allowed.
const home = scratch();
const everyCell = range(0, 80).map(cell => `${cell % 9} ${Math.floor(cell / 9)}`);
const input = `${range(1, 41)
	.flatMap(() => everyCell)
	.join('\n')}\n`;
writeFileSync(join(home, 'settings.json'), JSON.stringify({preferences: {name: 'Ann'}}));
const playIn = (PARLOR_HOME: string, seed: number): string =>
	spawnSync(process.execPath, [CLI, 'ultimate', 'Ann', 'bot:easy', '--seed', `${seed}`], {
		env: {PARLOR_HOME},
		input,
		encoding: 'utf8',
		maxBuffer: 2 ** 26,
	}).stdout;
// That seldom wins, so after the first few the seeds are those on which it does.
for (const seed of range(1, 90)) if (seed <= 3 || playIn(scratch(), seed).includes('Ann wins')) playIn(home, seed);
const menu = new Program([CLI], {home});
await menu.screen.sees('Next on the ladder');
await photograph(menu.screen, 'menu');
await menu.screen.choose('Ladder');
await photograph(menu.screen, 'ladder');
await menu.stop();

await playing('puzzle --date 2026-12-31', screen => photograph(screen, 'puzzle'), home);
