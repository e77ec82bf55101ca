import {isOver, playUno, unoStep, wantsKey} from '../test/support/players.js';
import {KEY, type Screen} from '../test/support/screen.js';
import {openTable} from '../test/support/visitor.js';
import {CLI, Program} from './program.js';
import {progress, row} from './report.js';
import {SERVE, Server} from './server.js';

const GAMES = 100;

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

/** Two people at one table of a server play short games of UNO, and each says something after every one. */
async function watchEvening(): Promise<void> {
	const server = await Server.start([CLI, ...SERVE, '--pace', '0']);
	const host = await server.visit();
	const code = await openTable(host, 'UNO');
	const visitors = [host, await server.visit(code)];
	await host.sees('2 here');
	await host.choose('Start the game');
	const heaps: string[] = [];
	for (let game = 1; game <= GAMES; game++) {
		for (const visitor of visitors) await visitor.sees("'s hand");
		await playUno(visitors);
		for (const visitor of visitors) {
			await visitor.until(() => isOver(visitor));
			visitor.send(`/good game ${game}`, KEY.enter);
			await visitor.sees(new RegExp(`(: |")good game ${game}`));
		}
		for (const visitor of visitors) {
			await visitor.pressButton('Rematch');
			visitor.raw = '';
		}
		if (game % (GAMES / 5) === 0) heaps.push((await server.program.usage()).heapMb.toFixed(1));
		progress('An evening', game, GAMES);
	}
	await server.program.stop();
	row(`A server's heap over ${GAMES} games with talk`, `${heaps.join(', ')} MB`);
}

export async function benchMemory(): Promise<void> {
	await watch('Heap over 5,000 keys', ['uno', 'Ann', 'bot', 'bot'], 5000, async screen => {
		await screen.until(() => isOver(screen) || wantsKey(screen));
		if (isOver(screen)) await rematch(screen);
		else await unoStep(screen);
	});
	await watch('Heap over 100 rematches', ['uno', 'bot', 'bot', 'bot'], 100, async screen => {
		await screen.until(() => isOver(screen));
		await rematch(screen);
	});
	await watchEvening();
}

async function rematch(screen: Screen): Promise<void> {
	const game = (): string | undefined => /Game \d+/.exec(screen.rows(0, 1))?.[0];
	const before = game();
	await screen.pressButton('Rematch');
	await screen.until(() => game() !== before);
}
