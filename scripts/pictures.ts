// Makes the README's pictures by playing the built command in a pseudo-terminal. The PNGs need DejaVu Sans Mono.

import {execFileSync} from 'node:child_process';
import {mkdirSync, writeFileSync} from 'node:fs';
import {Resvg} from '@resvg/resvg-js';
import {CLI, Program} from '../bench/program.js';
import {cellName} from '../source/core/cells.js';
import {isOver, keysTo, playUno, unoStep, wantsKey} from '../test/support/players.js';
import {KEY, type Screen} from '../test/support/screen.js';
import {type Still, stillOf, svgOf} from './screen-svg.js';

const FOLDER = 'docs/pictures';
const CONFETTI_FRAMES = 12;

async function playing(line: string, play: (screen: Screen) => Promise<void>): Promise<void> {
	const program = new Program([CLI, ...line.split(' ')]);
	await program.screen.sees('? help');
	await play(program.screen);
	await program.stop();
}

function photograph(screen: Screen, name: string): void {
	const picture = new Resvg(svgOf([stillOf(screen.terminal)]), {fitTo: {mode: 'zoom', value: 2}});
	writeFileSync(`${FOLDER}/${name}.png`, picture.render().asPng());
}

async function record(screen: Screen): Promise<void> {
	const stills: [Still, ...Still[]] = [stillOf(screen.terminal, 1.5)];
	screen.onFrame = (): void => {
		if (screen.terminal.modes.synchronizedOutputMode) return;
		stills.push(stillOf(screen.terminal, isOver(screen) ? 0.09 : wantsKey(screen) ? 1.3 : 0.7));
	};
	await playUno([screen]);
	const ending = stills.length;
	await screen.until(() => stills.length >= ending + CONFETTI_FRAMES);
	stills.push(stillOf(screen.terminal, 2.5));
	writeFileSync(`${FOLDER}/recording.svg`, svgOf(stills));
}

execFileSync(process.execPath, ['scripts/build.js'], {stdio: 'inherit'});
mkdirSync(FOLDER, {recursive: true});

await playing('uno Ann bot bot --rules party --rule hand-size=6 --seed 87 --pace 100', record);

await playing('uno Ann bot bot bot --rules official --seed parlor --pace 0', async screen => {
	for (let step = 0; step < 2; step++) {
		await unoStep(screen);
		await screen.until(() => wantsKey(screen));
	}
	photograph(screen, 'uno');
});

await playing('ttt Ann Bob', async screen => {
	const cells = [
		[1, 1],
		[1, 1],
		[1, 0],
		[0, 0],
		[2, 2],
	];
	for (const [index, cell] of cells.slice(1).entries()) {
		screen.send(keysTo(cells[index], cell));
		await screen.sees(`marked ${cellName(cell.join(' '))}`);
	}
	await screen.press(KEY.right);
	photograph(screen, 'tic-tac-toe');
});
