import manifest from './package.json' with {type: 'json'};
import {main} from './source/command/main.js';
import {games} from './source/games/index.js';
import {Thinker} from './source/thinker/thinker.js';
import {systemClock} from './source/utils/clock.js';

const thinker = new Thinker(new URL('thinker.js', import.meta.url));
const served = games.map(game => ({...game, definition: thinker.serving(game.definition)}));
process.exitCode = await main(process.argv.slice(2), {
	games: served,
	version: manifest.version,
	guardClock: systemClock,
	screensScript: new URL('screens.js', import.meta.url),
});
