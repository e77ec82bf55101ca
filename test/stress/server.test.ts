import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {setTimeout} from 'node:timers/promises';
import {expect, test} from 'vitest';
import {Member} from '../../source/party/member.js';
import {fingerprintOf, parseKey} from '../../source/ssh/login/keys.js';
import {readGame} from '../../source/storage/games/read-game.js';
import {range} from '../../source/utils/lists.js';
import {pick} from '../../source/utils/random.js';
import {labelOf, labelsOn} from '../support/players.js';
import {anyKey, ESCAPE} from '../support/random-keys.js';
import {KEY} from '../support/screen.js';
import {newKey, serve, visit, withRsaKey} from '../support/ssh.js';
import {amount, isStress, report, stressRandom} from '../support/stress.js';
import {definitions} from '../support/tables.js';

const NAMES = ['ann', 'bob', 'cy', 'di', 'ed', 'flo', 'gus', 'hal'];
const PAUSE_MS = 40;
/** Fewer cards could be the same in two hands by chance. */
const TELLING_CARDS = 4;

const filesIn = (home, extension) =>
	readdirSync(home, {recursive: true})
		.filter(name => name.startsWith('tables') && name.endsWith(extension))
		.map(name => join(home, name));

const partiesIn = home =>
	filesIn(home, '.json').flatMap(file => {
		try {
			return JSON.parse(readFileSync(file, 'utf8'));
		} catch (error) {
			// The server has just closed it.
			if (error.code === 'ENOENT') return [];
			throw error;
		}
	});

/** Mostly what gets a game played, so that there are games to lose and hands to leak. */
function keyFor({text, lines}, random) {
	const hints = lines.at(-1);
	if (random() < 0.08) return anyKey(random);
	if (/^ *Say: |Esc back/.test(hints) || /Move \d+ of/.test(lines[0]))
		return /Deal me in/.test(text) ? KEY.enter : ESCAPE;
	// Or else all would sit down at the first table.
	if (/Lobby/.test(lines[0]) && !/► New/.test(text) && random() < 0.8) return KEY.down;
	if (/Parlor +Table/.test(lines[0])) {
		if (/► Add a bot/.test(text) && random() < 0.5) return KEY.enter + KEY.home;
		if (/Wait for a friend/.test(text)) return KEY.tab + KEY.down;
		return /► (Start|I'm ready)/.test(text) ? KEY.enter : KEY.home;
	}
	return /Enter (?!why|lobby)/.test(hints) ? KEY.enter : pick([KEY.right, KEY.left, KEY.down, KEY.up], random);
}

/** Somebody who connects, presses keys, drops and comes back, until the server is gone. */
async function haunt(server, person, random, counts) {
	while (server.child.signalCode === null && server.child.exitCode === null) {
		const codes = partiesIn(server.home).map(({code}) => code);
		const code = codes.length > 0 && person.isRoaming && random() < 0.7 ? pick(codes, random) : undefined;
		// At this size each card of a hand is a label.
		const options = {privateKey: person.key, code, columns: 40, rows: 16};
		const screen = await visit(server, person.name, options).catch(() => undefined);
		if (!screen) continue;
		let isOpen = true;
		screen.client.on('close', () => {
			isOpen = false;
		});
		screen.channel.on('error', () => {});
		screen.onFrame = text => screen.terminal.modes.synchronizedOutputMode || person.frames.add(text);
		counts.connections++;
		for (let keys = 30 + random() * 300; keys > 0 && isOpen && screen.channel.writable; keys--) {
			screen.send(keyFor(screen, random));
			counts.keys++;
			await setTimeout(PAUSE_MS * (1 + random()));
		}
		if (isOpen) counts.drops++;
		screen.client.destroy();
	}
}

/** Every hand in the server's files, with the ids of those who held its seat. */
function handsIn(games) {
	const hands = new Map();
	for (const {log, lines} of games.filter(({log}) => log.setup.game.secrets)) {
		const seatings = lines.filter(({players}) => players).map(({moves = 0, players}) => ({moves, players}));
		for (const length of range(0, log.length)) {
			// A seat can change hands several times between two moves, and before the first.
			const holders = [
				...seatings.filter(({moves}) => moves < length).slice(-1),
				...seatings.filter(({moves}) => moves === length),
			];
			for (const seat of log.seatsAt(length).keys()) {
				const hand = log.view(seat, length).hand.map(labelOf).join();
				hands.set(hand, new Set([...(hands.get(hand) ?? []), ...holders.map(({players}) => players[seat]?.id)]));
			}
		}
	}
	return hands;
}

/** A hand on somebody's screen was theirs, and was on disk before it was shown, unless nobody had moved yet. */
function expectOwnHands({id, frames}, hands, counts) {
	for (const text of frames) {
		const labels = labelsOn(text);
		// A replay of a finished game shows every hand, and a long hand shows only in part.
		if (labels.length < TELLING_CARDS || /Move \d+|more ►|◄ \d/.test(text)) continue;
		const holders = hands.get(labels.join());
		if (holders) expect([...holders], text).toContain(id);
		else expect(text).not.toMatch(/ (played|drew) /);
		if (holders) counts.handsChecked++;
	}
	frames.clear();
}

// The suite has one kill in ssh/play.long.test.ts, and random commands without a socket in party/random-evenings.long.test.ts.
test.runIf(isStress)(
	'random visitors of a server that is killed lose no game and see no hand but their own',
	async () => {
		const [home, random] = [withRsaKey(), stressRandom('server')];
		const people = NAMES.map((name, index) => {
			const key = newKey();
			const {id} = new Member({username: name, fingerprint: fingerprintOf(parseKey(key))});
			return {name, key, id, isRoaming: index % 2 === 1, frames: new Set()};
		});
		const counts = {kills: 0, connections: 0, drops: 0, keys: 0, handsChecked: 0, reopened: 0};
		let written = new Map();
		let logs = [];
		for (const life of range(1, amount(2, 20))) {
			// With a seed, every table would be dealt the same hands, and a hand would not tell whose it is.
			const server = await serve(['--open'], {home});
			for (const {code, game} of partiesIn(home).filter(party => party.game)) {
				const watcher = await visit(server, 'watcher', {code: 'plain', columns: 200});
				await watcher.sees('lobby');
				watcher.send(`watch ${code}\r`);
				await watcher.sees(`Friends join with the code ${code}`);
				expect(partiesIn(home).find(party => party.code === code).game.id).toBe(game.id);
				watcher.client.destroy();
				counts.reopened++;
			}
			const visits = people.map(person => haunt(server, person, stressRandom(person.name, life), counts));
			await setTimeout(4000 + random() * 12_000);
			server.child.kill('SIGKILL');
			expect([await server.exited, server.stderr]).toEqual(['SIGKILL', '']);
			await Promise.all(visits);
			counts.kills++;
			expect(server.stdout).not.toMatch(/failed|passed over|Can't/i);

			const files = filesIn(home, '.jsonl');
			const now = new Map(files.map(file => [file, readFileSync(file, 'utf8').replace(/[^\n]*$/, '')]));
			for (const [file, text] of written) expect(now.get(file)?.startsWith(text), file).toBe(true);
			written = now;
			logs = files.map(file => readGame(file, definitions).log);
			const linesOf = file =>
				now
					.get(file)
					.trim()
					.split('\n')
					.map(line => JSON.parse(line));
			const hands = handsIn(files.map((file, index) => ({log: logs[index], lines: linesOf(file)})));
			for (const person of people) expectOwnHands(person, hands, counts);
		}
		const moves = logs.reduce((sum, {length}) => sum + length, 0);
		report('server', {...counts, games: logs.length, finished: logs.filter(log => log.standing.outcome).length, moves});
		expect(counts.handsChecked).toBeGreaterThan(0);
	},
);
