import manifest from './package.json' with {type: 'json'};
import {main} from './source/command/main.js';
import {games} from './source/games/index.js';
import {Thinker} from './source/thinker/thinker.js';

const thinker = new Thinker(new URL('thinker.js', import.meta.url));
const served = games.map(game => ({...game, definition: thinker.serving(game.definition)}));
process.exitCode = await main(process.argv.slice(2), served, manifest.version);
