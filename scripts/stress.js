// Runs the seeded random tests at length: `npm run stress -- [SIZE] [SEED] [FILE...]`.
import {spawnSync} from 'node:child_process';

const GAMES = 'test/stress/games.ts';
const ALL = [GAMES, 'test/stress', 'test/storage/damage.test.ts', 'test/party/random-evenings.long.test.ts'];
const [size = '100', seed = 'stress', ...files] = process.argv.slice(2);
if (!(Number(size) > 0 && Number.isFinite(Number(size)))) {
	console.error(`The size is a percentage of the full run, such as 5, not "${size}".`);
	process.exit(2);
}

const env = {...process.env, STRESS_SIZE: size, STRESS_SEED: seed, LONG_TESTS: '1'};
function run(...args) {
	if (spawnSync(process.execPath, args, {stdio: 'inherit', env}).status !== 0) process.exitCode = 1;
}

const wanted = files.length > 0 ? files : ALL;
const tests = wanted.filter(file => file !== GAMES);
if (wanted.includes(GAMES)) run('scripts/run.js', GAMES);
if (tests.length > 0) run('node_modules/vitest/vitest.mjs', 'run', '--testTimeout=0', '--maxWorkers=1', ...tests);
