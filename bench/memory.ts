import {isOver, unoStep, wantsKey} from '../test/support/players.js';
import type {Screen} from '../test/support/screen.js';
import {CLI, Program} from './program.js';
import {progress, row} from './report.js';

/** The heap after each fifth of some work. The first fifth fills the caches, and is the baseline for the others. */
async function watch(
	label: string,
	words: readonly string[],
	steps: number,
	step: (screen: Screen) => Promise<void>,
): Promise<void> {
	const program = new Program([CLI, ...words, '--pace', '0', '--seed', 'bench'], {isProbed: true});
	const heaps: string[] = [];
	for (let number = 1; number <= steps; number++) {
		await step(program.screen);
		program.screen.raw = '';
		if (number % (steps / 5) === 0) heaps.push((await program.usage()).heapMb.toFixed(1));
		progress(label, number, steps);
	}
	await program.stop();
	row(label, `${heaps.join(', ')} MB`);
}

export async function benchMemory(): Promise<void> {
	await watch('Heap over 10,000 keys', ['uno', 'Ann', 'bot', 'bot'], 10_000, async screen => {
		await screen.until(() => isOver(screen) || wantsKey(screen));
		if (isOver(screen)) await rematch(screen);
		else await unoStep(screen);
	});
	await watch('Heap over 100 rematches', ['uno', 'bot', 'bot', 'bot'], 100, async screen => {
		await screen.until(() => isOver(screen));
		await rematch(screen);
	});
}

async function rematch(screen: Screen): Promise<void> {
	const [header] = screen.lines;
	await screen.pressButton('Rematch');
	await screen.until(() => screen.lines[0] !== header);
}
