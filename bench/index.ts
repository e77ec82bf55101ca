import {execFileSync} from 'node:child_process';
import {cpus} from 'node:os';
import {Argument, Command} from 'commander';
import {benchBots} from './bots.js';
import {benchCoach} from './coach.js';
import {benchEngine} from './engine.js';
import {benchFiveInARow} from './five-in-a-row.js';
import {benchFrames} from './frames.js';
import {benchKeyCosts} from './keys.js';
import {benchLadder} from './ladder.js';
import {benchMemory} from './memory.js';
import {benchPuzzles} from './puzzles.js';
import {benchRatings} from './ratings.js';
import {benchRecords} from './records.js';
import {benchReview} from './review.js';
import {benchLongGames, benchManyGames} from './saved-games.js';
import {benchEvening, benchSsh, benchVisits} from './ssh.js';
import {benchStart} from './start.js';
import {benchThinking} from './thinking.js';
import {benchWatchers} from './watchers.js';

const share = (): number => (command.opts().full ? 1 : 0.05);
const wanted = (): RegExp => new RegExp(command.opts().only ?? '.');

const parts: Record<string, () => unknown> = {
	start: benchStart,
	frames: benchFrames,
	keys: benchKeyCosts,
	engine: benchEngine,
	memory: benchMemory,
	saved: benchLongGames,
	many: benchManyGames,
	puzzles: benchPuzzles,
	ratings: benchRatings,
	records: benchRecords,
	ssh: benchSsh,
	evening: benchEvening,
	visits: benchVisits,
	watchers: benchWatchers,
	review: benchReview,
	coach: benchCoach,
	thinking: benchThinking,
	bots: () => benchBots(share(), wanted()),
	five: () => benchFiveInARow(share(), wanted()),
	ladder: () => benchLadder(share(), wanted()),
};

const command = new Command('npm run bench --')
	.addArgument(new Argument('[parts...]', 'what to measure; by default, everything').choices(Object.keys(parts)))
	.option('--full', "play all of the hard bots' games, which takes hours, and not a twentieth of them")
	.option('--only <pattern>', "play only the bots' matches whose labels match, such as teams")
	.parse();

execFileSync(process.execPath, ['scripts/build.js'], {stdio: 'inherit'});
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const name of command.args.length > 0 ? command.args : Object.keys(parts)) {
	console.log(`\n${name}`);
	await parts[name]?.();
}
