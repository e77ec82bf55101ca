import {setTimeout} from 'node:timers/promises';
import {KEY} from '../test/support/screen.js';
import {CLI, Program} from './program.js';
import {releaseCli} from './release.js';
import {ms, progress, row} from './report.js';

const TURNS = 5;
const MAX_MOTION_MS = 520;

/** One endless game, in which Enter alone always gets on. */
const LONG_GAME = 'uno Ann bot --rules official --rule target=10000 --rule call-uno=off --seed bench --pace 0';

/** Presses so many keys of one kind, and returns the CPU that they took. */
type Keys = (program: Program, count: number) => Promise<number>;

async function moveCursor(program: Program, count: number): Promise<number> {
	const {screen} = program;
	const before = (await program.cpu()).cpuMs;
	for (let move = 0; move < count; move++) await screen.press(KEY.right);
	return (await program.cpu()).cpuMs - before;
}

/** A card counts with the bot's answer, until the next choice. Draws, wilds and the ends of rounds are left out. */
function playCards(restMs: number): Keys {
	return async (program, count) => {
		const {screen} = program;
		const offer = (): string | undefined => /Enter .*/.exec(screen.rows(23, 24))?.[0];
		let spent = 0;
		for (let played = 0; played < count; ) {
			const isCard = /^Enter play [A-Z]+ /.test(await screen.until(offer));
			const [before, text] = [(await program.cpu()).cpuMs, screen.text];
			screen.send(KEY.enter);
			await screen.until(() => screen.text !== text && offer());
			await setTimeout(restMs);
			screen.raw = '';
			if (!isCard || !screen.text.includes("Ann's hand")) continue;
			spent += (await program.cpu()).cpuMs - before;
			played++;
		}
		return spent;
	};
}

/** The two take turns, so that a busy moment slows them alike. The first turn of each warms it up, and is not counted. */
async function compare(
	label: string,
	line: string,
	flags: readonly string[],
	keys: Keys,
	count: number,
): Promise<void> {
	const sides = [[releaseCli()], [CLI, ...flags]].map(words => ({
		program: new Program([...words, ...line.split(' ')], {isProbed: true}),
		cpuMs: 0,
	}));
	for (const {program} of sides) await program.screen.sees('▲▲');
	await setTimeout(MAX_MOTION_MS);
	for (let turn = 0; turn <= TURNS; turn++) {
		for (const side of sides) {
			const spent = await keys(side.program, count);
			if (turn > 0) side.cpuMs += spent;
		}
		progress(label, turn, TURNS);
	}
	for (const {program} of sides) await program.stop();
	const [release = 0, now = 0] = sides.map(({cpuMs}) => cpuMs / (TURNS * count));
	row(label, `${ms(now)} of CPU`, `release ${ms(release)}`, `${(now / release).toFixed(2)} of the release's`);
}

export async function benchKeyCosts(): Promise<void> {
	await compare('A cursor move', 'uno Ann bot bot bot --seed bench', [], moveCursor, 200);
	await compare('A played card, without motion', LONG_GAME, ['--no-motion'], playCards(20), 20);
	await compare('A played card, with motion', LONG_GAME, [], playCards(2 * MAX_MOTION_MS), 4);
}
