// The command as cli.tsx puts it together, but with a key guard that keeps nobody waiting.

import {pathToFileURL} from 'node:url';
import {main} from '../../source/command/main.js';
import {games} from '../../source/games/index.js';
import {Thinker} from '../../source/thinker/thinker.js';
import {impatientClock} from './impatient-clock.js';

const thinker = new Thinker(pathToFileURL('dist/thinker.js'));
const served = games.map(game => ({...game, definition: thinker.serving(game.definition)}));
process.exitCode = await main(process.argv.slice(2), {
	games: served,
	version: '0',
	guardClock: impatientClock,
	screensScript: pathToFileURL('dist/screens.js'),
});
