import {setTimeout} from 'node:timers/promises';
import {isOver, wantsKey} from '../test/support/players.js';
import {KEY} from '../test/support/screen.js';
import {bundled, CLI, Program} from './program.js';
import {median, ms, progress, row} from './report.js';

const SEED = 'bench';
const PLAYERS = ['Ann', 'bot', 'bot', 'bot'];
const WARM_UP = 200;
const MOVES = 1000;
const BOT_MOVES = 100;
const MAX_MOTION_MS = 520;
const PACE_MS = 800;

/** What a move of the cursor along the hand costs a program. */
async function costOfMove(label: string, words: readonly string[]): Promise<{bytes: number; cpuMs: number}> {
	const program = new Program(words, {isProbed: true});
	const {screen} = program;
	const pointer = (): string | undefined => screen.lines.find(line => line.includes('▲▲'));
	const moveCursor = async (): Promise<void> => {
		const before = pointer();
		screen.send(KEY.right);
		await screen.until(() => pointer() !== before && screen.text.includes('? help'));
	};
	await screen.sees('▲▲');
	for (let move = 0; move < WARM_UP; move++) await moveCursor();

	const before = (await program.cpu()).cpuMs;
	const sizes: number[] = [];
	for (let move = 1; move <= MOVES; move++) {
		screen.raw = '';
		await moveCursor();
		sizes.push(Buffer.byteLength(screen.raw));
		progress(label, move, MOVES);
	}
	const cost = {bytes: median(sizes), cpuMs: ((await program.cpu()).cpuMs - before) / MOVES};
	await program.stop();
	return cost;
}

/** The bytes of each bot's move with all of its motion: moves are far enough apart for every burst to be one. */
async function bytesOfMoves(): Promise<number[]> {
	const sizes: number[] = [];
	for (let game = 0; sizes.length < BOT_MOVES; game++) {
		const words = ['uno', ...PLAYERS, '--rules', 'party', '--seed', `${SEED} ${game}`, '--pace', `${PACE_MS}`];
		const program = new Program([CLI, ...words]);
		const {screen} = program;
		await screen.sees('? help');
		while (!isOver(screen) && sizes.length < BOT_MOVES) {
			const isOwn = wantsKey(screen) && /Your turn|Esc keeps the card|name its colour/.test(screen.text);
			const before = screen.raw.length;
			if (isOwn) screen.send(/doesn't fit|► Catch/.test(screen.text) ? 'd' : KEY.enter);
			await screen.until(() => screen.raw.length > before);
			await setTimeout(MAX_MOTION_MS);
			if (!isOwn && !isOver(screen))
				progress("Bots' moves", sizes.push(Buffer.byteLength(screen.raw.slice(before))), BOT_MOVES);
		}
		await program.stop();
	}
	return sizes;
}

export async function benchFrames(): Promise<void> {
	const stock = await costOfMove('Stock Ink', [await bundled('bench/stock-ink.tsx'), SEED, ...PLAYERS]);
	const own = await costOfMove('Parlor', [CLI, 'uno', ...PLAYERS, '--seed', SEED]);
	row('A cursor move in stock Ink', `${stock.bytes} bytes`, `${ms(stock.cpuMs)} of CPU`);
	row(
		'A cursor move in Parlor',
		`${own.bytes} bytes`,
		`${ms(own.cpuMs)} of CPU`,
		`${(own.cpuMs / stock.cpuMs).toFixed(2)} of stock Ink's`,
	);
	const sizes = await bytesOfMoves();
	row("A bot's move with its motion", `median ${median(sizes)} bytes`, `at most ${Math.max(...sizes)}`);
}
