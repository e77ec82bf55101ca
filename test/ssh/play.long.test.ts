import {spawnSync} from 'node:child_process';
import {readdirSync, statSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {cellName} from '../../source/core/cells.js';
import {readGame} from '../../source/storage/games/read-game.js';
import {run} from '../support/command.js';
import {scratch} from '../support/folders.js';
import {isOver, labelOf, labelsOn, place, playUno, unoStep, wantsKey} from '../support/players.js';
import {KEY} from '../support/screen.js';
import {newKey, openSsh, serveImpatient, visit} from '../support/ssh.js';
import {definitions} from '../support/tables.js';
import {declineSeat, keepLogin, openTable, seesPlayer} from '../support/visitor.js';

function logAt(server) {
	const folder = join(server.home, 'tables');
	return readGame(
		join(
			folder,
			readdirSync(folder).find(name => name.endsWith('.jsonl')),
		),
		definitions,
	).log;
}

async function seated(server, names, title, options = {}) {
	const keys = names.map(newKey);
	const host = await visit(server, names[0], {privateKey: keys[0], ...options});
	const code = await openTable(host, title);
	const screens = [host];
	for (const [index, name] of [...names.entries()].slice(1)) {
		screens.push(await visit(server, name, {privateKey: keys[index], code, ...options}));
		await host.sees(`${index + 1} here`);
	}
	await screens.at(-1).until(() => screens.at(-1).focus);
	await host.choose('Start the game');
	for (const screen of screens) await screen.sees(`table ${code}`);
	return {screens, keys, code};
}

test("three play an official round while a fourth watches, and no screen shows another seat's cards", async () => {
	const server = await serveImpatient(['--open', '--seed', 'round']);
	const size = {columns: 40, rows: 16};
	const {screens, code} = await seated(server, ['ann', 'bob', 'cy'], 'UNO', size);
	const spectator = await visit(server, 'di', {code, ...size});
	await declineSeat(spectator);
	const frames = [...screens, spectator].map(screen => {
		const seen = new Set([screen.text]);
		screen.onFrame = text => seen.add(text);
		return seen;
	});

	const isDone = screen => screen.text.includes('Cards left');
	await playUno(screens, {isDone});
	await spectator.sees('Cards left');

	const log = logAt(server);
	expect(log.setup.rules.takeFour).toBe('challenge');
	for (const [seat, seen] of frames.entries()) {
		const owners = new Set([...seen].flatMap(text => /(\w+)'s hand/.exec(text)?.[1] ?? []));
		expect([...owners]).toEqual(seat < 3 ? [log.setup.players[seat].name] : []);
		const held = Array.from({length: log.length + 1}, (_, length) =>
			seat < 3 ? log.view(seat, length).hand.map(labelOf).join() : '',
		);
		const shown = [...seen].map(labelsOn).filter(labels => labels.length > 0);
		expect(shown.filter(labels => !held.some(hand => hand.includes(labels.join())))).toEqual([]);
		expect(shown.length > 5).toBe(seat < 3);
		expect([...seen].join()).not.toMatch(/Pass the keyboard|undo| tip/);
	}
	expect(screens.map(({raw}) => raw.includes('\x07'))).toEqual([true, true, true]);
	expect(spectator.raw).not.toContain('\x07');
	expect(server.stdout).toMatch(
		/"ann" arrived[\s\S]*UNO began: "ann", "bob", "cy"[\s\S]*"di" arrived from 127.0.0.1 as a guest/,
	);
});

test('two of the same name play tic-tac-toe while a third watches from the lobby, and a rematch keeps them seated', async () => {
	const server = await serveImpatient();
	const {
		screens: [first, second],
	} = await seated(server, ['sam', 'sam'], 'Tic-tac-toe');
	const spectator = await visit(server, 'di');
	await spectator.pointAt('Tic-tac-toe, sam');
	await spectator.press(KEY.right);
	await spectator.press(KEY.enter);

	second.send(KEY.enter, 'z', 't');
	await second.sees('Say: zt');
	second.send(KEY.escape);
	await second.sees(/sam's turn[\s\S]*\/ talk/);
	spectator.send(KEY.enter);
	const moves = [
		[first, [1, 1]],
		[second, [1, 0]],
		[first, [0, 0]],
		[second, [0, 1]],
		[first, [2, 2]],
	];
	for (const [screen, to] of moves) {
		await screen.sees('Your turn. Place');
		await place(screen, to);
		for (const each of [first, second, spectator]) await each.sees(`marked ${cellName(to.join(' '))}`);
	}
	await first.sees('You win!');
	for (const screen of [second, spectator]) await screen.sees('sam wins!');
	expect(logAt(server).length).toBe(5);

	for (const screen of [second, first]) await screen.pressButton('Rematch');
	for (const screen of [first, second, spectator]) await screen.sees(/► x sam 2.*\n.* 0 wins[\s\S]*o sam.*\n.* 1 win/);
	await server.says(/Tic-tac-toe ended: "sam" wins!/);
});

async function playSome(screens, count) {
	// A screen that still shows the party has a cursor too, and a key meant for it would arrive in the game.
	for (const screen of screens) await screen.sees("'s hand");
	for (let step = 0; step < count; step++) await unoStep(await screens[0].until(() => screens.find(wantsKey)));
	await screens[0].until(() => screens.find(wantsKey));
}

const handOn = screen => screen.lines.slice(15, 21).join('\n');

test('a player whose link is cut finds their seat and cards, and so does one whose old connection lingers', async () => {
	const server = await serveImpatient(['--open', '--seed', 'cut']);
	const {screens, keys} = await seated(server, ['ann', 'bob'], 'UNO');
	const [ann, bob] = screens;
	await playSome(screens, 4);
	await bob.sees(logAt(server).standing.turn === 1 ? 'Your turn' : "ann's turn");
	const hand = handOn(bob);
	bob.client._sock.resetAndDestroy();
	await ann.sees(/The seat is held[\s\S]*bob away/);

	await (await visit(server, 'bob', {privateKey: newKey()})).sees('Lobby');
	await (await visit(server, 'rob', {privateKey: keys[1]})).sees('Lobby');
	const back = await visit(server, 'bob', {privateKey: keys[1]});
	await back.until(() => handOn(back) === hand);
	await ann.sees('bob is back.');

	const again = await visit(server, 'bob', {privateKey: keys[1]});
	await again.until(() => handOn(again) === hand);
	await back.sees('You connected again');
	expect(ann.text).not.toContain('away');
});

test("after SIGKILL and a restart, seats and cards are as they were, a guest's by their code", async () => {
	const first = await serveImpatient(['--open', '--seed', 'kill']);
	const privateKey = newKey();
	const ann = await visit(first, 'ann', {privateKey});
	const guest = await visit(first, 'gus', {code: await openTable(ann, 'UNO')});
	const [seatCode] = /\w{4}-\w{4}-\w{4}/.exec(await guest.sees(/gets\s+your\s+seat\s+back/));
	await seesPlayer(ann, 'gus');
	await ann.choose('Start the game');
	await playSome([ann, guest], 5);
	const {turn} = logAt(first).standing;
	for (const [seat, screen] of [ann, guest].entries())
		await screen.sees(seat === turn ? 'Your turn' : `${['ann', 'gus'][turn]}'s turn`);
	const hands = [ann, guest].map(handOn);
	first.child.kill('SIGKILL');
	await first.exited;

	const second = await serveImpatient(['--open'], {home: first.home});
	expect(/SHA256:\S+/.exec(second.stdout)[0]).toBe(/SHA256:\S+/.exec(first.stdout)[0]);
	expect(statSync(join(first.home, 'ssh', 'host-key')).mode & 0o777).toBe(0o600);
	const screens = [
		await visit(second, 'ann', {privateKey}),
		await visit(second, 'anybody', {code: seatCode.toLowerCase()}),
	];
	for (const [seat, screen] of screens.entries()) await screen.until(() => handOn(screen) === hands[seat]);
	await playUno(screens);
	expect(JSON.parse(run(['games', '--json'], {home: first.home}).stdout)).toEqual([]);
});

test('each visitor has their own size, colours and characters, and Settings switches them', async () => {
	const server = await serveImpatient();
	const plain = await visit(server, 'ann', {term: 'xterm', env: {LANG: 'C', NO_COLOR: '1'}, columns: 50, rows: 20});
	const rich = await visit(server, 'bob');
	// Bob's arrival is a frame too, which must not be taken for the answer to a key.
	await plain.sees('2 here');
	while (!plain.text.includes('> Settings')) await plain.press(KEY.down);
	plain.send(KEY.enter);
	await rich.choose('Settings');
	await plain.sees(/Colours +none/);
	await rich.sees(/Colours +automatic: 256[\s\S]*Characters +automatic: Unicode/);
	while (!plain.text.includes('> Characters')) await plain.moveCursor(KEY.down);
	await plain.sees(/Characters[ <]+automatic: ASCII/);
	expect(plain.raw).toMatch(/^\p{ASCII}+$/u);
	plain.send(KEY.enter);
	await plain.sees('► Characters');
	plain.terminal.resize(100, 30);
	plain.channel.setWindow(30, 100);
	await plain.until(() => plain.lines[29].includes('? help'));
});

test.skipIf(spawnSync('ssh', ['-V']).error)(
	'OpenSSH gives the passphrase once, plays a game, and is restored when the server stops',
	async () => {
		const server = await serveImpatient([]);
		const [, passphrase] = /Passphrase: +(\S+)/.exec(server.stdout);
		expect(server.stdout).toContain('Only this machine can join');
		const folder = scratch();
		spawnSync('ssh-keygen', ['-q', '-t', 'rsa', '-b', '2048', '-N', '', '-f', join(folder, 'key')]);
		const ssh = () => openSsh(server, 'ann', join(folder, 'key'));

		const first = ssh();
		await first.sees(/not your SSH key's\.\s+.*Parlor passphrase:/);
		first.send('wrong\r');
		await first.sees(/not the passphrase\.\s+.*Parlor passphrase:/);
		first.send(`${passphrase}\r`);
		await keepLogin(first);
		await openTable(first, 'UNO');
		await first.choose('Add a bot');
		await first.choose('Start the game');
		await first.sees("ann's hand");
		first.send('\x1a', '\x03');
		expect(await first.exited).toBe(0);
		expect(`${spawnSync('ssh-keygen', ['-lf', join(folder, 'hosts')]).stdout}`).toContain(
			/SHA256:\S+/.exec(server.stdout)[0],
		);

		const second = ssh();
		await playUno([second]);
		expect(isOver(second)).toBe(true);
		server.child.kill('SIGTERM');
		await second.sees('The server is stopping.');
		expect([await server.exited, second.isRestored]).toEqual([0, true]);
	},
);
