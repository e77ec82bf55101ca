import {PassThrough, Writable} from 'node:stream';
import {setImmediate, setTimeout} from 'node:timers/promises';
import {Box} from 'ink';
import {createRef} from 'react';
import {afterAll, expect, onTestFinished, test} from 'vitest';
import {App} from '../../source/app/app.js';
import {LocalApp} from '../../source/app/local-app.js';
import {Shell} from '../../source/app/shell.js';
import {Host} from '../../source/command/host.js';
import {games} from '../../source/games/index.js';
import {languageCodes, loadLanguage} from '../../source/messages/languages.js';
import {english} from '../../source/messages/translate.js';
import {Preferences} from '../../source/settings/preferences.js';
import {namedClient} from '../../source/ssh/visit/named-client.js';
import {parsePlayers} from '../../source/table/setup.js';
import {useTerminal} from '../../source/terminal/context.js';
import {draw} from '../../source/terminal/ink/draw.js';
import {Painter} from '../../source/terminal/output/painter.js';
import {Session} from '../../source/terminal/session.js';
import {smallest} from '../../source/terminal/size.js';
import {range} from '../../source/utils/lists.js';
import {pick} from '../../source/utils/random.js';
import {homeIn} from '../support/home.js';
import {layoutFaults} from '../support/layout.js';
import {arrive, lobbyOf} from '../support/lobby.js';
import {moveBy} from '../support/party.js';
import {anyKey, anyWindow} from '../support/random-keys.js';
import {withRsaKey} from '../support/ssh.js';
import {blankScreen, expectSameAsStockInk, looksOf, shown} from '../support/stock-ink.js';
import {amount, isStress, report, stressRandom} from '../support/stress.js';
import {definitions, setupIn, uno} from '../support/tables.js';

await Promise.all(languageCodes.map(loadLanguage));

const SESSIONS = amount(1, 50);
const STEPS = isStress ? 200 : 25;
const NAMES = ['Ann', 'Bob', '東京都千代田区永田町の山田太郎左衛門之助', 'Wolfeschlegelsteinha', '🦊🦊', 'Zoe\u0308'];

const counts = {sessions: 0, keys: 0, resizes: 0, comparedWithStockInk: 0};
/** What the screens that were reached ask for, which tells them apart better than their titles do. */
const hints = new Set();
afterAll(() => report('screens', {...counts, enter: [...hints].sort().join(', ')}));

/** The screens on the adapter that ships, and an emulator that is fed all that it paints. */
function open(app, preferences, random) {
	const [input, root, errors] = [new PassThrough(), createRef(), []];
	const look = {colors: pick([256, 256, 16, 0], random), ascii: random() < 0.3, isLight: random() < 0.3};
	let [window, unread, terminal] = [anyWindow(random), '', undefined];
	const screen = blankScreen(window.columns, window.rows);
	const write = (bytes, _, done) => {
		unread += bytes;
		done();
	};
	const output = new Writable({write, highWaterMark: 2 ** 24});
	const onError = error => errors.push(error);
	const session = new Session({input, output, window, look, preferences, onInterrupt: () => {}, onError});
	preferences.change({motion: random() < 0.5, language: pick(languageCodes, random)});
	function Probe() {
		terminal = useTerminal();
		return null;
	}
	session.start(
		<Box ref={root} flexDirection="column">
			<Probe />
			<Shell quit={() => {}}>{app}</Shell>
		</Box>,
	);
	onTestFinished(() => session.close());

	return {
		press(key) {
			// At this pace it would never drop.
			terminal.guard.lower();
			input.write(key);
			counts.keys++;
		},
		async resize() {
			await shown(unread, 0, 0, screen);
			[window, unread] = [anyWindow(random), ''];
			screen.terminal.resize(window.columns, window.rows);
			session.resize(window);
			counts.resizes++;
		},
		async check(isThorough) {
			for (const _ of range(1, 3)) await setImmediate();
			if (errors.length > 0) throw errors[0];
			// All of this is taken at one moment, since bots and motion go on meanwhile.
			const bytes = new Painter(window, terminal).paint(draw(root.current.parentNode));
			const faults = layoutFaults(root.current, window);
			const isMoving = preferences.get('motion');
			const drawings = [shown(bytes, window.columns, window.rows), shown(unread, 0, 0, screen)];
			// The painter leaves the bottom-right cell out, which only the plea for a larger window reaches.
			const isPlayable = window.columns >= smallest.columns && window.rows >= smallest.rows;
			const comparison = isThorough && !isMoving && isPlayable && expectSameAsStockInk(root.current, terminal);
			unread = '';
			const [fresh] = await Promise.all([...drawings, comparison]);
			const {text} = fresh;
			const where = `${JSON.stringify({...window, ...look, isMoving})}\n${text}`;
			// What moves is meant to cover the table.
			expect(
				faults.filter(fault => !isMoving || !fault.includes('" overlaps "')),
				where,
			).toEqual([]);
			expect(screen.text, where).toBe(text);
			if (isThorough) expect(looksOf(screen), where).toEqual(looksOf(fresh));
			if (comparison) counts.comparedWithStockInk++;
			hints.add(/Enter (\p{Ll}+(?: \p{Ll}+)*)/u.exec(text.split('\n').at(-1))?.[1] ?? 'nothing');
		},
	};
}

/** Mostly keys, and now and then a resize or `happening`, which also takes a game to its end. */
async function wander(view, random, happening) {
	counts.sessions++;
	await view.check(true);
	for (const step of range(1, STEPS)) {
		const chance = random();
		if (chance < 0.1) await view.resize();
		else if (chance < 0.22) happening();
		else if (chance < 0.25) await setTimeout(60);
		else view.press(anyKey(random));
		await view.check(step % 10 === 0);
	}
}

function playSome(callers, random) {
	for (let left = pick([1, 1, 3, 10, 200], random); left > 0; left--) {
		const canMove = callers.filter(({client}) => !client.snapshot().party?.table?.interval);
		if (!moveBy(canMove, undefined, random)) return;
	}
}

const gameFor = number => [uno, ...definitions][number % (definitions.length + 1)];

test.each(range(1, SESSIONS))('random keys and resizes at one keyboard (%i)', async number => {
	const random = stressRandom('keyboard', number);
	const folder = withRsaKey();
	const home = homeIn(folder, {seed: `${random()}`});
	const game = gameFor(number);
	const {names, rules} = setupIn(game, random);
	const players = names.map((_, seat) => (seat === 0 || random() < 0.5 ? NAMES[seat] : undefined) ?? 'bot:easy');
	if (number % 5 !== 0) home.start(game, {players: parsePlayers(players), rules});
	const {preferences} = home;
	// Whatever the keys choose, it listens on loopback only.
	const door = {host: '127.0.0.1', port: 0, open: false, maxConnections: 2, maxPerAddress: 2, workers: 0};
	const host = new Host({...door, games, home: folder, save: true, pace: 0, username: 'Pat', preferences, t: english});
	onTestFinished(() => host.stop());
	// Random keys can name a machine to tunnel to, which must not be contacted.
	const start = choices => host.start({...choices, friends: {kind: 'machine'}});
	const view = open(<LocalApp games={games} home={home} startHosting={start} />, preferences, random);
	await wander(view, random, () => playSome([home], random));
});

test.each(range(1, SESSIONS))("random keys and resizes as a server's member (%i)", async number => {
	const random = stressRandom('member', number);
	const lobby = lobbyOf({seed: `${random()}`});
	const game = gameFor(number);
	const {names, rules} = setupIn(game, random);
	const callers = NAMES.slice(0, names.length + 1).map(name =>
		arrive(lobby, name, {key: random() < 0.3 ? null : name}),
	);
	const [first] = callers;
	first.do({type: 'open', game: game.id});
	const {code} = first.party;
	first.send({type: 'setRules', rules});
	for (const caller of callers.slice(1)) caller.send({type: 'join', code});
	if (random() < 0.7) first.send({type: 'start'});

	const own = pick([first, pick(callers, random)], random);
	const preferences = new Preferences();
	const view = open(<App games={games} client={namedClient(own.member, lobby, preferences)} />, preferences, random);
	const others = callers.filter(caller => caller !== own);
	await wander(view, random, () => {
		if (random() < 0.5) return playSome(callers, random);
		const text = pick(['hi', '漢字'.repeat(60), 'so 👍 then '.repeat(15)], random);
		const types = ['say', 'say', 'start', 'start', 'join', 'join', 'spectate', 'leave', 'stepOut', 'nudge'];
		pick(others, random).send({type: pick(types, random), text, code});
	});
	expect(lobby.logged.filter(line => /failed|Can't/.test(line))).toEqual([]);
});
