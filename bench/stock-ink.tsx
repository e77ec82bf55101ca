// The baseline for a cursor move: the same UNO table, drawn straight to the terminal by Ink as it is published.
import {render} from 'ink';
import {App} from '../source/app/app.js';
import {Shell} from '../source/app/shell.js';
import {games} from '../source/games/index.js';
import {uno} from '../source/games/uno/definition.js';
import {Home} from '../source/home/home.js';
import {parsePlayers} from '../source/table/setup.js';
import {systemClock} from '../source/utils/clock.js';

const [seed, ...names] = process.argv.slice(2);
const home = new Home({
	games: [uno],
	folder: '.',
	username: 'Ann',
	clock: systemClock,
	seed,
	isSaving: false,
	pace: 0,
	onError: console.error,
});
home.start(uno, {players: parsePlayers(names), rules: {}});

render(
	<Shell quit={() => process.exit()}>
		<App games={games} client={home.client} home={home} />
	</Shell>,
	// By default Ink would wait between frames, which costs time but no CPU.
	{maxFps: 1000},
);
